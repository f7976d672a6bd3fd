import { describe, expect, it } from "vitest";
import { shooting } from "../support/scenarios.js";
import { play } from "../support/script.js";
import { DUMMIES, fight, firing, model, rules, weapon } from "./support.js";

const KILL = "hit 4 wound 4;";

describe("Warpflame", () => {
  const burn = (defender, script, volleys = 1) =>
    play(shooting(firing({}, "Warpflame"), { models: 10, ...defender }, { volleys }), script).defenderModels;

  it("needs an unsaved wound", () => expect(burn({ sv: "3+" }, "hit 4 wound 4 save 3")).toBe(10));

  it("costs D3 wounds on a failed test, with no armour save", () => {
    expect(burn({ sv: "3+" }, "hit 4 wound 4 save 1; test 5, wounds 6")).toBe(6);
  });

  it("allows an invulnerable save", () => {
    expect(burn({ inv: "5+" }, "hit 4 wound 4 save 1; test 5, wounds 3: save 5, save 4")).toBe(8);
  });

  it("is tested on the unit's highest Toughness, and fails on a 6", () => {
    const led = (t) => ({ models: [model("Guard", 9), model("Lord", 1, { t })] });
    expect(burn(led(5), `${KILL} test 5`)).toBe(9);
    expect(burn(led(7), `${KILL} test 6, wounds 1`)).toBe(8);
  });

  it("gives Feel No Pain (6+) on a pass, then 5+", () => {
    const script = `${KILL} test 4. ${KILL} pain 5; test 4. ${KILL} pain 5`;
    expect(burn({}, script, 3)).toBe(8);
  });

  it("improves Feel No Pain, to 2+ at best", () => {
    const script = `${KILL} pain 1; test 1. ${KILL} pain 1; test 1. ${KILL} pain 2`;
    expect(burn(rules("Feel No Pain (2+)"), script, 3)).toBe(8);
  });

  it("works in melee, once a phase", () => {
    const scenario = fight({ a: 2, ...rules("Warpflame") }, DUMMIES);
    expect(play(scenario, `${KILL} ${KILL} test 5, wounds 1`).defenderModels).toBe(7);
  });
});

describe("Soul Blaze", () => {
  const blaze = (defender, script, rounds = 1) =>
    play(fight(weapon("Soul Blaze"), { ...DUMMIES, ...defender }, { rounds }), script);

  it("burns at the end of each turn, until a roll of 3 or less", () => {
    const script = `${KILL} blaze 4, hits 3: wound 4, wound 3. miss 1; blaze 3. miss 1`;
    expect(blaze({}, script, 3).defenderModels).toBe(8);
  });

  it("is AP5", () => {
    expect(blaze({ sv: "5+" }, `${KILL} save 1; blaze 4, hits 1: wound 4`).defenderModels).toBe(8);
    expect(blaze({ sv: "4+" }, `${KILL} save 1; blaze 4, hits 1: wound 4 save 4`).defenderModels).toBe(9);
  });

  it("splits the Horrors that it slays", () => {
    expect(blaze(rules("Split"), `${KILL} blaze 4, hits 1: wound 4`).blueHorrorsCreated).toBe(4);
  });

  it("burns twice between volleys, with no cover", () => {
    const scenario = shooting(firing({}, "Soul Blaze"), { models: 10 }, { volleys: 2, cover: "2+" });
    const script = `${KILL} cover 1; blaze 4, hits 1: wound 4; blaze 4, hits 1: wound 4. miss 1; blaze 1`;
    expect(play(scenario, script)).toMatchObject({ defenderModels: 7, wounds: 1 });
  });

  it("comes with an Icon of Fire, for the whole unit", () => {
    const scenario = fight({ models: [model("Horror", 1), model("Bearer", 1, { a: 0 }, "Icon of Fire")] }, DUMMIES);
    expect(play(scenario, `${KILL} blaze 4, hits 1: wound 4`).defenderModels).toBe(8);
  });
});

describe.each(["It Will Not Die", "Locus of Metamorphosis"])("%s", (rule) => {
  const beast = { w: 2, a: 0, ...rules(rule) };

  it.each([
    [5, false],
    [4, true],
  ])("rolls only as its own turn ends, here a %i", (face, slain) => {
    expect(play(fight({}, beast, { rounds: 3 }), `${KILL} miss 1; regain ${face}. ${KILL}`).attackerWins).toBe(slain);
    expect(play(shooting({}, beast, { volleys: 2 }), `${KILL} regain ${face}. ${KILL}`).wipedOut).toBe(slain);
  });

  it("brings back no slain model", () => {
    const scenario = fight({ a: 2 }, { ...beast, models: 2 }, { rounds: 2 });
    expect(play(scenario, `${KILL} ${KILL} miss 1 miss 1`).defenderModels).toBe(1);
  });
});
