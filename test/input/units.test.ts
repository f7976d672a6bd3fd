import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules/special/rule-set.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { LIBRARY } from "../../src/units/library/entries.js";
import { attacker, combat, errorsOf, inline, PROFILE } from "./helpers.js";

const unit = (fields) => attacker(combat(fields));
const rulesByGroup = (made) => made.models.map((group) => rulesOf(made, group).rules.map(({ text }) => text));

describe("an inline unit", () => {
  it("gives each group the unit's fields, under the group's own", () => {
    const { models, points } = unit(
      `profile: ${PROFILE}, melee: {name: Knife}, type: Bike, pointsPerModel: 14.1, models: ` +
        "[{name: Biker, count: 2}, {name: Boss, profile: {a: 2, sv: 2+}, melee: {name: Fist, s: x2}, rules: Fear}]",
    );
    expect(models).toMatchObject([
      { count: 2, type: "Bike", profile: { a: 1 }, melee: [{ name: "Knife", s: "user" }], rules: [] },
      { count: 1, type: "Bike", profile: { a: 2, ws: 4, sv: "2+" }, melee: [{ name: "Fist" }], rules: ["Fear"] },
    ]);
    expect(points).toBe(42.3);
  });

  it("keeps under `without` only what another rule would bring", () => {
    const made = attacker(inline("rules: [Daemon of Khorne, Rage], without: [rage, hatred]"));
    expect(made).toMatchObject({ rules: ["Daemon of Khorne"], without: ["Hatred"] });
    expect(rulesByGroup(made)).toEqual([["Daemon", "Daemon of Khorne", "Fear", "Furious Charge"]]);
  });
});

describe("a library unit", () => {
  it("takes overrides key by key, in every group", () => {
    const plain = unit("unit: Tactical Squad, models: 10");
    const made = unit(
      "unit: Tactical Squad, models: 10, profile: {t: 5, sv: none}, rules: [Rage], base: 40, name: Ours",
    );
    expect(made).toMatchObject({ name: "Ours", base: "40mm", points: plain.points, rules: [...plain.rules, "Rage"] });
    expect(made.models).toEqual(
      plain.models.map((group) => ({ ...group, profile: { ...group.profile, t: 5, sv: undefined } })),
    );
  });

  it("loses a rule from its models, its weapons or its unmodelled list", () => {
    expect(rulesByGroup(unit("unit: Pink Horrors, without: Split")).flat()).not.toContain("Split");
    expect(JSON.stringify(unit("unit: Plaguebearers"))).toContain("Poisoned");
    expect(JSON.stringify(unit("unit: Plaguebearers, without: Poisoned"))).not.toContain("Poisoned");
    expect(unit("unit: Nurglings, unmodelled: [Jolly], without: jolly").unmodelled).not.toContain("Jolly");
  });

  it("starts each listed group from the model of its name", () => {
    const fist = "unit: Assault Squad, upgrades: [Power Fist]";
    const [, sergeant] = unit(fist).models;
    const made = unit(`${fist}, models: [{name: Sergeant, profile: {w: 2}}, {count: 4}]`);
    expect(made.models[0]).toMatchObject({ melee: sergeant.melee, profile: { w: 2 } });
    expect(made.points).toBe(unit(fist).points);
    expect(errorsOf(combat(`${fist}, models: [{count: 5}]`))).toEqual([expect.stringContaining("would be lost")]);
  });

  it("is joined by a Herald that keeps its own rules and brings its cost", () => {
    const herald = "unit: Herald of Tzeentch, upgrades: [Exalted Locus of Creation]";
    const [alone, horrors] = [unit(herald), unit("unit: Pink Horrors, models: 12, profile: {t: 2}")];
    const made = unit(`unit: Pink Horrors, models: 12, profile: {t: 2}, joined: {${herald}}`);
    expect(rulesByGroup(made)).toEqual([...rulesByGroup(horrors), ...rulesByGroup(alone)]);
    expect(rulesByGroup(made)[1]).not.toContain("Split");
    expect(made.models.map(({ profile }) => profile)).toEqual([horrors.models[0].profile, alone.models[0].profile]);
    expect(made.points).toBe(horrors.points + alone.points);
    expect(unit(`unit: Pink Horrors, profile: {t: 2}, models: [{count: 12}, {${herald}}]`)).toEqual(made);
  });

  it.each(LIBRARY.map((entry) => [entry.name, entry]))("%s resolves to itself", (name, { editions }) => {
    for (const edition of editions) {
      const json = JSON.stringify(
        resolveScenario({ kind: "combat", edition, attacker: { unit: name }, defender: name }),
      );
      expect(JSON.stringify(resolveScenario(JSON.parse(json)))).toBe(json);
    }
  });
});
