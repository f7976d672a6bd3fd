import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  army,
  built,
  catalogues,
  entry,
  group,
  LEADER,
  LINE,
  makeup,
  modifier,
  names,
  per,
  rule,
  rules,
  selection,
  soldier,
  stats,
  wargear,
  weapon,
} from "./xml.js";

const PROFILES = {
  Rifle: "24|4|5|Rapid Fire",
  Melter: "12|8|1|Assault 1",
  Lance: "36|8|2|Heavy 1",
  Pistol: "12|4|5|Pistol",
  Club: "-|+2|4|Melee",
  Claw: "-|User|3|Melee, Shred, Specialist Weapon",
  Fist: "-|x2|2|Melee, Specialist Weapon, Unwieldy",
};
const WEAPONS = Object.keys(PROFILES);
const profileOf = (name) => weapon(name, PROFILES[name]);
const item = (name, more = {}, title = name) => selection(title, more, profileOf(name));
const troopers = (number, ...things) =>
  selection("Trooper", { type: "model", number, points: 10 * number }, stats("Trooper"), things);
const leader = (...things) => selection("Leader", { type: "model", points: 20 }, stats("Leader", LEADER), things);
const squad = async (...parts) => (await army(selection("Squad", { type: "unit" }, parts))).units[0];

const weaponsOf = ({ melee, ranged }) => [...names(melee).filter((name) => name !== "Pistol"), ...names(ranged)];
const loadouts = (unit) => unit.models.map((models) => `${models.count} ${weaponsOf(models).join("+")}`);

/** How many of each weapon the unit's models carry in all. */
function carried(unit) {
  const totals = {};
  for (const models of unit.models)
    for (const name of weaponsOf(models)) totals[name] = (totals[name] ?? 0) + models.count;
  return totals;
}

describe("wargear is conserved", () => {
  it("in a roster, wherever and however often it is selected", async () => {
    const items = fc.array(
      fc.record({
        name: fc.constantFrom(...WEAPONS),
        prefix: fc.constantFrom("", "", "Pair of ", "Two ", "2x "),
        share: fc.double({ min: 0.01, max: 2, noNaN: true }),
        entryGroupId: fc.constantFrom(undefined, "left", "right"),
      }),
      { maxLength: 3 },
    );
    const shape = fc.record({
      sizes: fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 2 }),
      isLed: fc.boolean(),
      lists: fc.tuple(items, items, items, items),
    });
    const holds = async ({ sizes, isLed, lists }) => {
      const selected = {};
      const select = (list, models) =>
        list.map(({ name, prefix, share, entryGroupId }) => {
          const number = Math.ceil(share * models);
          selected[name] = (selected[name] ?? 0) + number * (prefix ? 2 : 1);
          return item(name, { number, points: 5 * number, entryGroupId }, prefix + name);
        });
      const size = sizes.reduce((a, b) => a + b, Number(isLed));
      const unit = await squad(
        sizes.map((number, at) => troopers(number, select(lists[at], number))),
        isLed ? leader(select(lists[2], 1)) : [],
        select(lists[3], size),
      );
      expect(carried(unit)).toEqual(selected);
      expect(unit.models.reduce((total, { count }) => total + count, 0)).toBe(size);
    };
    await fc.assert(fc.asyncProperty(shape, holds), { seed: 1, numRuns: 200 });
  });

  const forEach = ["minSelections", "maxSelections"].map((id) =>
    modifier("increment", id, 1, per(1, "Trooper", "Squad")),
  );
  const trooper = (...things) =>
    entry("Trooper", { type: "model", points: 10, min: 3, max: 12 }, stats("Trooper"), things);
  /** The ways in which catalogues give each model one weapon from a choice. */
  const LAYOUTS = {
    "under each model": (basic, options) => trooper(group("Hand", { min: 1, max: 1, byDefault: basic }, options)),
    "under each model, with limits for them all": (basic, options) =>
      trooper(group("Hand", { min: 0, max: 0, byDefault: basic }, forEach, options)),
    "in a pool beside the models": (basic, options) => [
      trooper(),
      group("Hand", { min: 0, max: 0, byDefault: basic }, forEach, options),
    ],
  };

  it.each(Object.keys(LAYOUTS))("in a catalogue whose weapons are %s", async (layout) => {
    const shape = fc.record({
      weapons: fc.shuffledSubarray(WEAPONS, { minLength: 3, maxLength: 3 }),
      models: fc.integer({ min: 4, max: 12 }),
      counts: fc.tuple(fc.nat(2), fc.nat(2)),
    });
    const holds = async ({ weapons: [basic, ...special], models, counts }) => {
      const options = [basic, ...special].map((name) =>
        entry(name, { points: name === basic ? 0 : 7 }, profileOf(name)),
      );
      const source = await catalogues(entry("Squad", { type: "unit" }, LAYOUTS[layout](basic, options)));
      const upgrades = special.map((name, at) => ({ name, count: counts[at] })).filter(({ count }) => count > 0);
      const { unit } = built(source, "Squad", { models, upgrades });
      const taken = counts[0] + counts[1];
      const wanted = [...upgrades, { name: basic, count: models - taken }].filter(({ count }) => count > 0);
      expect(carried(unit)).toEqual(Object.fromEntries(wanted.map(({ name, count }) => [name, count])));
      expect(unit.models.map((each) => weaponsOf(each).length)).toEqual(unit.models.map(() => 1));
      expect(unit.points).toBe(10 * models + 7 * taken);
    };
    await fc.assert(fc.asyncProperty(shape, holds), { seed: 1, numRuns: 25 });
  });
});

