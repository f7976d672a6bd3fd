import { describe, expect, it } from "vitest";
import { EDITION_NUMBERS } from "../../src/rules/editions.js";
import { readRule } from "../../src/rules/special/catalogue.js";
import { isOfType } from "../../src/rules/special/unit-types.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { DAEMONS, OPPONENTS, UPGRADES, WEAPONS } from "../../src/units/library/data.js";
import { effectNamed } from "../../src/units/library/equipment.js";
import { TYPE_RULES } from "../../src/units/library/loadout.js";
import { NOT_MODELLED } from "../../src/units/library/not-modelled.js";
import { build, ENTRIES, loadoutsOf } from "./build-unit.js";

/** The items of every list in the data that has one of these keys. */
function listedUnder(keys, value = [DAEMONS, OPPONENTS, UPGRADES, WEAPONS]) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => (keys.includes(key) ? inner : listedUnder(keys, inner)));
}

const distinct = (names) => [...new Set(names)].sort();

const OFFERED = ENTRIES.flatMap(([, { upgrades }]) => upgrades);

describe("the library's data", () => {
  it("names only rules that are modelled or described as not modelled", () => {
    const upgrades = OFFERED.flatMap(({ name, gives, profile, rolled }) => gives ?? (profile || rolled ? [] : name));
    const given = [...listedUnder(["wargear"]), ...upgrades].flatMap((name) => effectNamed(name).rules ?? []);
    const used = [...listedUnder(["rules"]), ...given, ...Object.values(TYPE_RULES).flat()];
    const unknown = used.filter((name) => "message" in readRule(name));
    expect(distinct(unknown)).toEqual(distinct(NOT_MODELLED.map(({ name }) => name)));
  });

  it("leaves no rule unmodelled that could change a result", () => {
    expect(NOT_MODELLED.filter(({ matters }) => matters)).toEqual([]);
  });

  it("defines the weapons that it uses, and just the upgrades that it offers", () => {
    expect(Object.keys(WEAPONS)).toEqual(expect.arrayContaining(listedUnder(["melee", "ranged", "replaces"])));
    const priced = [...DAEMONS, ...OPPONENTS].flatMap(({ upgrades = {} }) => Object.entries(upgrades));
    const shared = priced.filter(([, cost]) => typeof cost === "number").map(([name]) => name);
    const rewards = OFFERED.filter(({ tier }) => tier).map(({ name }) => name);
    expect(distinct([...shared, ...rewards])).toEqual(distinct(Object.keys(UPGRADES)));
  });

  it.each(ENTRIES)("makes %s, in each edition and with each upgrade, a unit that resolves to itself", (name, entry) => {
    for (const edition of isOfType("vehicle", entry.model) ? entry.editions : EDITION_NUMBERS) {
      for (const upgrades of edition === entry.editions[0] ? loadoutsOf(entry) : [[]]) {
        const unit = build(name, { edition, upgrades });
        const warnings = [];
        const scenario = {
          kind: "combat",
          edition,
          attacker: structuredClone(unit),
          defender: { unit: name, upgrades },
        };
        const { attacker, defender } = resolveScenario(scenario, { onWarning: (problem) => warnings.push(problem) });
        expect([attacker, defender]).toEqual([[unit], [unit]]);
        expect(warnings.filter(({ message }) => /does nothing/.test(message))).toEqual([]);
      }
    }
  });
});
