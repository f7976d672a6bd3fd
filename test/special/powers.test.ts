import { describe, expect, it } from "vitest";
import { parseScenario, resolveScenario, trace } from "../../src/index.js";
import { IN_FORCE } from "../../src/rules/special/catalogue.js";
import { combat, gun, shooting, solve } from "../support/scenarios.js";
import { expectShotWounds, expectSlain, fight, firing, meanOf, model, rules } from "./support.js";

const under = (...powers) => ({ under: powers });
const DAEMON = rules("Daemon");
const PSYKER = { masteryLevel: 1 };
/** The chance that a plain shot hits and wounds. */
const SHOT = 1 / 3;

const TESTS = {
  async Invisibility() {
    await expectShotWounds({}, under("Invisibility"), 1 / 12);
    await expectShotWounds(firing({}, "Blast"), under("Invisibility"), 0);
    await expectSlain({ ws: 10 }, under("Invisibility"), 1 / 12);
  },
  async Prescience() {
    await expectShotWounds(under("Prescience"), {}, 8 / 9 / 2);
    await expectSlain(under("Prescience"), {}, 3 / 8);
  },
  async Forewarning() {
    await expectShotWounds({}, under("Forewarning"), SHOT / 2);
    await expectShotWounds({}, { inv: "3+", ...under("Forewarning") }, SHOT / 3);
  },
  async "Cursed Earth"() {
    await expectShotWounds({}, { ...DAEMON, ...under("Cursed Earth") }, SHOT / 2);
    await expectShotWounds({}, { ...DAEMON, ...under("Cursed Earth", "Forewarning") }, SHOT / 3);
    await expectShotWounds({}, { inv: "5+", ...under("Cursed Earth") }, (SHOT * 2) / 3);
  },
  async "Grimoire of True Names"() {
    await expectShotWounds({}, { ...DAEMON, ...under("Grimoire") }, SHOT * ((2 / 3) * (1 / 3) + (1 / 3) * (5 / 6)));
    await expectShotWounds({}, { ...DAEMON, rewards: ["Grimoire"], ...under("Grimoire") }, (SHOT * 2) / 3);
  },
  async Banishment() {
    await expectShotWounds({}, { ...DAEMON, ...under("Banishment") }, (SHOT * 5) / 6);
    await expectShotWounds({}, { inv: "6+", ...under("Banishment") }, (SHOT * 5) / 6);
    await expectShotWounds({}, { inv: "2+", ...DAEMON, ...under("Cursed Earth", "Banishment") }, SHOT / 3);
  },
  async Endurance() {
    await expectShotWounds({}, under("Endurance"), SHOT / 2);
    await expectShotWounds(firing({ s: 8 }), { w: 3, ...under("Endurance") }, (2 / 3) * (5 / 6));
  },
  async Enfeeble() {
    await expectSlain(under("Enfeeble"), {}, 1 / 6);
    // S6 is twice the modified Toughness.
    await expectShotWounds(firing({ s: 6 }), { w: 2, ...under("Enfeeble") }, 2 * (2 / 3) * (5 / 6));
  },
  async Hammerhand() {
    await expectSlain({ s: 3, melee: { s: "x2" }, ...under("Hammerhand") }, { t: 9 }, 1 / 6);
    await expectSlain({ melee: { s: 4 }, ...under("Hammerhand") }, {}, 1 / 4);
    await expectSlain({ a: 0, ...rules("Hammer of Wrath"), ...under("Hammerhand") }, {}, 1 / 2 + 5 / 12, {
      charge: true,
    });
  },
  async Misfortune() {
    await expectShotWounds({}, { t: 10, sv: "2+", ...under("Misfortune") }, 2 / 3 / 6);
    // Hammer of Wrath, and the one Attack for charging.
    await expectSlain(
      { a: 0, ...rules("Hammer of Wrath") },
      { t: 10, sv: "2+", ...under("Misfortune") },
      1 / 6 + 1 / 12,
      {
        charge: true,
      },
    );
  },
  async Shrouding() {
    await expectShotWounds({}, under("Shrouding"), (SHOT * 2) / 3);
  },
  async "Iron Arm"() {
    await expectSlain({ ...PSYKER, ...under("Iron Arm") }, { sv: "2+" }, 5 / 12);
    const coven = (psykers) => ({
      models: [model("Guard", 2), { ...model("Psyker", psykers), ...PSYKER }],
      ...under("Iron Arm"),
    });
    await expectShotWounds({}, [coven(1)], SHOT);
    await expectShotWounds({}, [coven(2)], 2 / 3 / 6);
  },
  async "Warp Speed"() {
    await expectSlain({ ...PSYKER, ...under("Warp Speed") }, {}, 1);
    // It strikes first, so it is struck only if all four of its attacks fail.
    const duel = fight({ ...PSYKER, ...under("Warp Speed") }, { i: 6 });
    expect(await meanOf(duel, "attackerModels")).toBeCloseTo(1 - (3 / 4) ** 4 / 4, 9);
  },
  async Precognition() {
    await expectSlain({ ...PSYKER, ...under("Precognition") }, {}, 9 / 16);
    await expectShotWounds({}, { ...PSYKER, sv: "4+", ...under("Precognition") }, SHOT / 4);
  },
  async Acquiescence() {
    // It strikes only if the enemy's one blow fails.
    const duel = fight({ i: 6, ...under("Acquiescence") }, {});
    expect(await meanOf(duel, "defenderModels")).toBeCloseTo(1 - (3 / 4) * (1 / 4), 9);
  },
  Catalyst: () => expectShotWounds({}, under("Catalyst"), (SHOT * 2) / 3),
  async "Debilitating Distention"() {
    const left = (winner) => meanOf(combat(winner, { models: 2, a: 0, ld: 2 }), "defenderModels");
    expect(await left(under("Debilitating Distention"))).toBeCloseTo(2 - 1 / 4, 9);
    expect(await left({})).toBeLessThan(2 - 1 / 4 - 0.1);
  },
  // It acts only on a table.
  Dominate: () => expectSlain(under("Dominate"), {}, 1 / 4),
  "Fiery Form": () => expectShotWounds({}, { ...PSYKER, ...under("Fiery Form") }, SHOT / 2),
  async "Fire Shield"() {
    await expectShotWounds({}, under("Fire Shield"), SHOT / 2);
    await expectShotWounds(firing({}, "Ignores Cover"), under("Fire Shield"), SHOT);
  },
  Force: () => expectSlain({ melee: { rules: ["Force"] }, ...under("Force (50%)") }, { w: 3 }, 1 / 8),
  async Foreboding() {
    const charged = fight({ a: 0, models: 5, ...rules("Fearless") }, under("Foreboding"), { charge: true });
    expect(await meanOf(charged, "attackerModels")).toBeCloseTo(5 - 2 / 4, 9);
  },
  async Guide() {
    await expectShotWounds(under("Guide"), {}, 8 / 9 / 2);
    await expectSlain(under("Guide"), {}, 1 / 4);
  },
  async Doom() {
    await expectShotWounds({}, under("Doom"), (2 / 3) * (3 / 4));
    const tank = { name: "Tank", models: 1, type: "Vehicle", profile: { bs: 4, front: 10, side: 10, rear: 10, hp: 3 } };
    const { metrics } = await solve({ ...shooting({}, {}), defender: { ...tank, ...under("Doom") } });
    expect(metrics.hullPointsLost.mean).toBeCloseTo((2 / 3) * (11 / 36), 9);
  },
  Fortune: () => expectShotWounds({}, { sv: "4+", ...under("Fortune") }, SHOT / 4),
  async "Will of Asuryan"() {
    const { events } = await solve(combat({}, { models: 2, a: 0, ld: 2, ...under("Will of Asuryan") }));
    expect(events.defenderFled.p).toBe(0);
  },
  // Two times in three it is BS 3.
  Hallucination: () => expectShotWounds(under("Hallucination"), {}, SHOT / 3 + (2 / 3) * (1 / 4)),
  "Maniacal Fervour": () => expectSlain(under("Maniacal Fervour"), {}, 3 * (3 / 4) * (2 / 3), { charge: true }),
  async "Mental Fortitude"() {
    const { events } = await solve(combat({}, { models: 2, a: 0, ld: 2, ...under("Mental Fortitude") }));
    expect(events.defenderFled.p).toBe(0);
  },
  // Whatever the D3, the enemy's WS is then below its own.
  "Miasma of Pestilence": () => expectSlain(under("Miasma of Pestilence"), {}, (2 / 3) * (1 / 2)),
  Paroxysm: () => expectShotWounds(under("Paroxysm"), {}, (3 / 6 + 2 / 6 + 1 / 6) / 3 / 2),
  "Perfect Timing": () => expectShotWounds(under("Perfect Timing"), {}, SHOT, { cover: "4+" }),
  Phantasmagoria: () => expectSlain(under("Phantasmagoria"), {}, 21 / 36 / 4),
  "Putrescent Vitality": () => expectShotWounds({}, under("Putrescent Vitality"), (2 / 3) * (1 / 3)),
  async Sanctuary() {
    await expectShotWounds({}, under("Sanctuary"), (SHOT * 5) / 6);
    await expectShotWounds({}, { inv: "4+", ...under("Sanctuary") }, SHOT / 3);
  },
  async "Telekine Dome"() {
    await expectShotWounds({}, under("Telekine Dome"), (SHOT * 2) / 3);
    await expectSlain({}, under("Telekine Dome"), 1 / 4);
  },
  async Terrify() {
    const flees = async (fields) => (await solve(combat({}, { models: 2, a: 0, ...fields }))).events.defenderFled.p;
    expect(await flees({ ld: 8, ...under("Terrify") })).toBeCloseTo(await flees({ ld: 7 }), 9);
  },
};

