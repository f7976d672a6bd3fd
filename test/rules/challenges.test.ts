import { expect, it } from "vitest";
import { fight, model } from "../special/support.js";
import { solve } from "../support/scenarios.js";

const hero = (profile = {}, ...rules) => ({ ...model("Hero", 1, profile, ...rules), character: true });
const idle = { a: 0 };
const led = (profile, ...rules) => ({ models: [model("Guard", 2, idle), hero(profile, ...rules)] });
const outcome = async (attacker, defender, fields = {}) => {
  const { events, metrics } = await solve(fight(attacker, defender, { challenge: "accepted", ...fields }));
  return { slain: events.defenderChampionSlain.p, left: metrics.defenderModels.mean };
};

it("spills a champion's wounds into the unit, but not in edition 6", async () => {
  expect((await outcome(led({ a: 2 }), led(idle))).left).toBeCloseTo(3 - 1 / 2, 9);
  expect((await outcome(led({ a: 2 }), led(idle), { edition: 6 })).left).toBeCloseTo(3 - 7 / 16, 9);
});

it("keeps outsiders off a champion while any other model of its side fights", async () => {
  const mob = { models: [model("Guard", 1), hero(idle)] };
  const lone = { models: [hero(idle)] };
  expect(await outcome(mob, [lone, { models: 2, ...idle }])).toEqual({ slain: 0, left: 3 - 1 / 4 });
  expect((await outcome(mob, lone)).slain).toBeCloseTo(1 / 4, 9);
});

it("sends a champion's blows at its opponent while the others strike another unit", async () => {
  const both = await outcome({ models: [model("Guard", 1), hero()] }, [
    { models: [hero(idle)] },
    { models: 2, ...idle },
  ]);
  expect(both.slain).toBeCloseTo(1 / 4, 9);
  expect(both.left).toBeCloseTo(3 - 1 / 2, 9);
});

it.each([
  ["a champion with company", led(), led(idle), 0],
  ["a champion that is alone", led(), { models: [hero(idle)] }, 1 / 4],
  ["one that never refuses", led(), led(idle, "Skulls for the Skull Throne!"), 1 / 4],
  ["one that the Locus of Beguilement draws out", led({}, "Locus of Beguilement"), led(idle), 3 / 8],
])("a refusal by %s", async (_, attacker, defender, slain) => {
  expect((await outcome(attacker, defender, { challenge: "defenderRefuses" })).slain).toBeCloseTo(slain, 9);
});
