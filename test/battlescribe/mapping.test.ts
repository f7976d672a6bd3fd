import { describe, expect, it } from "vitest";
import { modelOf } from "../../src/rules/state/model.js";
import { army, LINE, names, roster, rule, rules, selection, soldier, stats, wargear, weapon } from "./xml.js";

const item = (name, ...things) => selection(name, {}, things);
const withCell = (index, value) => stats("Soldier", LINE.split("|").with(index, value).join("|"));
const armed = async (values, name = "Arm") => {
  const unit = await soldier(item(name, weapon("Arm", values)));
  return { ...unit, weapon: unit.models[0].ranged[0] ?? unit.models[0].melee[0] };
};

describe("a stat line", () => {
  it.each([
    ["3+", "3+", undefined],
    ["2", "2+", undefined],
    ["-", undefined, undefined],
    ["5+/4++", "5+", "4+"],
    ["3+ / 4++", "3+", "4+"],
    ["-/5++", undefined, "5+"],
    ["4++", undefined, "4+"],
    ["2+/4", "2+", "4+"],
    ["3+ , 4++", "3+", "4+"],
    ["6+/4++*", "6+", "4+"],
    ["2+/5++ /3++", "2+", "3+"],
    ["4+ (cover 4+)", "4+", undefined],
    ["(cover 4+)", undefined, undefined],
  ])("has the Save %s as %s and %s", async (text, sv, inv) => {
    const { profile } = (await soldier(withCell(9, text))).models[0];
    expect([profile.sv, profile.inv]).toEqual([sv, inv]);
  });

  it.each([
    ["Infanty (ch)", "Infantry", true],
    ["Jet Pack Monsterous Creature", "Jet Pack Monstrous Creature", false],
    ["Gargantuan creature", "Gargantuan Creature", false],
    ["Beasts", "Beast", false],
    ["Flying Monsterous Creature (Character", "Flying Monstrous Creature", true],
    ["Jump, Infantry", "Jump Infantry", false],
    ["Jetpack Infantry", "Jet Pack Infantry", false],
    ["Bike (Eldar Jetbike)", "Jetbike", false],
  ])("has the type %s as %s", async (text, type, character) => {
    expect((await soldier(withCell(0, text))).models[0]).toMatchObject({ type, character });
  });

  it("keeps random Attacks, and says how it read an odd number", async () => {
    expect((await soldier(withCell(7, "D6+2"))).models[0].profile.a).toBe("D6+2");
    expect((await soldier(withCell(3, "4(5)"))).notes).toContain('Soldier: Strength "4(5)" is read as 4.');
  });

  it.each(["", "-", "*", "D6"])("is never guessed where Toughness is '%s'", async (text) => {
    const { units, skipped } = await army(selection("Soldier", { points: 5 }, withCell(4, text)));
    expect(units).toEqual([]);
    expect(skipped).toMatchObject([{ points: 5, why: expect.stringContaining("no Toughness (T) for Soldier") }]);
  });
});

