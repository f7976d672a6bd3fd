import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { armyYaml } from "../../src/battlescribe/roster/yaml.js";
import { readRoster } from "../../src/list/roster.js";
import { parseScenario } from "../../src/scenario/parse.js";
import {
  army,
  building,
  file,
  hull,
  LEADER,
  makeup,
  names,
  roster,
  rosterXml,
  rule,
  rules,
  SEVENTH,
  selection,
  stats,
  weapon,
} from "./xml.js";

const troopers = (number, more = {}, ...things) =>
  selection("Troopers", { number, points: 10 * number, ...more }, stats("Trooper"), things);
const squad = (...parts) => selection("Squad", { type: "unit" }, parts);
const leader = (name, more, ...things) => selection(name, more, stats("Leader", LEADER), things);
const tower = selection("Tower", { points: 35 }, building("Tower"), selection("Dozer", { points: 5 }));
const only = async (...parts) => (await army(squad(...parts))).units[0];
const lord = (name, more = {}) =>
  selection(name, { points: 50, ...more }, stats(name, LEADER), rule("Independent Character"));

describe("a unit's models", () => {
  it("are found whatever their type, and cost what the roster says", async () => {
    const unit = await only(troopers(10));
    expect([makeup(unit), unit.points]).toEqual([["10 Trooper"], 100]);
  });

  it.each([
    ["is called an upgrade", leader("Upgrade one Trooper to Leader", { points: 15 }), 9],
    ["costs less than a model", leader("Leader", { points: 5 }), 9],
    ["costs more than a model", leader("Leader", { points: 20 }), 10],
    ["is free", leader("Leader", { type: "model" }), 10],
    ["is cheap, but in the size group", leader("Leader", { points: 5, entryGroupId: "size" }), 10],
  ])("count a champion who %s", async (_, champion, left) => {
    expect(makeup(await only(champion, troopers(10, { entryGroupId: "size" })))).toEqual([
      `${left} Trooper`,
      "1 Leader",
    ]);
  });

  it("take the unit's stat line where they have only a count", async () => {
    expect(makeup(await only(stats("Spawn"), selection("Spawn", { type: "model", number: 3 })))).toEqual(["3 Spawn"]);
  });

  it("are not given another model's stat line", async () => {
    const { skipped } = await army(
      squad(leader("Leader", {}), selection("Breachers", { type: "model", number: 9, points: 90 })),
    );
    expect(skipped[0].why).toContain("no stat line for Breachers");
  });

  it.each(["model", "unit"])("stay one unit with their leader, inside a wrapper of type %s", async (type) => {
    const { units } = await army(squad(selection("Pack", { type }, troopers(5)), leader("Leader", { points: 20 })));
    expect(units.map(makeup)).toEqual([["5 Trooper", "1 Leader"]]);
  });

  it("come with a note where a squad's stat line has no count", async () => {
    expect((await only(stats("Trooper"))).notes).toContainEqual(expect.stringContaining("counts only one model"));
  });

  it("are merged when the roster lists them one by one", async () => {
    expect(makeup(await only(troopers(1), troopers(1), troopers(1)))).toEqual(["3 Trooper"]);
  });

  it("share the unit's weapons, but for those with their own and those that the unit has few of", async () => {
    const gun = (name, more) => selection(name, more, weapon(name, `24|${name === "Rifles" ? 4 : 8}|5|Assault 1`));
    const unit = await only(
      troopers(5),
      leader("Leader", {}, gun("Blaster")),
      gun("Rifles"),
      gun("Melter", { number: 2, points: 20 }),
    );
    expect(unit.models.map(({ count, ranged }) => [count, names(ranged)])).toEqual([
      [3, ["Rifles"]],
      [2, ["Melter"]],
      [1, ["Blaster"]],
    ]);
  });

  it("have one icon bearer, and all have a medic's Feel No Pain", async () => {
    const unit = await only(
      troopers(5),
      selection("Icon of Chaos", { points: 10 }),
      leader("Leader", {}, selection("Narthecium")),
    );
    expect(unit.rules).toEqual(["Feel No Pain"]);
    expect(unit.models.map(({ count, rules }) => [count, rules])).toEqual([
      [4, []],
      [1, ["Icon of Chaos"]],
      [1, []],
    ]);
  });
});

