import { describe, expect, it } from "vitest";
import {
  army,
  built,
  catalogues,
  category,
  entry,
  group,
  hold,
  hull,
  LEADER,
  makeup,
  names,
  rule,
  rules,
  selection,
  soldier,
  stats,
  walker,
  weapon,
} from "./xml.js";

const cannon = (number = 1, name = "Cannon") => selection(name, { number }, weapon("Cannon", '48"|7|4|Heavy 2'));
const tank = (more = {}, ...things) => selection("Tank", { type: "model", points: 35, ...more }, hull("Tank"), things);
const carrier = selection("Carrier", { points: 35 }, hull("Carrier", "4|11|11|10|3|Vehicle (Tank, Transport)"));
const troopers = selection("Troopers", { number: 5, points: 50 }, stats("Trooper"));
const rider = (...things) =>
  selection("Lord", { type: "model", points: 50 }, stats("Lord", LEADER), rule("Independent Character"), things);
const chariot = (...things) =>
  selection("Car", { points: 40 }, hull("Car", "2|12|11|10|3|Chariot, Open-Topped"), things);
const only = async (...selections) => {
  const { units, skipped } = await army(...selections);
  expect([units.length, skipped]).toEqual([1, []]);
  return units[0];
};

describe("a vehicle", () => {
  it.each([
    ["Tank, Heavy", "Vehicle", ["Heavy", "Tank"]],
    ["Vehicle (Skimmer, Fast, Open-Topped)", "Vehicle", ["Open-topped", "Skimmer", "Fast"]],
    ["Flyer, Hover, Transport", "Flyer", ["Hover"]],
    ["Vehicle (Super-Heavy Tank)", "Super-heavy Vehicle", ["Tank"]],
    ["Super-heavy Flyer", "Super-heavy Flyer", []],
    ["Immobile", "Vehicle", ["Immobilised"]],
  ])("of the type %s is a %s", async (typed, type, rules) => {
    expect(await only(selection("Engine", {}, hull("Engine", `3|14|13|10|4|${typed}`)))).toMatchObject({
      rules,
      models: [{ type, profile: { bs: 3, front: 14, side: 13, rear: 10, hp: 4 } }],
    });
  });

  it("has every gun that was selected", async () => {
    const { models } = await only(tank({}, cannon(2), cannon(1, "Two Cannons")));
    expect(names(models[0].ranged)).toEqual(Array(4).fill("Cannon"));
  });

  it.each([
    [hold("Tank (Transport)", "10. No Bulky|2. Top hatch"), 10, 2],
    [hold("Tank (Transport)", "1 Dreadnought of any type|None"), undefined, undefined],
    [rule("Transport (12)"), 12, undefined],
    [rule("Transport Capacity", "The Tank may transport 57 models."), 57, undefined],
  ])("carries what its file says, case %#", async (line, ...expected) => {
    const { capacity, firePoints, unmodelled } = await only(tank({}, line));
    expect([capacity, firePoints, unmodelled]).toEqual([...expected, []]);
  });

  it("is one of a squadron, with its share of the guns", async () => {
    const unit = await only(selection("Tanks", { type: "unit" }, tank({ number: 3, points: 105 }, cannon(3))));
    expect([makeup(unit), names(unit.models[0].ranged), unit.points]).toEqual([["3 Tank"], ["Cannon"], 105]);
  });

  it("is a unit of its own in a formation", async () => {
    const { units } = await army(
      selection("Formation: Wedge", {}, rules("Tank Hunters"), tank({ number: 2, points: 70 })),
    );
    expect(units).toMatchObject(Array(2).fill({ points: 35, rules: ["Tank", "Tank Hunters"] }));
  });

  it.each([
    ["a squad", troopers],
    ["a Walker", selection("Strider", { type: "model", points: 50 }, walker("Strider"))],
  ])("that is the transport of %s is a unit of its own", async (_, passengers) => {
    const { units } = await army(selection("Squad", { type: "unit" }, category("Elites"), passengers, carrier));
    expect(units.map(({ slot, points }) => [slot, points])).toEqual([
      ["Elites", 50],
      ["Dedicated Transport", 35],
    ]);
  });

  it.each([
    ["under", chariot(rider())],
    ["over", rider(chariot())],
  ])("that is a Chariot has its rider's line, with the rider %s it", async (_, both) => {
    expect(await only(both)).toMatchObject({
      points: 90,
      rules: ["Open-topped"],
      unmodelled: [],
      models: [
        { count: 1, type: "Chariot", character: true, profile: { ws: 4, bs: 4, w: 1, sv: "3+", front: 12, hp: 3 } },
      ],
    });
  });

  it("has its commander's BS, and not his pistol", async () => {
    const pistol = selection("Pistol", { points: 5 }, weapon("Pistol", '12"|4|5|Pistol'));
    const ace = selection("Ace", { points: 50 }, stats("Ace", "Infantry (Character)|4|5|4|4|1|4|2|9|3+"), pistol);
    expect(await only(tank({}, ace))).toMatchObject({ points: 90, models: [{ profile: { bs: 5 }, ranged: [] }] });
  });

  it("in a catalogue's squadron grows in number, and keeps the squadron's rules when it is named alone", async () => {
    const member = (name, points) => entry(name, { type: "model", points }, hull(name));
    const source = await catalogues(
      entry(
        "Hound Squadron",
        { type: "unit" },
        rule("Outflank"),
        group("Tanks", { min: 1, max: 3, byDefault: "Hound" }, member("Hound", 100), member("Wolf", 110)),
      ),
    );
    expect(source.names()).toEqual(["Hound Squadron"]);
    expect(built(source, "Hound", { models: 3 }).unit).toMatchObject({ points: 300, models: [{ count: 3 }] });
    expect(built(source, "Wolf").unit).toMatchObject({ points: 110, rules: ["Tank", "Outflank"] });
  });
});