describe("a weapon", () => {
  it.each([
    ["-|+ 2|AP2|Meele, Unwieldly", { s: "user+2", ap: 2, rules: ["Unwieldy"] }],
    ["Melee|2x|-|Melee. Posioned (2+)", { s: "x2", rules: ["Poisoned (2+)"] }],
    ["-|x2 (Max 10)|2|Melee  Two-Handed", { s: "x2", rules: ["Two-Handed"] }],
    ["-|D|1|Melee", { s: 10, rules: ["Destroyer"] }],
    ["24|4|5|Rapic Fire", { range: 24, type: "Rapid Fire" }],
    ["12'|S|-|Assault1, No Cover Sv", { range: 12, s: "user", type: "Assault 1", rules: ["Ignores Cover"] }],
    ["12|3|-|Pistol 1", { type: "Pistol" }],
    ['36"|X|6|Heavy D3+2, Sniper', { s: 1, type: "Heavy D3+2", rules: ["Sniper"] }],
    ['24"|8|3|Ordinance 1, 5" Blast', { type: "Ordnance 1", rules: ["Large Blast"] }],
    ['12"|8|1|Assault 1, One Shot', { rules: ["One Use Only"] }],
    ['24"|2D6|2|Heavy 1', { s: "2D6" }],
    ['24"|4|5|3x Rapid Fire', { type: "Rapid Fire 3" }],
    ['72"|9|2|Primary Weapon 1, 10" Blast', { type: "Heavy 1", rules: ["Apocalyptic Blast", "Primary Weapon"] }],
    ["Hellstorm|7|3|Heavy 1", { range: 16, rules: ["Hellstorm", "Template"] }],
    ['36"|-|-|Heavy 1, Target Acquired', { rules: ["Markerlight"] }],
    ['24"|5|2|Salvo 2/3', { type: "Salvo 2/3" }],
    ["Template|4|5|Assault 1", { range: 8, rules: ["Template"] }],
  ])("%s is read", async (values, expected) => {
    expect((await armed(values)).weapon).toMatchObject(expected);
  });

  it.each([
    ['24"|4+N|2|Heavy 1', "Arm (weapon)"],
    ['24"|4|5|Assault X', "Arm (weapon)"],
    ["-|7|2|Bomb 1, Blast", "Arm (weapon)"],
    ["-|5|2|Melee", "Arm"],
  ])("%s is listed and not used", async (values, listed) => {
    expect(await armed(values)).toMatchObject({ weapon: undefined, unmodelled: [listed] });
  });

  it("with two modes has the one that always applies, and lists the other", async () => {
    expect(await armed("-|+1/User|3/4*|Melee")).toMatchObject({
      weapon: { s: "user", ap: 4 },
      unmodelled: ["Arm (its other modes)"],
    });
  });

  it("is Twin-linked or a pair by its entry's name alone", async () => {
    expect((await armed("24|4|5|Assault 2", "Twin-linked Arm")).weapon.rules).toEqual(["Twin-linked"]);
    expect(names((await armed("-|User|3|Melee", "Two Arms")).models[0].melee)).toEqual(["Arm", "Arm"]);
  });

  it("keeps its rules, which are linked beside it too", async () => {
    const unit = await soldier(weapon("Axe", "-|User|2|Melee, Fleshbane"), rules("Fleshbane", "Rage"));
    expect([unit.rules, unit.models[0].melee[0].rules]).toEqual([["Rage"], ["Fleshbane"]]);
  });

  it("comes first if it is the best, and a pistol is a second melee weapon", async () => {
    const things = [
      weapon("Pistol", "12|4|5|Pistol"),
      weapon("Fist", "-|x2|2|Melee"),
      weapon("Rifle", "24|4|5|Rapid Fire"),
    ];
    const [{ melee, ranged }] = (await soldier(things.map((each) => item("Gear", each)))).models;
    expect([names(melee), names(ranged)]).toEqual([
      ["Fist", "Pistol"],
      ["Rifle", "Pistol"],
    ]);
  });

  it("is not made of grenades", async () => {
    const unit = await soldier(
      item("Grenades", weapon("Frag Grenades", "8|3|-|Assault 1, Blast"), weapon("Krak grenade (melee)", "-|6|4|-")),
    );
    expect(unit.models[0]).toMatchObject({ melee: [], ranged: [] });
    expect([...unit.rules, ...unit.unmodelled]).toEqual(["Assault Grenades", "Krak Grenades"]);
  });
});