describe("a unit's weapons", () => {
  it("go to one model where one pair was selected", async () => {
    const unit = await squad(
      troopers(5),
      item("Claw", { points: 15 }, "Pair of Claws"),
      item("Fist", { number: 4, points: 40 }),
    );
    expect(loadouts(unit)).toEqual(["4 Fist", "1 Claw+Claw"]);
  });

  it("pass over a leader who has his own", async () => {
    const unit = await squad(
      troopers(4),
      leader(item("Rifle"), item("Club")),
      item("Rifle", { number: 4 }),
      item("Club", { number: 4 }),
    );
    expect(loadouts(unit)).toEqual(["4 Club+Rifle", "1 Club+Rifle"]);
  });

  it("pass over any model that has its own, though it is no character", async () => {
    const elder = selection("Elder", { type: "model", points: 30 }, stats("Elder"), item("Club"));
    expect(loadouts(await squad(troopers(4), elder, item("Club", { number: 4 })))).toEqual(["4 Club", "1 Club"]);
  });

  it("reach a leader who has none", async () => {
    expect(loadouts(await squad(troopers(4), leader(), item("Fist", { number: 4 }), item("Club")))).toEqual([
      "4 Fist",
      "1 Club",
    ]);
  });

  it("give one paid gun to one trooper, though the others have none", async () => {
    const unit = await squad(troopers(9, item("Club")), leader(item("Pistol")), item("Melter", { points: 10 }));
    expect(loadouts(unit)).toEqual(["8 Club", "1 Club+Melter", "1 Pistol"]);
  });

  it("lose the one that an option replaces", async () => {
    const unit = await squad(troopers(3, item("Pistol")), item("Rifle", { points: 1 }, "Replace Pistol with Rifle"));
    expect(loadouts(unit)).toEqual(["2 Pistol", "1 Rifle"]);
  });

  it("include an artillery piece's, which one of its crew fires", async () => {
    const gun = selection(
      "Carriage",
      { type: "model", points: 30 },
      stats("Carriage", "Artillery|-|-|-|7|2|-|-|-|3+"),
      item("Lance"),
      troopers(2),
    );
    expect(loadouts(await squad(gun))).toEqual(["1 ", "1 Lance"]);
  });

  it("stay with a sergeant whose veteran's stat line hides his own", async () => {
    const sergeant = selection(
      "Sergeant",
      { points: 21 },
      item("Club"),
      selection("Veteran", { points: 10 }, stats("Veteran", LEADER)),
    );
    expect(
      loadouts(
        await squad(
          sergeant,
          selection("Biker", { number: 2, points: 42 }, stats("Biker"), item("Rifle", { number: 2 })),
        ),
      ),
    ).toEqual(["2 Rifle", "1 Club"]);
  });

  it("stay with troopers whose unit's own cost pays for a cheap leader", async () => {
    const veteran = selection("Veteran", { type: "model", points: 5 }, stats("Veteran", LEADER), item("Club"));
    const { units } = await army(
      selection("Squad", { type: "unit", points: 10 }, troopers(4, item("Club", { number: 4 })), veteran),
    );
    expect(loadouts(units[0])).toEqual(["4 Club", "1 Club"]);
  });

  it("stay with big models that have a cheap handler", async () => {
    const robots = selection(
      "Robot",
      { type: "model", number: 2, points: 240 },
      stats("Robot", "Monstrous Creature|3|3|6|7|3|2|2|10|3+"),
      item("Fist", { number: 2 }),
    );
    const unit = await squad(robots, leader(item("Pistol")));
    expect([makeup(unit), loadouts(unit)]).toEqual([
      ["2 Robot", "1 Leader"],
      ["2 Fist", "1 Pistol"],
    ]);
  });
});

