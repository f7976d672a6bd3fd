import { describe, expect, it } from "vitest";
import { readCatalogues } from "../../src/battlescribe/index.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { matrix } from "../../src/study/index.js";
import {
  built,
  catalogues,
  catalogueXml,
  entry,
  file,
  gameXml,
  group,
  hull,
  LEADER,
  LINE,
  link,
  makeup,
  modifier,
  names,
  per,
  rule,
  shared,
  stats,
  weapon,
  when,
} from "./xml.js";

const ONE = { min: 1, max: 1 };
const ARMOURY = shared(
  entry("Pistol", {}, weapon("Pistol", "12|4|5|Pistol")),
  entry("Rifle", {}, weapon("Rifle", "24|4|5|Rapid Fire")),
  entry("Fist", { points: 25 }, weapon("Fist", "-|x2|2|Melee, Unwieldy"), rule("Unwieldy")),
  entry("Sword", { points: 15 }, weapon("Sword", "-|User|3|Melee")),
  group("Melee Weapons", { max: 1, byDefault: "link Sword" }, link("Sword"), link("Fist")),
);
const hand = (name) =>
  group(`${name} Hand`, { ...ONE, byDefault: `link ${name}` }, link(name), link("Melee Weapons", { id: name + 1 }));
const shielded = (scope) => modifier("set", "Save", "3+/4++", when("equalTo", 1, "Shield", scope));

const SQUAD = entry(
  "Line Squad",
  { type: "unit", points: -5, min: 2, hidden: true },
  entry(
    "Sergeant",
    { ...ONE, type: "model", points: 14 },
    stats("Sergeant", LEADER, modifier("set", "hidden", true, when("equalTo", 1, "Veteran", "Sergeant"))),
    entry("Veteran", { points: 10, max: 1 }, stats("Veteran", LEADER.replace("9", "10"))),
    hand("Pistol"),
    hand("Rifle"),
  ),
  group(
    "Troopers",
    { min: 4, max: 9, byDefault: "Trooper" },
    entry(
      "Gunner",
      { type: "model", points: 14, max: 1 },
      stats("Trooper"),
      modifier("increment", "maxSelections", 1, when("atLeast", 10, "model", "Line Squad")),
      group(
        "Gun",
        ONE,
        entry("Cannon", { points: 20 }, weapon("Cannon", "48|9|2|Heavy 1")),
        entry("Burner", { points: 5 }, weapon("Burner", "Template|4|5|Assault 1")),
      ),
    ),
    entry(
      "Trooper",
      { type: "model", points: 14 },
      stats("Trooper", LINE, shielded("Trooper")),
      link("Rifle", ONE),
      entry("Shield", { points: 2, max: 1 }),
    ),
  ),
  entry(
    "Jump Packs",
    { points: 15, max: 1 },
    modifier("increment", "points", 3, per(1, "model", "Line Squad")),
    modifier("decrement", "points", 15),
  ),
  entry("Secret Oath", { points: 7, max: 1, hidden: true }, rule("Stubborn")),
  entry("Tank", { points: 35, max: 1 }, hull("Tank")),
);

const RUNTS = entry(
  "Runt Mob",
  { type: "unit" },
  entry("Runt", { points: 3, min: 10, max: 30 }, stats("Runt")),
  entry(
    "Herder",
    { points: 10, ...ONE },
    stats("Herder", LEADER),
    ["minSelections", "maxSelections"].map((id) =>
      modifier("increment", id, 1, when("atLeast", 20, "Runt", "Runt Mob")),
    ),
  ),
);

const steed = per(1, "link Steed", "Herald");
const HERALD = entry(
  "Herald",
  { points: 55 },
  stats(
    "Herald",
    LEADER,
    modifier("increment", "T", 1, steed),
    modifier("set", "Unit Type", "Cavalry (Character)", steed),
  ),
  rule("Independent Character"),
  link("Steed", { max: 1 }, modifier("set", "points", 45)),
  group("Weapon", { byDefault: "Blade" }, entry("Blade", {}, weapon("Blade", "-|User|3|Melee"))),
  group("Gift", ONE, entry("Horns", { points: 5 }), entry("Hooves", { points: 2 })),
);

