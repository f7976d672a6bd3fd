import { expect, it } from "vitest";
import { combat, gun, shooting, solve } from "../support/scenarios.js";

const knight = { masteryLevel: 1, melee: { name: "Sword", rules: ["Force"] } };
const ogre = { w: 3, a: 0, rules: ["Fearless"] };
/** One blow slays the ogre a quarter of the time that Force is active. */
const activeFor = async (defender, fields) => 4 * (await solve(combat(knight, defender, fields))).events.attackerWins.p;

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const exactly = (n, k, p) => choose(n, k) * p ** k * (1 - p) ** (n - k);
const total = (from, to, of) =>
  Array.from({ length: to - from + 1 }, (_, k) => of(from + k)).reduce((a, b) => a + b, 0);

it("is cast at the odds of the dice that a psyker would spend", async () => {
  const undenied = (harnessed, deny) => total(0, Math.min(deny, harnessed - 1), (k) => exactly(deny, k, 1 / 6));
  const cast = (spent, deny) => total(1, spent, (k) => exactly(spent, k, 1 / 2) * undenied(k, deny));
  // With no Perils: no 6, or one 6, and the other dice harness on 2 faces of 5.
  const clean = (spent, deny) =>
    total(
      0,
      1,
      (sixes) =>
        exactly(spent, sixes, 1 / 6) *
        total(0, spent - sixes, (k) => exactly(spent - sixes, k, 2 / 5) * undenied(k + sixes, deny)),
    );
  const given = (face) => {
    const spends = Array.from({ length: face + 1 }, (_, index) => index + 1);
    return cast(
      spends.reduce((best, spent) => (clean(spent, face) > clean(best, face) ? spent : best)),
      face,
    );
  };
  expect(await activeFor(ogre)).toBeCloseTo(total(1, 6, given) / 6, 9);
});

it("is cast less often against psykers", async () => {
  expect(await activeFor({ ...ogre, masteryLevel: 4 })).toBeLessThan((await activeFor(ogre)) - 0.05);
});

it.each([
  [{ force: true }, 1],
  [{ force: false }, 0],
  [{ edition: 6 }, 1],
])("is fixed by %j", async (fields, active) => {
  expect(await activeFor(ogre, fields)).toBeCloseTo(active, 9);
});

it("is cast for a gun too, and the result says how often", async () => {
  const { events, assumptions } = await solve(shooting({ ranged: gun({ rules: ["Force"] }) }, ogre));
  expect(3 * events.wipedOut.p).toBeCloseTo(await activeFor(ogre), 9);
  expect(JSON.stringify(assumptions)).toMatch(/Force is cast in 78% of its turns/);
});

it("is not free for Grey Knights against Bloodcrushers", async () => {
  const wins = async (force) =>
    (await solve({ kind: "combat", attacker: "3 Bloodcrushers", defender: "7 Grey Knights", rounds: 2, force })).events
      .attackerWins.p;
  const cast = await wins(undefined);
  expect(cast).toBeGreaterThan((await wins(true)) + 0.02);
  expect(cast).toBeLessThan((await wins(false)) - 0.02);
});
