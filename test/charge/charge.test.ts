import { describe, expect, it } from "vitest";
import { parseResults, renderReport, resolveScenario, summarize, trace } from "../../src/index.js";
import { expectAgreement } from "../support/agreement.js";
import { run, solve, unit } from "../support/scenarios.js";
import { play } from "../support/script.js";

const charge = (distance, charger = {}, fields = {}) => ({ kind: "charge", unit: unit(charger), distance, ...fields });
const chance = async (...parts) => (await solve(charge(...parts))).events.charged.p;
const FLEET = { rules: ["Fleet"] };
const BANNER = { rules: ["Banner of Blood"] };
const TERRAIN = { terrain: true };

describe("published figures", () => {
  it('makes 8" 42% of the time (warhamsandwich.com/tag/fleet)', async () => {
    expect(await chance(8)).toBeCloseTo(15 / 36, 12);
  });

  it("does better with Fleet than the same page's 66% for re-rolling both dice", async () => {
    const both = 1 - (1 - (await chance(8))) ** 2;
    expect(both).toBeCloseTo(0.66, 2);
    expect(await chance(8, FLEET)).toBeGreaterThan(both + 0.05);
  });

  it('makes 6" into terrain 48% of the time in the 6th edition (warhamsandwich.com/tag/reroll)', async () => {
    expect(await chance(6, {}, { ...TERRAIN, edition: 6 })).toBeCloseTo(103 / 216, 12);
    expect(Math.round((100 * 103) / 216)).toBe(48);
  });

  it('has the derived figures for Fleet from 6" to 12"', async () => {
    const { byDistance } = await solve(charge(6, FLEET));
    expect(byDistance.slice(5).map(({ open }) => (100 * open).toFixed(2))).toEqual(
      "92.90 84.95 72.45 56.94 39.81 23.61 9.34".split(" "),
    );
  });
});

it.each([
  ["touching", 0, {}, TERRAIN, 1],
  ["a fraction, which needs the next inch", 7.1, {}, {}, 15 / 36],
  ["the longest charge", 12, {}, {}, 1 / 36],
  ["beyond it", 12.1, FLEET, {}, 0],
  ["7th-edition terrain", 6, {}, TERRAIN, 15 / 36],
  ["a double 1 in terrain, which goes nowhere", 0.5, {}, TERRAIN, 35 / 36],
  ["Move Through Cover", 6, { rules: ["Move Through Cover"] }, TERRAIN, 26 / 36],
  ["Move Through Cover in the 6th", 6, { rules: ["Move Through Cover"] }, { ...TERRAIN, edition: 6 }, 103 / 216],
  ["Beasts, who have Fleet and are not slowed", 12, { type: "Beast" }, { ...TERRAIN, edition: 6 }, 121 / 1296],
  ["Bikes", 8, { type: "Bike" }, TERRAIN, 15 / 36],
  ["Fleet on only some models", 8, { models: [{ count: 1, ...FLEET }, { count: 1 }] }, {}, 15 / 36],
  // A double 6, or one 6 and then the other.
  ["'Ere We Go!", 12, { rules: ["'Ere We Go!"] }, {}, 1 / 36 + 10 / 216],
  ["jump packs, which re-roll both dice or neither", 9, { type: "Jump Infantry" }, {}, 1 - (26 / 36) ** 2],
  ["a Gliding monster", 9, { type: "Flying Monstrous Creature" }, TERRAIN, 1 - (26 / 36) ** 2],
  ["jump packs on only some models", 9, { models: [{ count: 1, type: "Jump Infantry" }, { count: 1 }] }, {}, 10 / 36],
  ["jump packs with Fleet", 12, { type: "Jump Infantry", ...FLEET }, {}, 121 / 1296],
  ["jump packs with 'Ere We Go!", 12, { type: "Jump Infantry", rules: ["'Ere We Go!"] }, {}, 121 / 1296],
  ["Acrobatic", 15, { rules: ["Acrobatic"] }, {}, 1 / 36],
  ["a Banner of Blood", 9, BANNER, {}, 4 / 6],
  ["a Banner in terrain", 9, BANNER, TERRAIN, 2 / 6],
  ["a Banner with Fleet", 12, { rules: ["Banner of Blood", "Fleet"] }, {}, 11 / 36],
  ["the 3rd edition's fixed charge", 6, {}, { edition: 3 }, 1],
  ["beyond that", 6.5, { rules: ["Banner of Blood", "Fleet"] }, { edition: 3 }, 0],
  ["3rd-edition terrain", 6, FLEET, { ...TERRAIN, edition: 3 }, 11 / 36],
])("works out %s", async (_, distance, charger, fields, expected) => {
  expect(await chance(distance, charger, fields)).toBeCloseTo(expected, 12);
});

