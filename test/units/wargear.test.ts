import { expect, it } from "vitest";
import { InputPath } from "../../src/input/input-path.js";
import { statsOf } from "../../src/rules/effects/effect.js";
import { effectOf, effects } from "../../src/units/effects.js";
import { WARGEAR, wargearNamed } from "../../src/units/wargear.js";

it("finds each piece of wargear by each of its names", () => {
  for (const [name, wargear] of Object.entries(WARGEAR)) {
    for (const typed of [name, ...(wargear.aliases ?? [])]) expect(wargearNamed(typed), typed).toBe(wargear);
  }
});

it.each([
  ["terminator armor", "Terminator Armour"],
  ["Jump pack", "Jump Packs"],
  ["Thunder hammer and storm shield", "Storm Shield"],
  ["Attack Bike", undefined],
  ["constructor", undefined],
])("reads %s as %s", (typed, name) => expect(wargearNamed(typed)).toBe(WARGEAR[name]));

it("reads a user's effects as those of wargear, with their weapons whole", () => {
  const typed = { Relic: { melee: [{ ap: 2 }, "Power Sword"], profile: { sv: "none" }, bonus: { a: 1 } } };
  const relic = effectOf("Relic", effects.read(typed, InputPath.root()).Relic);
  expect(relic.melee).toEqual([
    { name: "Relic", s: "user", ap: 2, rules: [] },
    { name: "Power Sword", s: "user", ap: 3, rules: [] },
  ]);
  expect(statsOf({ a: 1, sv: "3+" }, [relic])).toEqual({ a: 2 });
});
