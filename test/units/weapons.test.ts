import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { WEAPONS } from "../../src/units/library/data.js";

const INLINE = { models: 1, profile: "4 4 4 4 1 4 1 8 3+" };

function resolved(attacker) {
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);
  const [unit] = resolveScenario({ kind: "combat", attacker, defender: "Nurglings" }, { onWarning }).attacker;
  expect(resolveScenario({ kind: "combat", attacker: unit, defender: "Nurglings" }).attacker).toEqual([unit]);
  return { ...unit, warnings };
}

const carried = (unit, sort) => unit.models.map((group) => group[sort].map(({ name, s }) => `${name} ${s}`).join(", "));

describe("a weapon by name", () => {
  it.each([{ name: "Hellblade" }, "Hellblade"])("gives Bloodletters their own for %j", (melee) => {
    expect(resolved({ unit: "Bloodletters", melee })).toEqual(resolved({ unit: "Bloodletters" }));
  });

  it.each([
    ["power fists", { s: "x2", ap: 2, rules: ["Specialist Weapon", "Unwieldy"] }],
    [
      { name: "Power Fist", ap: 1 },
      { s: "x2", ap: 1, rules: ["Specialist Weapon", "Unwieldy"] },
    ],
    [
      { name: "Power Axe", rules: ["Shred"] },
      { s: "user+1", ap: 2, rules: ["Shred"] },
    ],
    [
      { name: "Hellblade", ap: "none" },
      { s: "user", rules: [] },
    ],
    [{ name: "Pistol" }, { s: "user", rules: [] }],
    ["Plasma Pistol", { s: "user", rules: [] }],
    [
      { name: "Sword", ap: 4 },
      { s: "user", ap: 4, rules: [] },
    ],
  ])("reads %j in melee", (melee, weapon) => {
    const unit = resolved({ ...INLINE, melee });
    expect(unit.models[0].melee).toEqual([{ name: expect.any(String), ...weapon }]);
    expect(unit.warnings).toEqual([]);
  });

  it("gives a gun, with what is assumed about it", () => {
    const { models, notes } = resolved({ ...INLINE, ranged: [{ name: "Flamer", s: 5 }, "Bolter"] });
    expect(models[0].ranged).toEqual([
      { name: "Flamer", range: 8, s: 5, ap: 5, type: "Assault 1", rules: ["Template"] },
      { name: "Bolter", range: 24, s: 4, ap: 5, type: "Rapid Fire", rules: [] },
    ]);
    expect(notes).toEqual(['Flamer: a template is taken to reach 8".']);
  });

  it("knows every weapon of the library", () => {
    for (const [name, { range, s, modes = {} }] of Object.entries(WEAPONS)) {
      const others = Object.entries(modes).map(([mode, gun]) => `, ${name} (${mode}) ${gun.s}`);
      const sort = range ? "ranged" : "melee";
      expect(carried(resolved({ ...INLINE, [sort]: name }), sort)).toEqual([`${name} ${s}${others.join("")}`]);
    }
  });

  it("tries the unit's own weapons first, in a group and in a joined character", () => {
    const melee = { name: "Hellblade", s: 9, ap: 1 };
    const unit = resolved({
      ...INLINE,
      melee,
      models: [{ melee: "Hellblade" }],
      joined: { ...INLINE, melee: "Hellblade" },
    });
    expect(carried(unit, "melee")).toEqual(["Hellblade 9", "Hellblade user"]);
  });

  it.each([
    ["melee", { name: "Etherblade", ap: 2 }, "Master-crafted"],
    ["melee", { name: "Power Fist", s: "x2", ap: 2 }, "Unwieldy"],
    ["ranged", { name: "Plasma Gun", range: 24, s: 7, ap: 2, type: "Rapid Fire" }, "Gets Hot"],
  ])("leaves a %s weapon that is written out as it is, and says what it lacks", (sort, weapon, rule) => {
    const { models, warnings } = resolved({ ...INLINE, [sort]: weapon });
    expect(models[0][sort]).toEqual([{ s: "user", ...weapon, rules: [] }]);
    expect(warnings).toEqual([expect.stringContaining(rule)]);
  });

  it.each([
    [{ melee: { name: "Helblade" } }, 'Did you mean "Hellblade"?'],
    [{ ranged: "Boltgn" }, 'Did you mean "Boltgun"?'],
    [{ melee: "Boltgun" }, 'Move it to "ranged"'],
    [{ ranged: "Chainsword" }, 'Move it to "melee"'],
    [{ ranged: { name: "Gun", s: 4 } }, 'needs "range" and "type"'],
  ])("refuses %j", (fields, message) => expect(() => resolved({ ...INLINE, ...fields })).toThrow(message));
});

describe("a squad's basic weapon, overridden", () => {
  it("leaves the Flamer and the Power Fist that were paid for", () => {
    const unit = resolved({
      unit: "Tactical Squad",
      upgrades: ["Flamer", "Power Fist"],
      melee: { name: "Bayonet", s: 5 },
      ranged: [
        { name: "Boltgun", s: 5 },
        { name: "Bolt Pistol", s: 6 },
      ],
    });
    expect(carried(unit, "ranged")).toEqual(["Boltgun 5, Bolt Pistol 6", "Flamer 4, Bolt Pistol 6", "Bolt Pistol 6"]);
    expect(carried(unit, "melee")).toEqual(["Bayonet 5", "Bayonet 5", "Power Fist x2, Bolt Pistol user"]);
    expect([unit.points, unit.warnings]).toEqual([100, []]);
  });

  it("replaces a leader's free weapon", () => {
    expect(carried(resolved({ unit: "Terminators", melee: "Chainfist" }), "melee")).toEqual([
      "Chainfist x2",
      "Chainfist x2",
    ]);
  });

  it("changes a weapon that every model bought, and warns if it is lost", () => {
    const boyz = { unit: "Boyz", upgrades: ["Shootas"] };
    const changed = resolved({ ...boyz, ranged: { name: "Shoota", s: 5 } });
    expect([carried(changed, "ranged"), changed.warnings]).toEqual([["Shoota 5"], []]);
    expect(resolved({ ...boyz, ranged: "Lasgun" }).warnings).toEqual([expect.stringContaining("still pays for")]);
  });
});

it.each([
  ["Bloodletters", ["Bloodreaper", "Icon"], { a: 3, t: 4 }, ["3 4", "3 4", "4 4"]],
  ["Genestealers", ["Broodlord"], { t: 10 }, ["2 10", "4 10"]],
  ["Guardsmen", ["Power Axe"], { a: 3 }, ["3 3", "3 3"]],
  ["Herald of Khorne", ["Juggernaut"], { t: 6 }, ["4 6"]],
])("keeps only a paid champion of %s with %j ahead of %j", (unit, upgrades, profile, wanted) => {
  expect(resolved({ unit, upgrades, profile }).models.map(({ profile: { a, t } }) => `${a} ${t}`)).toEqual(wanted);
});