describe("a model's weapons", () => {
  const modes = async (...things) =>
    (await soldier(things)).models[0].ranged.map(({ name, mode }) => (mode ? `or ${name}` : name));

  it.each([
    ["Claw", "Twin Claws", 1, 2],
    ["Claw", "2 Claws", 1, 2],
    ["Claw", "Claw (x2)", 1, 2],
    ["Claw", "Lightning Claws", 1, 2],
    ["Claw", "Lightning Claws", 2, 2],
    ["Lance", "5x Lances", 1, 5],
    ["Lance", "Brace of Lances", 1, 2],
    ["Claw", "Matched Pair of Claws", 1, 2],
    ["Lance", "Lance", 2, 2],
    ["Lance", "Two Twin-linked Lances", 1, 2],
    ["Lance", "Twin-linked Lances", 1, 1],
    ["Lance", "Lance", 4, 4],
  ])("%s, selected as '%s' × %i, are %i", async (name, title, number, copies) => {
    expect(carried(await soldier(item(name, { number }, title)))).toEqual({ [name]: copies });
  });

  it("are one gun where an entry has several modes, and two where it names two", async () => {
    const both = [profileOf("Rifle"), profileOf("Melter")];
    expect(await modes(selection("Launcher", {}, both))).toEqual(["Melter", "or Rifle"]);
    expect(await modes(selection("Rifle and Melter", {}, both))).toEqual(["Melter", "Rifle"]);
    expect(await modes(selection("Launcher", { number: 2 }, both))).toEqual([
      "Melter",
      "or Rifle",
      "Melter",
      "or Rifle",
    ]);
    expect(await modes(item("Rifle"), selection("Hot Rounds", {}, weapon("Hot Round", "24|5|3|Rapid Fire")))).toEqual([
      "Hot Round",
      "or Rifle",
    ]);
  });

  it("have the library's profile where the file gives only a name", async () => {
    const unit = await soldier(selection("Power Weapon"), selection("Twin-linked Boltgun"));
    expect(unit.models[0]).toMatchObject({ melee: [{ ap: 3 }], ranged: [{ s: 4, rules: ["Twin-linked"] }] });
  });

  it("fire a combi-weapon's second barrel once", async () => {
    const unit = await soldier(selection("Combi-melter", {}, weapon("Boltgun", PROFILES.Rifle), profileOf("Melter")));
    expect(unit.models[0].ranged.map((gun) => gun.rules)).toEqual([["One Use Only"], []]);
  });

  it.each([
    ["in its Type", [weapon("Mace (Smite)", "-|x2|2|Melee, only one attack")]],
    ["in a rule", [weapon("Crush", "-|10|1|Melee"), rule("Crush", "It can instead make a single Crush attack.")]],
    ["for the charge", [weapon("Mace (Charge)", "-|x2|2|Melee")]],
  ])("do not strike with a mode that is limited %s", async (_, limited) => {
    const unit = await soldier(selection("Mace", {}, weapon("Mace (Normal)", "-|+2|3|Melee"), limited));
    expect(names(unit.models[0].melee)).toEqual(["Mace (Normal)"]);
  });

  it("leave a model its own Poisoned beside its gun's", async () => {
    const unit = await soldier(weapon("Spit", "24|-|3|Heavy 1, Poisoned (4+)"), rule("Poisoned (4+)"));
    expect([unit.rules, unit.models[0].ranged[0].rules]).toEqual([["Poisoned (4+)"], ["Poisoned (4+)"]]);
  });
});

