import { expect, it } from "vitest";
import { solve } from "../support/scenarios.js";

const shotAt = (defender, ranged) =>
  solve({ kind: "shooting", range: 24, attacker: { models: 1, profile: "4 4 4 4 1 4 1 8 3+", ranged }, defender });

const gun = (shots) => ({ range: 48, s: 6, type: `Heavy ${shots}`, rules: ["Ignores Cover"] });

it.each([
  ["The Blue Scribes", gun(1), 0.3395],
  [{ unit: "Herald of Tzeentch", upgrades: ["Disc"] }, gun(2), 0.679],
  [{ unit: "Be'lakor", swooping: false }, "Lascannon", 0.0926],
])("does not let one volley kill %j", async (defender, ranged, wounds) => {
  const { events, metrics } = await shotAt(defender, ranged);
  expect(events.wipedOut.p).toBe(0);
  expect(metrics.wounds.mean).toBeCloseTo(wounds, 4);
});

it("follows a Flamer's melee wound with a Warpflame test", async () => {
  const { metrics } = await solve({
    kind: "combat",
    rounds: 1,
    charge: false,
    attacker: { unit: "Flamers", models: 1, profile: { a: 1 } },
    defender: { models: 10, profile: "2 0 1 3 1 1 0 10", rules: ["Fearless"] },
  });
  // It hits on 4+ and wounds on 3+. The Toughness test then fails half the time, for D3 more.
  expect(metrics.defenderModels.mean).toBeCloseTo(10 - (1 / 2) * (2 / 3) * (1 + 2 / 2), 9);
});
