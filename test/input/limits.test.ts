import { expect, it } from "vitest";
import { analyze, parseScenario } from "../../src/index.js";
import { errorsOf } from "./helpers.js";

const PROFILE = { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: "3+" };
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const fight = (side) => JSON.stringify({ kind: "combat", attacker: side, defender: side });
const horde = (profile) => ({ name: "Horde", models: 1000, profile: { ...PROFILE, ...profile } });
const army = (units, groups) =>
  many(units, (unit) => ({
    name: `Unit ${unit}`,
    profile: PROFILE,
    models: many(groups, (group) => ({ name: `Group ${group}`, count: 2 })),
  }));

it.each([
  [army(24, 30), "720 groups of models"],
  [horde({ w: 20 }), "20000 Wounds"],
  [horde({ a: 30 }), "30000 Attacks"],
])("refuses a side whose total is too large: %#", (side, total) => {
  expect(errorsOf(fight(side))[0]).toContain(`the attacker has ${total}, and the limit for a side is`);
});

it("takes an army of many mixed units", () => {
  expect(errorsOf(fight(army(24, 8)))).toEqual([]);
});

it("samples a huge fight's first round fewer times, and still gives its means", async () => {
  const { funnel } = await analyze(parseScenario(fight(horde({ w: 5, a: 9 }))), { trials: 1 });
  expect(funnel.sampledRounds).toBeLessThan(2_000);
  expect(funnel.rows[0].hits).toBeCloseTo(10_000 / 2, 3);
});
