import { describe, expect, it } from "vitest";
import { expandRules } from "../../src/rules/special/rule-set.js";
import { instability } from "../support/scenarios.js";
import { play } from "../support/script.js";
import { DUMMIES, expectSlain, fight, model, rules } from "./support.js";

const KILL = "hit 4 wound 4;";
const herald = (profile, ...names) => ({ ...model("Herald", 1, { a: 0, ...profile }, ...names), character: true });

describe("Look Out, Sir", () => {
  const led = (rule, guards) => fight({ a: 2 }, { a: 0, models: [herald({ w: 2, sv: "2+" }, rule), ...guards] });
  const guard = model("Guard", 1);

  it.each([
    ["Look Out Sir", 4],
    ["Independent Character", 2],
  ])("%s passes a wound on %i+, before any save", (rule, needs) => {
    expect(play(led(rule, [guard]), `${KILL} look ${needs}; miss 1`).defenderModels).toBe(1);
    expect(play(led(rule, [guard]), `${KILL} look ${needs - 1} save 2; miss 1`).defenderModels).toBe(2);
  });

  it("is still rolled for a wounded character", () => {
    expect(play(led("Look Out Sir", [guard]), `${KILL} look 1 save 1; ${KILL} look 4`).defenderModels).toBe(1);
  });

  it("ends with the last unit-mate", () => {
    expect(play(led("Look Out Sir", [guard]), `${KILL} look 4; ${KILL} save 2`).defenderModels).toBe(1);
  });

  it("is not rolled for a character that is listed last", () => {
    const scenario = fight({}, { a: 0, models: [guard, herald({}, "Independent Character")] });
    expect(play(scenario, KILL).defenderModels).toBe(1);
  });

  it("is not rolled against Instability", () => {
    const scenario = instability({ models: [herald({ w: 2 }, "Independent Character"), model("Guard", 3)] });
    expect(play(scenario, "test 4 5").models).toBe(3);
  });
});

describe("a locus whose Herald falls", () => {
  const ledBy = (locus, profile) => ({ models: [herald({}, locus), model("Daemon", 1, profile)] });

  it("stops at the next Initiative step", () => {
    const scenario = fight(ledBy("Locus of Beguilement", {}), { i: 5 });
    expect(play(scenario, `the foe: ${KILL} miss 1, with no re-roll`).attackerModels).toBe(1);
  });

  it("takes Feel No Pain with it", () => {
    const scenario = fight([{ i: 5 }, {}], ledBy("Locus of Fecundity", { a: 0 }));
    expect(play(scenario, `${KILL} pain 4; ${KILL}`).attackerWins).toBe(true);
  });

  it("lets no swift model strike twice", () => {
    const scenario = fight(ledBy("Locus of Swiftness", { i: 2 }), { i: 5 });
    expect(play(scenario, `miss 1; the foe: ${KILL}`).attackerModels).toBe(1);
  });

  it("gives way to a lesser one", () => {
    const models = [herald({}, "Locus of Beguilement"), model("Daemon", 1), herald({}, "Locus of Fecundity")];
    const scenario = fight([{ i: 6 }, { i: 5 }], { models });
    expect(play(scenario, `${KILL} ${KILL} pain 5; miss 1`).defenderModels).toBe(2);
  });
});

// biome-ignore format: one case a line
it.each([
  ["Virulence, beyond the chart", rules("Locus of Virulence"), { t: 9 }, (1 / 6) * (5 / 6)],
  ["Virulence, with a Venom Sting", rules("Locus of Virulence", "Venom Sting"), { w: 3 }, 1 / 6 + 5 / 36],
  ["Contagion, whose hit has none of the model's rules", rules("Locus of Contagion", "Smash"), { sv: "2+" }, 1 / 4 + 1 / 72],
  ["Contagion, which re-rolls wounds below T4", { s: 3, ...rules("Locus of Contagion") }, { t: 3 }, 1 / 4 + (1 / 6) * (8 / 9)],
  ["Rapturous Standard, against Slaanesh", rules("Rapturous Standard"), rules("Daemon of Slaanesh"), (1 / 4) * (2 / 3)],
  ["Rapturous Standard, for one round", rules("Rapturous Standard"), {}, 1 / 3 + 1 / 4, { rounds: 2 }],
])("%s", (_, attacker, defender, slain, fields = {}) => expectSlain(attacker, defender, slain, fields));

it("the Locus of Change rolls once a round for the whole unit", () => {
  const scenario = fight({ models: 2, ...rules("Locus of Change") }, DUMMIES, { rounds: 2 });
  const script = "Strength 6: hit 4 wound 2, hit 4 wound 2. Strength 1: hit 4 wound 5, hit 4 wound 6";
  expect(play(scenario, script).defenderModels).toBe(7);
});

it("the Locus of Trickery makes a 1, which Preferred Enemy re-rolls", () => {
  const scenario = fight(rules("Preferred Enemy"), { ...DUMMIES, ...rules("Locus of Trickery") });
  expect(play(scenario, "locus 6; miss 6, re-rolled 4, wound 4").defenderModels).toBe(9);
});

describe("the Locus of Transmogrification", () => {
  const slay = (victim, script, ...names) => {
    const models = [{ ...victim, rules: names }, herald({}, "Locus of Transmogrification")];
    return play(fight({ models: 5, frontage: 1 }, { a: 0, models }), script).attackerModels;
  };
  const pinks = model("Pink Horror", 3, { s: 3 });

  it("hits the killer at S3 for a Pink Horror", () => {
    expect(slay(pinks, `${KILL} wound 5`)).toBe(4);
    expect(slay(pinks, `${KILL} wound 4`)).toBe(5);
  });

  it("counts a champion", () => expect(slay({ ...pinks, character: true }, `${KILL} wound 5`)).toBe(4));

  it("hits once for a Brimstone that one wound slays", () => {
    expect(slay(model("Brimstone Horrors", 3, { s: 1, t: 1, w: 2 }), `${KILL} wound 6`)).toBe(4);
  });

  it("does nothing for other Daemons", () => expect(slay(model("Screamer", 3), KILL)).toBe(5));

  it("makes each Blue Horrors counter D3 instead", () => {
    expect(slay(pinks, `${KILL} counters 5: wound 6, wound 6, wound 5`, "Blue Horrors")).toBe(3);
  });
});

it.each([
  ["Locus of Abjuration", "Adamantium Will"],
  ["Arcane Icon", "Adamantium Will"],
  ["Locus of Grace", "Move Through Cover"],
])("%s gives %s", (rule, given) => {
  expect(expandRules([rule]).rules.map(({ text }) => text)).toContain(given);
});