describe("an army", () => {
  it("lists a building apart from its squad", async () => {
    const { units, skipped, points } = await army(squad(troopers(5), tower), selection("Allegiance"));
    expect([points, units[0].points]).toEqual([90, 50]);
    expect(skipped).toEqual([
      { name: "Tower", points: 40, why: "it is a building" },
      { name: "Allegiance", points: 0, why: "it has no models" },
    ]);
  });

  it("opens a formation into its units, each with its rules", async () => {
    const { units, skipped } = await army(
      selection("Host", { points: 20 }, rules("Stubborn"), squad(troopers(5)), squad(troopers(6)), lord("Lord"), tower),
    );
    expect(units.map((unit) => [makeup(unit), unit.rules.includes("Stubborn")])).toEqual([
      [["5 Trooper"], true],
      [["6 Trooper"], true],
      [["1 Lord"], true],
    ]);
    expect(skipped.map(({ points }) => points)).toEqual([20, 40]);
  });

  it("makes a unit of each character in a wrapper", async () => {
    const { units } = await army(selection("Heralds", {}, lord("Herald", { number: 2, points: 100 }), lord("Seer")));
    expect(units.map(({ name, points }) => [name, points])).toEqual([
      ["Herald", 50],
      ["Herald", 50],
      ["Seer", 50],
    ]);
  });

  it("lists an army's own rules on every unit, and applies none", async () => {
    const [unit] = (await army(selection("Legion", {}, rules("Rage")), squad(troopers(5)))).units;
    expect([unit.rules, unit.unmodelled]).toEqual([[], ["Rage (army rule)"]]);
  });

  it("is read in format 1.15, and named after its file", async () => {
    const cells = Object.entries({ WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 2, A: 1, LD: 10, Save: "3+" });
    const text = `<roster battleScribeVersion="1.15" name="New Roster" points="175.0" gameSystemId="${SEVENTH}"><forces>
      <force catalogueName="Necrons: Codex"><categories><category name="Troops"><selections>
      <selection name="Immortals" customName="The Old Guard" number="10" points="170.0" type="upgrade"><profiles><profile name="Immortal">
      <characteristics>${cells.map(([name, value]) => `<characteristic name="${name}" value="${value}"/>`).join("")}</characteristics>
      </profile></profiles></selection></selections></category></categories></force></forces></roster>`;
    expect((await readRoster(file("lists/Dynasty.ros", text))).army()).toMatchObject({
      name: "Dynasty",
      points: 175,
      units: [{ name: "The Old Guard", points: 170, faction: "Necrons", models: [{ count: 10, profile: { ld: 10 } }] }],
      skipped: [{ name: "Unaccounted points", points: 5 }],
    });
  });

  it("accounts for every point, and its YAML runs, whatever the shape of its selections", async () => {
    const contents = fc.subarray(
      [
        stats("Trooper"),
        stats("Leader", LEADER),
        hull("Tank"),
        weapon("Axe", "-|+1|2|Melee"),
        rule("Independent Character"),
      ],
      { maxLength: 2 },
    );
    const { tree } = fc.letrec((tie) => ({
      tree: fc
        .tuple(
          fc.constantFrom("Squad", "Trooper", "Upgrade to Leader", "Formation: Host", "Icon", "a: #b", "2x Drone"),
          fc.record({
            number: fc.integer({ min: 1, max: 3 }),
            points: fc.nat(30),
            type: fc.constantFrom("unit", "model", "upgrade"),
          }),
          contents,
          fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 3 })),
        )
        .map(([name, more, own, children]) => ({
          xml: selection(
            name,
            more,
            own,
            children.map(({ xml }) => xml),
          ),
          points: children.reduce((total, child) => total + child.points, more.points),
        })),
    }));
    const holds = async ({ xml, points }) => {
      const imported = await army(xml);
      const parts = [...imported.units, ...imported.skipped];
      expect(parts.reduce((total, part) => total + part.points, 0)).toBeCloseTo(points, 3);
      if (imported.units.length === 0 || imported.units.length > 24) return;
      const scenario = parseScenario(`kind: combat\ndefender: Conscripts\nattacker:\n${armyYaml(imported)}`);
      expect(scenario.attacker).toEqual(imported.units);
    };
    await fc.assert(fc.asyncProperty(tree, holds), { seed: 1, numRuns: 300 });
  }, 60_000);
});

