// Figures that players have published, each recomputed by hand.
import { expect, it } from "vitest";
import { combat, deepStrike, gun, shooting, solve } from "../support/scenarios.js";

const percent = (p) => Number((100 * p).toFixed(1));

it("passes Leadership tests on 2 to 10 (40kology.blogspot.com, 2D6 odds)", async () => {
  const passes = [];
  for (let ld = 2; ld <= 10; ld++) {
    const winner = { a: 0, rules: ["Icon of Chaos", "Slow and Purposeful"] };
    passes.push(percent((await solve(combat(winner, { a: 0, ld, rules: ["Stubborn"] }))).events.undecided.p));
  }
  expect(passes).toEqual([2.8, 8.3, 16.7, 27.8, 41.7, 58.3, 72.2, 83.3, 91.7]);
});

it('scatters at most 0, 2, 3 … 12" (thedarkfortress.co.uk, Deep Strike risk)', async () => {
  const { arcs } = (await solve(deepStrike({}))).landing;
  const within = (inches) => percent(arcs.reduce((total, { distance, p }) => total + (distance <= inches ? p : 0), 0));
  expect([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(within)).toEqual([
    33.3, 35.2, 38.9, 44.4, 51.9, 61.1, 72.2, 81.5, 88.9, 94.4, 98.1, 100,
  ]);
});

it("brings reserves on 24 times in 36 (thedarkcity.forummotion.com, reserves mathhammer)", async () => {
  expect((await solve(deepStrike({}))).events.onTableByTurn2.p).toBeCloseTo(24 / 36, 12);
});

it.each([
  [4, [], [31.6, 42.2, 21.1, 4.7, 0.4]],
  [3, ["Shred"], [24.4, 43.9, 26.4, 5.3]],
])("wounds Marines with %d AP3 attacks and %j (twilight40k.blogspot.com)", async (a, rules, chances) => {
  const marines = { models: 10, a: 0, sv: "3+", rules: ["Fearless"] };
  const { metrics } = await solve(combat({ a, melee: { name: "Power weapon", ap: 3, rules } }, marines));
  expect(metrics.defenderModels.distribution.map(({ p }) => percent(p)).reverse()).toEqual(chances);
});

it("loses 1.111 of ten models with 5+ armour to dangerous terrain (dakkadakka.com)", async () => {
  const terrain = [{ type: "difficult", rect: [0, 0, 72, 48] }];
  expect((await solve(deepStrike({ models: 10, sv: "5+" }, { terrain }))).metrics.modelsLost.mean).toBeCloseTo(
    1.111,
    3,
  );
});

it.each([
  ["Rending", "Shred"],
  ["Shred", "Rending"],
])("makes 13.33 wounds of 36 S3 hits with %s and %s", async (...rules) => {
  const scenario = shooting({ models: 54, ranged: gun({ s: 3, rules }) }, { models: 60, sv: "3+" });
  expect((await solve(scenario)).metrics.wounds.mean).toBeCloseTo(40 / 3, 6);
});

it("saves 7 wounds in 18 for a Pink Horror", async () => {
  const { funnel } = await solve({ ...shooting({}, {}), defender: { unit: "Pink Horrors" } });
  expect(1 - funnel.rows[0].unsaved / funnel.rows[0].wounds).toBeCloseTo(7 / 18, 12);
});