const source = await catalogues(
  ARMOURY,
  shared(entry("Steed", { points: 10 })),
  SQUAD,
  RUNTS,
  entry("Heralds", {}, group("Type", { min: 1, max: 4 }, HERALD)),
  entry("Battle Tank", { points: 100 }, hull("Battle Tank")),
  entry(
    "Formation: Host",
    {},
    entry(
      "Runt Mob",
      { id: "copy", type: "unit", min: 2 },
      entry("Runt", { id: "dear", points: 99, min: 1 }, stats("Runt")),
    ),
  ),
);
const squad = (models, ...upgrades) => built(source, "Line Squad", { models, upgrades });

describe("a catalogue's unit", () => {
  it("has its defaults and its own cost, whatever its army's limits", () => {
    const { unit, warnings } = squad();
    expect([makeup(unit), unit.points, warnings]).toEqual([["4 Trooper", "1 Sergeant"], 65, []]);
    expect(names(unit.models[1].melee)).toEqual(["Pistol"]);
  });

  it("grows by its rank and file, and warns outside its legal size", () => {
    expect([makeup(squad(10).unit), squad(10).warnings]).toEqual([["9 Trooper", "1 Sergeant"], []]);
    for (const size of [3, 11])
      expect(squad(size)).toMatchObject({
        unit: { points: 14 * size - 5 },
        warnings: [expect.stringContaining("legally")],
      });
  });

  it("gains the models that its size brings", () => {
    const { unit } = built(source, "Runts", { models: 22 });
    expect([makeup(unit), unit.points]).toEqual([["20 Runt", "2 Herder"], 80]);
  });

  it("has the wargear that needs the same army-level switch as it does", async () => {
    const hiddenUnlessOn = modifier("set", "hidden", true, when("equalTo", 0, "Switch", "force"));
    const mark = entry("Mark of Khorne", { ...ONE, points: 2 }, hiddenUnlessOn);
    const gated = await catalogues(
      entry("Switch"),
      entry("Berserker", { points: 17 }, stats("Berserker"), hiddenUnlessOn, mark),
    );
    expect(built(gated, "Berserker").unit).toMatchObject({ points: 19, rules: ["Rage", "Counter-attack"] });
  });

  it("has a basic weapon from a group with no minimum, and the cheapest where it must choose", () => {
    const { unit, warnings } = built(source, "Herald");
    expect([names(unit.models[0].melee), unit.points]).toEqual([["Blade"], 57]);
    expect(warnings).toEqual([expect.stringContaining("the cheapest choice is taken: Hooves")]);
  });
});

describe("an upgrade", () => {
  it("offered in two hands replaces the rifle, and not the pistol", () => {
    const { unit } = squad(5, "Fist");
    expect([names(unit.models[1].melee), names(unit.models[1].ranged), unit.points, unit.rules]).toEqual([
      ["Fist", "Pistol"],
      ["Pistol"],
      90,
      [],
    ]);
  });

  it("can name its place, or go in both", () => {
    expect(names(squad(5, "Pistol Hand/Fist").unit.models[1].ranged)).toEqual(["Rifle"]);
    expect(names(squad(5, "Fist", "Fist").unit.models[1].melee)).toEqual(["Fist", "Fist"]);
  });

  it("swaps a stat line by hiding it", () => {
    expect(makeup(squad(10, "Veteran").unit)).toEqual(["9 Trooper", "1 Veteran"]);
  });

  it("is priced by the model, or by its link", () => {
    expect(squad(10, "Jump Packs").unit).toMatchObject({
      points: 165,
      models: [{ type: "Jump Infantry" }, { type: "Jump Infantry" }],
    });
    expect(built(source, "Herald", { upgrades: ["Steed", "Horns"] }).unit).toMatchObject({
      points: 105,
      models: [{ type: "Cavalry", profile: { t: 5 } }],
    });
  });

  it("goes to every model that can take it, or to a count of them", () => {
    const saves = ({ unit }) => [unit.points, ...unit.models.map(({ count, profile }) => `${count} ${profile.inv}`)];
    expect(saves(squad(5, "Shield"))).toEqual([73, "4 4+", "1 undefined"]);
    expect(saves(squad(5, { name: "Shield", count: 1 }))).toEqual([67, "3 undefined", "1 4+", "1 undefined"]);
  });

  it("brings the model that carries it, in place of another, in any order", () => {
    const { unit } = squad(10, "Cannon", "Burner", "Veteran");
    expect([unit.points, unit.models.map(({ count }) => count)]).toEqual([170, [7, 1, 1, 1]]);
    expect(squad(10, "Veteran", "Burner", "Cannon").unit).toEqual(unit);
  });

  it("is taken with a warning if the army list hides it, and left out if it is a vehicle", () => {
    expect(squad(5, "Secret Oath")).toMatchObject({
      unit: { points: 72, rules: ["Stubborn"] },
      warnings: [expect.stringContaining("only in certain armies")],
    });
    expect(squad(5, "Tank")).toMatchObject({
      unit: { points: 65 },
      warnings: [expect.stringContaining("Tank (35 points) is left out")],
    });
  });

  it.each([
    [["Cannon", "Burner"], "no room for Burner"],
    [[{ name: "Shield", count: 9 }], "Shield"],
    [["Fest"], 'unknown upgrade "Fest". Did you mean "Fist"?'],
    [[{ name: "Fist", on: "Trooper" }], 'Fist cannot go on "Trooper". In this unit it goes on "Sergeant"'],
  ])("%j is refused", (upgrades, message) => {
    expect(squad(5, ...upgrades)).toMatchObject({ unit: undefined, errors: [expect.stringContaining(message)] });
  });
});

