import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules/special/rule-set.js";
import { attempt, build } from "./build-unit.js";

const rules = (unit) => rulesOf(unit, unit.models[0]).rules.map(({ text }) => text);

describe("where BSData and the codex differ", () => {
  it.each([
    ["The Blue Scribes", [], { bs: 3, t: 4, a: 2, ld: 7 }],
    ["Herald of Tzeentch", ["Disc"], { t: 4, w: 3, a: 3 }],
    ["Herald of Tzeentch", ["Oracular Dais"], { t: 4, w: 3, a: 3 }],
  ])("gives %s with %j %j", (name, upgrades, profile) => {
    expect(build(name, { upgrades }).models[0].profile).toMatchObject(profile);
  });

  it.each([
    ["Flamers", ["Warpflame"]],
    ["Exalted Flamer", ["Deep Strike", "Independent Character", "Warpflame"]],
    ["Be'lakor", ["Shrouded", "Jink"]],
    ["Brimstone Horrors", ["Flickering Fire"]],
    ["The Changeling", ["Flickering Fire", "Locus of Transmogrification"]],
    ["Epidemius", ["Locus of Virulence"]],
    ["Karanak", ["Rage"]],
  ])("gives %s %j", (name, wanted) => expect(rules(build(name))).toEqual(expect.arrayContaining(wanted)));

  it.each([
    ["The Changeling", "Lesser Locus of Transmogrification", 75],
    ["Epidemius", "Locus of Virulence", 110],
  ])("charges %s nothing for the %s that he always has", (name, locus, points) => {
    const { unit, warnings } = attempt(name, { upgrades: [locus] });
    expect(unit).toEqual({ ...build(name), points });
    expect(warnings).toEqual([{ path: ["upgrades", 0], message: expect.stringContaining("always has") }]);
  });

  it("charges Seekers 20 for their standard", () => {
    expect(build("Seekers", { upgrades: ["Icon", "Rapturous Standard"] }).points).toBe(60 + 10 + 20);
  });
});

describe("the opponents' weapons", () => {
  const arms = (name, upgrades) =>
    build(name, { models: 10, upgrades }).models.map(({ count, melee, ranged }) =>
      [count, ...new Set([...melee, ...ranged].map((weapon) => weapon.name))].join(),
    );

  it.each([
    ["Tactical Squad", ["Lascannon", "Plasma"], ["1,Bolt Pistol,Lascannon", "1,Bolt Pistol,Plasma Gun"]],
    ["Guardsmen", ["Flamer", "Power Axe"], ["1,Flamer", "1,Power Axe,Laspistol"]],
    ["Grey Knights", [{ name: "Psycannon", count: 2 }], ["2,Psycannon"]],
    ["Boyz", ["Shootas", "Big Shoota"], ["9,Choppa,Shoota", "1,Choppa,Big Shoota"]],
  ])("arms %s with %j", (name, upgrades, wanted) =>
    expect(arms(name, upgrades)).toEqual(expect.arrayContaining(wanted)),
  );

  it("warns of more special weapons than the unit's size allows", () => {
    const warnings = (models) => attempt("Tactical Squad", { models, upgrades: ["Lascannon", "Flamer"] }).warnings;
    expect(warnings(9)).toEqual([{ path: ["upgrades"], message: expect.stringContaining("every 5 models") }]);
    expect(warnings(10)).toEqual([]);
  });
});