it.each(Object.keys(IN_FORCE))("%s", (name) => TESTS[name]());

describe("a power with a chance", () => {
  const hidden = { ...under({ name: "Invisibility", chance: 0.5 }), w: 9, a: 0 };

  it("is rolled anew before each volley", async () => {
    const { metrics } = await solve(shooting({}, hidden, { volleys: 2 }));
    expect(metrics.wounds.distribution.at(-1).p).toBeCloseTo(((SHOT + 1 / 12) / 2) ** 2, 9);
  });

  it("holds in combat until its caster's next turn", async () => {
    const everyWound = async (attacker, defender, rounds, metric) =>
      (await solve(fight(attacker, defender, { rounds }))).metrics[metric].distribution[0].p;
    const [once, twice] = [1, 2].map((rounds) => ((1 / 4) ** rounds + (1 / 12) ** rounds) / 2);
    const target = { ...hidden, w: 1, models: 3 };
    expect(await everyWound(target, {}, 2, "attackerModels")).toBeCloseTo(twice, 9);
    expect(await everyWound({}, target, 3, "defenderModels")).toBeCloseTo(once * twice, 9);
  });

  it("shows in the trace, the funnel and the assumptions", async () => {
    const scenario = shooting({}, { ...DAEMON, ...under("Cursed Earth 80%") });
    const { funnel, assumptions } = await solve(scenario);
    expect(funnel.rows[0].needs.save[0]).toMatchObject({ roll: "4+", why: ["invulnerable", "Cursed Earth"] });
    expect(funnel.rows[0].needs.save[0].share).toBeCloseTo(0.8, 9);
    expect(assumptions.join()).toContain("Cursed Earth is in force 80% of the time");
    expect(JSON.stringify(await trace(resolveScenario(scenario)))).toContain("Cursed Earth");
  });
});

it.each([
  ["[Invisiblity]", /Invisibility/],
  ["[Shrouding, Shrouding]", /List it once/],
  ["[{name: Shrouding, chance: 8}]", /chance/],
])("refuses under: %s", (typed, message) => {
  const text = `kind: combat\nattacker: Bloodletters\ndefender:\n  unit: Bloodletters\n  under: ${typed}\n`;
  expect(() => parseScenario(text)).toThrow(message);
});

it("says that a power does nothing in a kind", async () => {
  const { assumptions } = await solve(shooting({ ranged: gun(), ...under("Shrouding") }, {}));
  expect(assumptions.at(-1)).toMatch(/No effect.*Shrouding/);
});
