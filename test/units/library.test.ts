import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules/special/rule-set.js";
import { BLUE, BRIMSTONE, takesIn } from "../../src/rules/split-models.js";
import { modelOf } from "../../src/rules/state/model.js";
import { countModels } from "../../src/rules/unit.js";
import { isCounted, LIBRARY } from "../../src/units/library/entries.js";
import { attempt, build, ENTRIES, withRequired } from "./build-unit.js";

const allRules = (unit, group = unit.models[0]) => rulesOf(unit, group).rules.map(({ text }) => text);
const roll = (unit) => unit.models.map(({ count, name }) => `${count} ${name}`);
const melee = (group) => group.melee.map(({ name }) => name);

describe("names", () => {
  it.each([
    ["bloodletter", "Bloodletters"],
    ["BLOODLETTERS OF KHORNE", "Bloodletters"],
    ["pink-horror", "Pink Horrors"],
    ["PinkHorrors", "Pink Horrors"],
    ["Fury", "Furies"],
    ["Flamer", "Flamers"],
    ["Be’lakor", "Be'lakor"],
    ["Khorne Daemon Prince", "Daemon Prince of Khorne"],
    ["Fateweaver", "Kairos Fateweaver"],
    ["Assault Marine", "Assault Squad"],
    ["Terminators", "Terminator Squad"],
    ["boys", "Ork Boyz"],
  ])("reads %s as %s", (typed, name) => expect(build(typed).name).toBe(name));

  it.each(ENTRIES)("finds %s by each of its names", (name, { aliases = [], editions }) => {
    for (const typed of [name, ...aliases]) expect(build(typed, { edition: editions[0] }).name).toBe(name);
  });

  it("lists the candidates for an ambiguous name, and the nearest to an unknown one", () => {
    expect(attempt("Horrors").errors).toEqual([
      { path: ["unit"], message: expect.stringMatching(/Pink Horrors.*Blue Horrors.*Brimstone Horrors/) },
    ]);
    expect(attempt("Blodletters").errors[0].message).toContain('Did you mean "Bloodletters"?');
  });
});

describe("editions", () => {
  it.each([
    [7, ["Split"], "32mm"],
    [6, ["Blue Horrors"], "25mm"],
    [3, [], "25mm"],
  ])("gives Pink Horrors in edition %i the rules %j", (edition, rules, base) => {
    const unit = build("Pink Horrors", { edition });
    expect(unit.rules.filter((rule) => /Split|Blue/.test(rule))).toEqual(rules);
    expect(unit.base).toBe(base);
  });

  it("prefers the stand-in packs in edition 3, which have no cost", () => {
    const unit = build("Bloodletters", { edition: 3 });
    expect(unit.models[0].profile).toEqual({ ws: 4, bs: 0, s: 5, t: 4, w: 1, i: 4, a: 2, ld: 10, sv: "3+", inv: "5+" });
    expect(unit).not.toHaveProperty("points");
    expect(build("Horrors", { edition: 3 }).models[0].profile).toMatchObject({ ws: 2, s: 4, w: 2 });
  });

  it("says when a stat line is borrowed from another edition", () => {
    const { unit, warnings } = attempt("Flesh Hounds", { edition: 3 });
    expect(warnings).toEqual([{ path: ["unit"], message: expect.stringContaining("edition 7") }]);
    expect(unit.notes[0]).toContain("edition 7");
    expect(build("Conscripts", { edition: 3 }).notes[0]).toContain("edition 7");
  });
});