it("names what a study of a whole catalogue leaves out, with the reason", async () => {
  const spec = { catalogues: ["test.cat"], field: ["Conscripts"], template: { rounds: 1 }, trials: 1 };
  const { warnings } = await matrix(spec, { sources: { catalogues: source } });
  expect(warnings).toContainEqual(expect.stringMatching(/^left out \(it holds several units.*\): Formation: Host$/));
});

describe("a unit's name", () => {
  it("lists units that are not roots, and no wrapper or formation", () => {
    expect(source.names()).toEqual(["Line Squad", "Runt Mob", "Battle Tank", "Tank", "Herald"]);
    expect(source.skipped().map(({ name }) => name)).toEqual(["Formation: Host"]);
  });

  it("means the copy outside a formation", () => {
    expect(built(source, "runt mob").unit.points).toBe(40);
  });

  it.each([
    ["Lime Squad", 'unknown unit "Lime Squad". Did you mean "Line Squad"?'],
    ["Formation: Host", 'is 2 units, not one. Name "Runt Mob"'],
  ])("%s is refused", (name, message) => {
    expect(built(source, name).errors).toEqual([expect.stringContaining(message)]);
  });

  it("takes its army's name where two catalogues have it", async () => {
    const army = (name, points) =>
      file(
        `${name}.cat`,
        catalogueXml([entry("Guard", { points }, stats("Guard"))], { id: name, name: `${name}: Codex` }),
      );
    const both = await readCatalogues([army("Red", 10), army("Blue", 20), file("game.gst", gameXml())]);
    expect(built(both, "Guard").errors[0]).toContain('could be "Guard (Red)" or "Guard (Blue)"');
    expect(built(both, "guard (blue)").unit.points).toBe(20);
  });

  it("does not hang on entries that link to themselves", async () => {
    const loop = shared(entry("Ring", {}, link("Ring", ONE), link("Coil")), group("Coil", {}, link("Coil")));
    const looped = await catalogues(
      loop,
      entry("Guard", { points: 5 }, stats("Guard"), link("Ring", { id: "worn", ...ONE })),
    );
    expect(built(looped, "Guard", { upgrades: ["Ring"] }).unit.points).toBe(5);
  });
});

describe("a scenario with catalogues", () => {
  const TEXT =
    "kind: combat\ncatalogues: [test.cat]\nattacker: {unit: Line Squad, models: 10, upgrades: [{name: Fist, on: Sergeant}]}\ndefender: Bloodletters";

  it("resolves to inline units, from the catalogue first and then the library", () => {
    const scenario = parseScenario(TEXT, { sources: { catalogues: source } });
    expect(scenario.attacker[0].points).toBe(160);
    expect(scenario.defender[0].notes[0]).toContain("from the built-in library");
    expect(parseScenario(JSON.stringify(scenario))).toEqual(scenario);
  });

  it("says so if they were not passed in", () => {
    expect(() => parseScenario(TEXT)).toThrow("these catalogues have not been read");
  });
});