describe("wargear that is not a weapon", () => {
  it.each([
    ["Holy Banner: The unit has Feel No Pain", rule("Feel No Pain")],
    ["As long as the bearer is alive, all models in her unit have the Feel No Pain special rule.", []],
    ["The unit gains Feel No Pain and may re-roll charges", rule("Feel No Pain")],
    ["Every model of the squad benefits from Feel No Pain", rule("Feel No Pain")],
  ])("covers the unit where it says '%s'", async (text, linked) => {
    const unit = await squad(
      troopers(5),
      selection("Banner of Ease", { points: 15 }, wargear("Banner of Ease", text), linked),
    );
    expect(unit.rules).toEqual(["Feel No Pain"]);
  });

  it("gives the bearer alone what a later sentence gives the bearer", async () => {
    const unit = await squad(
      troopers(5),
      leader(
        selection(
          "Stone",
          {},
          wargear("Stone", "The bearer, and his unit, have Fleet. In addition, the bearer has Rage."),
        ),
      ),
    );
    expect([unit.rules, unit.models.map((each) => each.rules)]).toEqual([["Fleet"], [[], ["Rage"]]]);
  });

  it.each([
    [[rule("Psyker")], 1],
    [[rule("Psyker"), selection("Mastery 3")], 3],
    [[rule("Psyker: ML2")], 2],
    [[rule("Psyker"), selection("Additional Mastery Level", { number: 2 })], 3],
    [[rule("Familiar", "It makes its master a Psyker (Mastery Level 2).")], 2],
    [[rule("Brotherhood of Psykers [ML 2]")], 2],
    [[rule("Preferred Enemy (Psykers)")], 0],
  ])("makes a psyker of the level stated (%#)", async (things, level) => {
    expect((await soldier(things)).models[0].masteryLevel).toBe(level);
  });

  it.each([
    ["3+", [], "6+"],
    ["2+/5++", [], "4+"],
    ["3+", rules("Daemon"), "4+"],
    ["3+", [selection("Sigil of Corruption")], "3+"],
    ["3+/4++", [selection("Aura of Dark Glory")], "4+"],
  ])("improves the Save %s once for the Mark of Tzeentch (%#)", async (save, things, inv) => {
    const unit = await soldier(stats("Soldier", LINE.replace("3+", save)), selection("Mark of Tzeentch"), things);
    expect([unit.models[0].profile.inv, unit.unmodelled]).toEqual([inv, []]);
  });

  it("does not list a mark that the stat line shows", async () => {
    const unit = await soldier(
      stats("Soldier", "Infantry|4|4|4|5|1|4|1|8|3+"),
      selection("Mark of Nurgle", {}, wargear("Mark of Nurgle", "+1 Toughness")),
    );
    expect([unit.models[0].profile.t, unit.unmodelled]).toEqual([5, []]);
  });
});

describe("a catalogue's model", () => {
  const free = (name) => entry(name, {}, profileOf(name));
  const fist = entry("Fist", { points: 25 }, profileOf("Fist"));
  const lord = async (upgrades, ...options) =>
    built(await catalogues(entry("Lord", { points: 60 }, stats("Lord", LEADER), options)), "Lord", { upgrades });

  it.each([
    ["a group of two with no default", group("Hands", { min: 2, max: 2 }, free("Club"), free("Pistol"), fist)],
    [
      "optional groups",
      group(
        "Hands",
        { max: 2 },
        group("Left", { byDefault: "Club" }, free("Club"), fist),
        group("Right", { byDefault: "Pistol" }, free("Pistol")),
      ),
    ],
  ])("has one weapon of each kind from %s, and keeps the pistol", async (_, hands) => {
    expect(loadouts((await lord([], hands)).unit)).toEqual(["1 Club+Pistol"]);
    expect(loadouts((await lord(["Fist"], hands)).unit)).toEqual(["1 Fist+Pistol"]);
  });

  it("is listed, and the bike that holds its stat line is not", async () => {
    const forms = [
      ["On Foot", 0],
      ["Jump Pack", 15],
      ["Bike", 20],
    ].map(([name, points]) => entry(name, { points }, stats("Lord", LEADER)));
    const source = await catalogues(
      entry("Lord", { type: "model", points: 90 }, group("Type", { min: 1, max: 1, byDefault: "On Foot" }, forms)),
    );
    expect(source.names()).toEqual(["Lord"]);
  });

  it("comes with a warning if the file gives it no weapon", async () => {
    expect((await lord([], fist)).warnings).toEqual([expect.stringContaining("the file gives no weapon to Lord")]);
  });
});

describe("the price of an upgrade", async () => {
  const source = await catalogues(
    entry(
      "Mob",
      { type: "unit" },
      entry(
        "Boy",
        { type: "model", points: 6, min: 10, max: 30 },
        stats("Boy"),
        entry("Armour", { points: 4, max: 1 }),
      ),
      entry(
        "Boss",
        { type: "model", points: 16, max: 1 },
        stats("Boss", LEADER),
        entry("Fist", { points: 25, max: 1 }, profileOf("Fist")),
      ),
      entry("Paint", { max: 1 }, modifier("increment", "points", 1, per(1, "model", "Mob"))),
    ),
  );

  it.each([
    [[], { Boss: 10, Paint: 20, Armour: 80, Fist: 35 }],
    [[{ name: "Boss" }], { Boss: 10, Paint: 20, Armour: 76, Fist: 25 }],
  ])("is what it adds to 20 models beside %j", (upgrades, prices) => {
    const listed = source.upgrades("Mob", { models: 20, upgrades });
    expect(Object.fromEntries(listed.map(({ name, points }) => [name, points]))).toEqual(prices);
  });
});