describe("rules that the source data misplaces or only implies", () => {
  it.each([
    { ...BLUE, onlyWhenBought: ["Deep Strike", "Flickering Fire", "Change Discipline"] },
    { ...BRIMSTONE, onlyWhenBought: ["Deep Strike", "Warpflame", "Flickering Fire", "Change Discipline"] },
  ])("makes $name as Split does, and adds $onlyWhenBought", (offspring) => {
    const unit = build(offspring.name);
    const [group] = unit.models;
    expect(takesIn(unit, offspring)).toBe(true);
    expect({ ...group, count: 0, rules: [] }).toEqual({ ...offspring.group, rules: [] });
    expect(allRules(unit)).toEqual(allRules({ rules: offspring.onlyWhenBought }, offspring.group));
    expect(offspring.group.rules.filter((rule) => offspring.onlyWhenBought.includes(rule))).toEqual([]);
    expect(unit.points).toBe(10 * offspring.points);
  });

  it("hates only the rival god, unless Hatred is the model's own", () => {
    expect(allRules(build("Bloodletters")).filter((rule) => rule.startsWith("Hatred"))).toEqual([
      "Hatred (Daemons of Slaanesh)",
    ]);
    expect(allRules(build("Skarbrand"))).toContain("Hatred");
  });

  it("keeps a weapon's rules on the weapon", () => {
    const skarbrand = build("Skarbrand");
    expect(skarbrand.models[0].melee[0].rules).toEqual(["Fleshbane"]);
    expect(allRules(skarbrand)).not.toContain("Fleshbane");
    expect(allRules(build("Terminators"))).not.toContain("Unwieldy");
  });

  it.each([
    ["Great Unclean One", [], "Smash"],
    ["Great Unclean One", [], "Greater Daemon"],
    ["Daemon Prince of Khorne", [], "Smash Attack"],
    ["Daemon Prince of Khorne", ["Wings"], "Smash Attack"],
    ["Herald of Tzeentch", [], "Flickering Fire"],
    ["Terminators", [], "No Sweeping Advance"],
    ["Fire Warriors", [], "Defensive Grenades"],
    ["Ork Boyz", [], "Assault Grenades"],
    ["Assault Squad", ["Jump pack"], "Hammer of Wrath"],
    ["Plague Drones", ["Rot Proboscis"], "Poisoned (3+)"],
    ["Furies", ["Slaanesh"], "Rending"],
  ])("gives %s with %j %s", (name, upgrades, rule) => expect(allRules(build(name, { upgrades }))).toContain(rule));

  it.each([
    ["Daemonettes", 5],
    ["Kairos", 4],
    ["Be'lakor", 4],
    ["Assault Terminators", 3],
  ])("gives %s a %i+ invulnerable save", (name, needs) => {
    const unit = build(name);
    expect(modelOf(unit, unit.models[0]).defence.invulnerable).toBe(needs);
  });

  it("gives an opponent its faction, and a Daemon none", () => {
    expect(["Banshees", "Guardsmen", "Furies"].map((name) => build(name).faction)).toEqual([
      "Eldar",
      "Astra Militarum",
      undefined,
    ]);
  });

  it("counts a pistol as a plain melee weapon", () => {
    expect(build("Assault Squad").models[0].melee).toEqual([
      { name: "Chainsword", s: "user", rules: [] },
      { name: "Bolt Pistol", s: "user", rules: [] },
    ]);
    expect(melee(build("Ork Boyz", { upgrades: ["Shootas"] }).models[0])).toEqual(["Choppa"]);
  });

  it("lists a rule that is not modelled only if it could matter", () => {
    expect(build("Tactical Squad").unmodelled).toEqual([]);
  });
});