it("re-rolls only the dice that help", () => {
  expect(play(charge(7, FLEET), "3 4").charged).toBe(true);
  expect(play(charge(9, FLEET), "6 1, again 3").charged).toBe(true);
  expect(play(charge(9, FLEET), "2 1, again 4 4").charged).toBe(false);
  expect(play(charge(9, { rules: ["'Ere We Go!"] }), "4 1, again 5").charged).toBe(true);
});

it.each(["monte-carlo", "reference"])("agrees with the exact answer by %s", async (method) => {
  const scenario = charge(7, FLEET, { ...TERRAIN, edition: 6 });
  expectAgreement(await run(scenario, { method, trials: 20_000 }), await solve(scenario));
});

it.each([
  [{ terrain: "yes" }, true],
  [{ terrain: "Difficult terrain" }, true],
  [{ "through-terrain": true }, true],
  [{ chargeThroughCover: true }, true],
  [{ terrain: ["difficult"] }, true],
  [{ terrain: { type: "difficult" } }, true],
  [{ terrain: [{ type: "difficult", rect: [0, 0, 6, 6] }] }, true],
  [{ terrain: "open" }, false],
  [{ terrain: "none" }, false],
  [{ terrain: [] }, false],
  [{ terrain: false }, false],
])("reads %j", (fields, terrain) => {
  expect(resolveScenario(charge('8"', {}, fields))).toMatchObject({ distance: 8, terrain });
});

it.each([
  [{ terrain: "impassable" }, "cannot cross impassable"],
  [{ terrain: "lava" }, "true, false, difficult or open"],
  [{ terrain: [{ rect: [0, 0, 1, 1] }] }, "true, false, difficult or open"],
  [{ terrain: true, throughTerrain: false }, "Keep one"],
  [{ distance: -1 }, "inches from 0"],
])("refuses %j", (fields, message) => {
  expect(() => resolveScenario(charge(8, {}, fields))).toThrow(message);
});

it("says what it leaves out, and what has no effect", async () => {
  expect((await solve(charge(8))).unmodelled).toContain("Overwatch");
  expect((await solve(charge(13))).warnings.join()).toContain("always fails");
  const third = await solve(charge(6, FLEET, { edition: 3 }));
  expect(third.unmodelled).toEqual([]);
  expect(third.assumptions).toContain("No effect on a 3rd-edition charge: Fleet.");
});

it("marks this charge among all distances, from saved results too", async () => {
  const results = await solve(charge(7.5, {}, TERRAIN));
  expect(summarize(results)).toMatch(/ 8" +41\.7% +16\.7% +← this charge/);
  const page = await renderReport(parseResults(JSON.stringify(results)));
  expect(page).toContain("8&quot; through difficult terrain: 16.7%");
  expect(page).not.toMatch(/undefined|NaN/);
});

it("traces a charge", () => {
  const { lines, events } = trace(resolveScenario(charge(9, FLEET)), { where: ["charged"] });
  expect(events).toEqual(["charged"]);
  expect(lines.at(-1).text).toMatch(/needing 9": rolled \d, \d,.* it arrives\.$/);
});