describe("rules and wargear", () => {
  const inv = (unit) => modelOf(unit, unit.models[0]).defence.invulnerable;

  it("give a god's Daemons their save, and Hatred of the rival god only", async () => {
    const linked = rules("Daemon of Khorne", "Daemon", "Hatred");
    for (const unit of [await soldier(item("Daemon of Khorne", linked)), await soldier(linked)]) {
      const texts = modelOf(unit, unit.models[0]).rules.rules.map(({ text }) => text);
      expect([inv(unit), texts.filter((text) => text.startsWith("Hatred"))]).toEqual([
        5,
        ["Hatred (Daemons of Slaanesh)"],
      ]);
    }
  });

  it("give a save by name alone, the better of two and never their sum", async () => {
    expect(inv(await soldier(item("Iron Halo")))).toBe(4);
    expect(inv(await soldier(withCell(9, "2+/3++"), item("Iron Halo")))).toBe(3);
  });

  it("take the second weapon from a model with a storm shield", async () => {
    const unit = await soldier(item("Storm Shield"), item("Two Swords", weapon("Sword", "-|User|3|Melee")));
    expect([inv(unit), names(unit.models[0].melee)]).toEqual([3, ["Sword"]]);
  });

  it("add Toughness for a bike only where the stat line is still on foot", async () => {
    expect((await soldier(item("Bike"))).models[0]).toMatchObject({ type: "Bike", profile: { t: 5 } });
    expect((await soldier(withCell(0, "Bike"), item("Bike"))).models[0].profile.t).toBe(4);
  });

  it.each([
    ["The ward confers a 4+ invulnerable save.", 4, [], []],
    ["The bearer has the Rage and Feel No Pain (6+) special rules.", 7, ["Rage", "Feel No Pain (6+)"], []],
    ["5++. It also glows when an enemy is near.", 5, [], ["Ward (in part)"]],
    ["A 4+ invulnerable save against shooting.", 7, [], ["Ward"]],
    ["If it charged, it has a 3+ invulnerable save.", 7, [], ["Ward"]],
    ["It has Rage, while it is wounded.", 7, [], ["Ward"]],
  ])("read the wording '%s' only as far as it has no conditions", async (text, save, granted, unmodelled) => {
    const unit = await soldier(item("Ward", wargear("Ward", text)));
    expect([inv(unit), unit.rules, unit.unmodelled]).toEqual([save, granted, unmodelled]);
  });

  it("do not apply a linked rule that the wording gives only at times", async () => {
    const unit = await soldier(
      item("Barb", rule("Barb", "One attack each turn has Instant Death."), rule("Instant Death")),
    );
    expect([unit.rules, unit.unmodelled]).toEqual([[], ["Barb"]]);
  });

  it("are listed when unknown, unless they cannot matter", async () => {
    const unit = await soldier(
      rules("Hit & Run", "Grudge", "Warlord Traits", "Night Vision"),
      item("Lucky Hat"),
      item("Power Armour"),
    );
    expect([unit.rules, unit.unmodelled]).toEqual([["Hit and Run"], ["Grudge", "Lucky Hat"]]);
  });

  it.each([
    ["Pink Horrors", ["Split", "Blue Horrors"], 7, ["Split"]],
    ["Pink Horrors", ["Split", "Blue Horrors"], 6, ["Blue Horrors"]],
    ["Pink Horrors", ["Split", "Blue Horrors"], 3, []],
    ["Pink Horrors", ["Blue Horrors"], 7, ["Blue Horrors"]],
    ["Blue Horrors", ["Split"], 7, ["Split Again"]],
    ["Brimstone Horrors", ["Split Again"], 7, []],
  ])("are mended for %s with %j in edition %i", async (name, given, edition, expected) => {
    const [unit] = (await roster(selection(name, {}, stats(name), rules(...given)))).army({ edition }).units;
    expect(unit.rules.filter((each) => /Split|Blue/.test(each))).toEqual(expected);
  });
});

describe("a user's effects", () => {
  const affected = async (effects, ...things) =>
    (await roster(selection("Soldier", { type: "model" }, things))).army({ effects }).units[0];

  it("map a name onto rules, a save and a change of profile", async () => {
    const effects = { grudge: { rules: ["Hatred"] }, "Lucky Hat": { profile: { inv: "5+" }, bonus: { a: 1 } } };
    const unit = await affected(effects, stats("Soldier"), rule("Grudge"), item("Lucky Hat"));
    expect(unit).toMatchObject({ rules: ["Hatred"], unmodelled: [], models: [{ profile: { a: 2, inv: "5+" } }] });
  });

  it("put a weapon's rules on the weapon, and give a bare name a profile", async () => {
    const effects = { Zap: { rules: ["Shred"] }, Claw: { melee: [{ ap: 3 }] } };
    const unit = await affected(
      effects,
      stats("Soldier"),
      item("Gun", weapon("Gun", "24|4|5|Assault 1, Zap")),
      item("Claw"),
    );
    expect(unit).toMatchObject({
      rules: [],
      unmodelled: [],
      models: [{ ranged: [{ rules: ["Shred"] }], melee: [{ name: "Claw", ap: 3 }] }],
    });
  });

  it("supply a blank characteristic", async () => {
    expect((await affected({ Soldier: { profile: { t: 5 } } }, withCell(4, ""))).models[0].profile.t).toBe(5);
  });
});