describe("upgrades", () => {
  it("replaces models, and puts the leader last", () => {
    const upgrades = ["Banner of Blood", "Instrument", "Champion", "Icon of Chaos"];
    const unit = build("Bloodletters", { models: 12, upgrades });
    expect(roll(unit)).toEqual(["9 Bloodletter", "1 Instrument Bearer", "1 Icon Bearer", "1 Bloodreaper"]);
    expect(unit.points).toBe(120 + 10 + 10 + 5 + 10);
    expect(unit.models[2].rules).toContain("Icon of Chaos");
    expect(unit.models[3]).toMatchObject({ character: true, profile: { a: 2 } });
  });

  it("arms a sergeant", () => {
    const unit = build("Assault Squad", { upgrades: [{ name: "Power Fist", on: "Sergeant" }, "Veteran Sergeant"] });
    expect(roll(unit)).toEqual(["4 Space Marine", "1 Veteran Sergeant"]);
    expect(melee(unit.models[1])).toEqual(["Power Fist", "Bolt Pistol"]);
    expect(unit.points).toBe(105);
  });

  it("spreads counted weapons over the squad", () => {
    const upgrades = [{ name: "halberd", count: 2 }, "halberd", { name: "hammer", on: "Justicar" }];
    const unit = build("Grey Knights", { upgrades });
    expect(unit.models.map((group) => `${group.count} ${melee(group)}`)).toEqual([
      "1 Nemesis Force Sword",
      "3 Nemesis Force Halberd",
      "1 Nemesis Daemon Hammer",
    ]);
    expect(unit.points).toBe(110 + 6 + 10);
  });

  it("charges for each model, the Nob included", () => {
    const unit = build("Boyz", { models: 20, upgrades: ["Nob", "Power Klaw", "'Eavy Armour"] });
    expect(unit.points).toBe(19 * 6 + 16 + 25 + 20 * 4);
    expect(unit.models.map(({ profile }) => profile.sv)).toEqual(["4+", "4+"]);
  });

  it("counts a Broodlord among the models, and beyond the brood's legal size", () => {
    expect(roll(build("Genestealers", { upgrades: ["Broodlord"] }))).toEqual(["5 Genestealer", "1 Broodlord"]);
    const { unit, warnings } = attempt("Genestealers", { models: 21, upgrades: ["Broodlord"] });
    expect([unit.points, warnings]).toEqual([20 * 14 + 60, []]);
  });

  it("mounts a Herald", () => {
    expect(build("Herald of Khorne", { upgrades: ["Juggernaut"] })).toMatchObject({
      points: 100,
      models: [{ type: "Cavalry", profile: { t: 5, w: 3, a: 4 } }],
    });
  });

  it.each([
    ["Bloodletters", ["Icon", "Plague Banner"], 1, "can take: Bloodreaper"],
    ["Bloodletters", ["Banner of Blood"], 0, "needs Icon of Chaos"],
    ["Bloodletters", ["Icon", "Icon"], 1, "only once"],
    ["Bloodletters", [{ name: "Icon", count: 2 }], 0, "only once"],
    ["Bloodletters", ["Champion", { name: "Icon", on: "Bloodreaper" }], 1, 'goes on "Bloodletter"'],
    ["Herald of Khorne", ["Locus of Fury", "Locus of Wrath"], 1, "alternatives"],
    ["Tactical Squad", [{ name: "Power Fist", on: "Space Marine" }], 0, "Space Marine Sergeant"],
    ["Terminators", [{ name: "Chainfist", count: 5 }], 0, "only 4 models"],
    ["Terminators", [{ name: "Chainfist", count: 0 }], 0, "1 or more"],
    ["Assault Squad", [{ name: "Jump Packs", count: 3 }], 0, "whole unit"],
    ["Assault Squad", [{ name: "Jump Packs", on: "Sergeant" }], 0, "whole unit"],
    ["Nurglings", ["Icon"], 0, "no upgrades"],
  ])("refuses %s with %j", (name, upgrades, index, words) => {
    const { unit, errors } = attempt(name, { upgrades });
    expect(unit).toBeUndefined();
    expect(errors).toEqual([{ path: ["upgrades", index], message: expect.stringContaining(words) }]);
  });

  it("builds any legal set of upgrades at any legal size, to the same unit in any order", () => {
    const requests = fc.constantFrom(...LIBRARY).chain((entry) =>
      fc.record({
        entry: fc.constant(entry),
        models: fc.integer({ min: entry.minModels, max: entry.maxModels }),
        // Five Grey Knights cannot carry all seven of their weapons.
        picks: fc.shuffledSubarray(entry.upgrades).filter((picks) => picks.filter(isCounted).length <= entry.minModels),
      }),
    );
    const property = fc.property(requests, ({ entry, models, picks }) => {
      const spent = (some) => some.reduce((total, { tier, points }) => total + (tier ? points : 0), 0);
      const legal = picks.reduce((kept, pick) => {
        const fits = spent(kept.concat(pick)) <= (entry.rewardBudget ?? 0);
        return fits &&
          !kept.some(({ name }) => pick.excludes.includes(name)) &&
          !kept.some((other) => other.slot && other.slot === pick.slot && (other.perModel || pick.perModel))
          ? kept.concat(pick)
          : kept;
      }, []);
      const upgrades = [...new Set(legal.flatMap(withRequired))];
      const request = { models, edition: entry.editions[0] };
      const unit = build(entry.name, { ...request, upgrades });
      expect(countModels(unit)).toBe(models);
      expect(build(entry.name, { ...request, upgrades: upgrades.toReversed() })).toEqual(unit);
    });
    fc.assert(property, { seed: 40_000, numRuns: 1000 });
  });
});

describe("sizes", () => {
  it("warns of an illegal size, and prices it by the model", () => {
    const { unit, warnings } = attempt("Furies", { models: 3 });
    expect(warnings).toEqual([{ path: ["models"], message: expect.stringContaining("5 to 20") }]);
    expect(unit.points).toBe(5 + 3 * 6);
  });

  it("keeps the leader to the last", () => expect(roll(build("Guardsmen", { models: 1 }))).toEqual(["1 Sergeant"]));

  it.each([0, 2.5, Number.NaN, 1e6])("refuses %d models", (models) => {
    expect(attempt("Furies", { models }).errors.map(({ path }) => path)).toEqual([["models"]]);
  });
});

it("shares nothing between two builds", () => {
  const before = structuredClone(build("Plaguebearers"));
  const { rules, models } = build("Plaguebearers");
  for (const list of [rules, models[0].rules, models[0].melee[0].rules]) list.push("Rage");
  models[0].profile.t = 9;
  expect(build("Plaguebearers")).toEqual(before);
});