describe("a scenario that names a roster", async () => {
  const named = (name, ...parts) => selection(name, { type: "unit" }, parts);
  const source = await roster(
    named("Guards", troopers(5), tower),
    named("Guards", troopers(8), rule("Grudge")),
    named("Scouts", troopers(4)),
    named("Scouts", troopers(4)),
  );
  const warnings = [];
  const side = (text) =>
    parseScenario(`kind: combat\ndefender: Conscripts\nattacker: ${text}`, {
      sources: { rosters: new Map([["army.ros", source]]) },
      onWarning: ({ message }) => warnings.push(message),
    }).attacker;

  it("takes it whole as a side, and says what is left out", () => {
    const units = side("{roster: army.ros, frontage: 3}");
    expect(units.map(({ name, frontage }) => `${name} ${frontage}`)).toEqual([
      "Guards (1) 3",
      "Guards (2) 3",
      "Scouts (1) 3",
      "Scouts (2) 3",
    ]);
    expect(units[0].notes).toContain("Left out of army: Tower.");
    expect(warnings).toContainEqual(expect.stringContaining("Tower (40 points) is left out"));
  });

  it("takes one unit, by its number where namesakes differ", () => {
    expect(side("{roster: army.ros, unit: scouts}")[0].points).toBe(40);
    expect(side("{roster: army.ros, unit: Guards 2, effects: {Grudge: Hatred}}")[0]).toMatchObject({
      points: 80,
      rules: ["Hatred"],
    });
    expect(side("{roster: army.ros, unit: Scouts, models: 2, profile: {t: 5}}")[0]).toMatchObject({
      points: 20,
      models: [{ count: 2, profile: { t: 5 } }],
    });
  });

  it.each([
    ["{roster: army.ros, unit: Guards}", '"Guards" could be "Guards (1)" or "Guards (2)"'],
    ["{roster: army.ros, unit: Scots}", 'The roster has "Guards (1)"'],
    ["{roster: army.ros, unit: Tower}", "Tower cannot be used: it is a building"],
    ["{roster: army.ros, unit: Scouts, upgrades: Icon}", "has the upgrades in the roster"],
    ["{roster: army.ros, models: 5}", "this is a whole roster"],
    ["{roster: army.ros, effects: {Grudg: Hatred}}", 'nothing in this roster is named "Grudg". Did you mean "Grudge"?'],
    ["{roster: other.ros}", "this roster has not been read"],
    ["{unit: Bloodletters, effects: {Hellblade: Shred}}", "library unit"],
  ])("refuses %s", (text, message) => {
    expect(() => side(text)).toThrow(message);
  });

  it("names a blank characteristic, and takes one from the scenario", async () => {
    const blank = await readRoster(
      file("a.ros", rosterXml([selection("Seer", {}, stats("Seer", "Infantry|4|4|4||1|4|1|8|3+"))])),
    );
    const read = (more) =>
      parseScenario(`{kind: combat, defender: Conscripts, attacker: {roster: a.ros, unit: Seer${more}}}`, {
        sources: { rosters: new Map([["a.ros", blank]]) },
      });
    expect(() => read("")).toThrow("no Toughness (T) for Seer");
    expect(read(", profile: {t: 3}").attacker[0].models[0].profile.t).toBe(3);
  });
});