describe("what a unit has bought", () => {
  const reward = (tier, number = 1) => selection(`D6 ${tier} Daemonic Reward`, { number, points: 10 * number });

  it("is rolled, if it is a Daemonic Reward", async () => {
    expect(await soldier(reward("Greater", 2), reward("Lesser"))).toMatchObject({
      unmodelled: [],
      models: [{ rewards: ["Greater", "Greater", "Lesser"] }],
    });
  });

  it("goes to the champion alone, if it is a reward that the file lists under the unit", async () => {
    const champion = selection("Champion", { points: 15 }, stats("Champion", LEADER));
    const { models } = await only(selection("Squad", { type: "unit" }, troopers, champion, reward("Lesser")));
    expect(models.map(({ rewards }) => rewards)).toEqual([undefined, ["Lesser"]]);
  });

  it("includes a psyker's tables, and the powers that it always knows", async () => {
    expect(
      await soldier(rules("Psyker (Mastery Level 2)", "Psychic Discipline: Biomancy", "Iron Arm", "3 - Life Leech")),
    ).toMatchObject({
      rules: ["Biomancy Discipline"],
      unmodelled: [],
      models: [{ masteryLevel: 2, powers: ["Iron Arm"], disciplines: ["Biomancy"] }],
    });
  });
});

describe("a rule that can do nothing in this unit is not listed:", () => {
  it.each([
    [2, []],
    [3, ["Killshot"]],
  ])("that of a full squadron, with %i vehicles", async (number, unmodelled) => {
    expect(await only(selection("Tanks", { type: "unit" }, tank({ number }, rule("Killshot"))))).toMatchObject({
      unmodelled,
    });
  });

  it.each([
    [", Barrage", []],
    ["", ["Mortar (minimum range)"]],
  ])("the minimum range of 'Heavy 1%s'", async (more, unmodelled) => {
    expect(await only(tank({}, weapon("Mortar", `12-48"|4|6|Heavy 1${more}`)))).toMatchObject({ unmodelled });
  });

  it("a Warlord trait, unless the catalogue's unit is made the Warlord", async () => {
    const source = await catalogues(
      entry(
        "Lord",
        { type: "model", points: 50 },
        stats("Lord", LEADER),
        rule("Warlord Trait: Grudge"),
        entry("Warlord", { max: 1 }),
      ),
    );
    expect(built(source, "Lord").unit).toMatchObject({
      unmodelled: [],
      notes: expect.arrayContaining([expect.stringContaining("Grudge")]),
    });
    expect(built(source, "Lord", { upgrades: ["Warlord"] }).unit.unmodelled).toEqual(["Grudge"]);
  });
});
