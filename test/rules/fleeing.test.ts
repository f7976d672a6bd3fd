import { expect, it } from "vitest";
import { combat, solve } from "../support/scenarios.js";

/** Nobody strikes, so the defender loses by the Icon alone, and cannot be chased. */
const beaten = (defender) =>
  solve(
    combat(
      { a: 0, points: 10, rules: ["Icon of Chaos", "No Sweeping Advance"] },
      { a: 0, models: 4, points: 40, ...defender },
    ),
  );
const [BREAKS, REGROUPS] = [21 / 36, 21 / 36];

it("tells a unit that fled from one that was destroyed", async () => {
  const { events } = await beaten({});
  expect(events.defenderFled.p).toBeCloseTo(BREAKS, 9);
  expect(events.attackerFled.p).toBe(0);
});

it("loses the rest of a fled unit's points only if it fails to regroup", async () => {
  expect((await beaten({})).metrics.pointsTraded.mean).toBeCloseTo(40 * BREAKS * (1 - REGROUPS), 9);
  expect((await beaten({ rules: ["And They Shall Know No Fear"] })).metrics.pointsTraded.mean).toBe(0);
});
