import { fold } from "../input/names.js";
import type { Effect } from "../rules/effects/effect.js";

/** What a piece of wargear does to its bearer. Its `rules` have their real names, modelled or not. */
export interface Wargear extends Effect {
  aliases?: readonly string[];
  /** Longer names that stand for it too, such as "Thunder hammer and storm shield". */
  pattern?: RegExp;
  /** The bearer gains no Attack for a second weapon. */
  shield?: boolean;
  /** It makes a Monstrous Creature a Flying one, and Infantry Jump Infantry. */
  flies?: boolean;
  /** It does more than this. */
  partly?: boolean;
}

// The codex gives a Disc's rider +1 Wound, which BSData leaves out.
const DISC: Wargear = { type: "Jetbike", bonus: { t: 1, w: 1, a: 1 } };

const chariot = (armour: number, hp: number, ...rules: string[]): Wargear => ({
  type: "Chariot",
  profile: { front: armour, side: armour, rear: 10, hp },
  rules: ["Open-topped", ...rules],
});

/** The wargear of built-in units, and that which BattleScribe files often give by name alone. */
export const WARGEAR: Readonly<Record<string, Wargear>> = {
  "Artificer Armour": { atLeast: { sv: "2+" } },
  "Cataphractii Armour": {
    pattern: /^cataphractii.*armou?r$/i,
    atLeast: { sv: "2+", inv: "4+" },
    rules: ["No Sweeping Advance"],
  },
  "Cloak of Skulls": { atLeast: { sv: "3+" }, rules: ["Eternal Warrior"] },
  "'Eavy Armour": { atLeast: { sv: "4+" } },
  "Mega Armour": { atLeast: { sv: "2+" }, rules: ["Slow and Purposeful"] },
  "Tartaros Armour": { pattern: /^tartaros.*armou?r$/i, atLeast: { sv: "2+", inv: "5+" }, rules: ["Relentless"] },
  "Terminator Armour": { atLeast: { sv: "2+", inv: "5+" }, rules: ["Relentless", "No Sweeping Advance"] },
  "Warp-forged Armour": { atLeast: { sv: "3+" } },

  "Boarding Shield": { atLeast: { inv: "6+" }, rules: ["Defensive Grenades"], shield: true, partly: true },
  "Combat Shield": { atLeast: { inv: "6+" } },
  "Iron Halo": {
    aliases: ["Rosarius", "Sigil of Corruption", "Rune Armour", "Forceshield", "Conversion Field", "Phase Shifter"],
    atLeast: { inv: "4+" },
  },
  "Oracle of Eternity": { atLeast: { inv: "4+" } },
  "Refractor Field": { aliases: ["Aura of Dark Glory", "Holo-suit"], atLeast: { inv: "5+" } },
  "Shadow Form": { atLeast: { inv: "4+" }, rules: ["Shrouded"] },
  "Shield of Faith": { atLeast: { inv: "6+" }, partly: true },
  "Storm Shield": { pattern: /\b(storm|dispersion) ?shield/i, atLeast: { inv: "3+" }, shield: true },
  "Voltagheist Field": { atLeast: { inv: "5+" }, partly: true },
  "Wraith Form": { atLeast: { inv: "3+" } },

  "Adrenal Glands": { rules: ["Fleet", "Furious Charge"] },
  "Cybork Body": { rules: ["Feel No Pain (6+)"] },
  Narthecium: { aliases: ["Medi-pack", "Dok's Tools"], rules: ["Feel No Pain"], wholeUnit: true },
  "Eaters of the Dead": { rules: ["No Sweeping Advance"] },
  "Ironclad Assault Launchers": { rules: ["Assault Grenades", "Defensive Grenades"] },
  "One Scalpel Short of a Medpack": { rules: ["Fearless", "Rampage"], wholeUnit: true },
  "Purifying Flame": { rules: ["Soul Blaze"] },
  "Sense Cluster": { rules: ["Acute Senses"] },
  "Shoot Sharp and Scarper": { rules: ["Battle Focus"] },
  "Rot Proboscis": { rules: ["Poisoned (3+)"] },
  "Toxin Sacs": { rules: ["Poisoned (4+)"] },

  "Mark of Khorne": { pattern: /^mark of khorne\b/i, rules: ["Rage", "Counter-attack"] },
  "Mark of Nurgle": { pattern: /^mark of nurgle\b/i, bonus: { t: 1 } },
  "Mark of Slaanesh": { pattern: /^mark of slaanesh\b/i, bonus: { i: 1 } },
  "Mark of Tzeentch": { pattern: /^mark of tzeentch\b/i, bonus: { inv: 1 } },

  Bike: { aliases: ["Space Marine Bike", "Chaos Bike", "Warbike"], type: "Bike", bonus: { t: 1 } },
  "Daemonic Flight": { type: "Flying Monstrous Creature" },
  "Disc of Tzeentch": DISC,
  "Eldar Jetbike": { type: "Eldar Jetbike", bonus: { t: 1 }, atLeast: { sv: "3+" } },
  Jetbike: { aliases: ["Space Marine Jetbike"], type: "Jetbike", bonus: { t: 1 } },
  Juggernaut: { aliases: ["Juggernaut of Khorne"], type: "Cavalry", bonus: { t: 1, w: 1, a: 1 } },
  "Jump Packs": { type: "Jump Infantry" },
  "The Oracular Dais": { ...DISC, rules: ["The Oracular Dais"] },
  "Palanquin of Nurgle": { bonus: { w: 2, a: 1 }, rules: ["Very Bulky"] },
  "Steed of Slaanesh": { type: "Cavalry", bonus: { a: 1 }, rules: ["Outflank", "Acute Senses"] },
  Wings: { flies: true },

  "Blood Throne of Khorne": chariot(12, 3, "Bloodletter Crew", "Gorefeast", "Totem of Endless Bloodletting"),
  "Burning Chariot of Tzeentch": chariot(10, 3, "Fast", "Skimmer", "Aura of Change"),
  "Exalted Seeker Chariot": chariot(11, 4, "Fast", "Fleshshredder"),
  "Seeker Chariot": chariot(11, 2, "Fast", "Fleshshredder"),
};

/** One key for the ways to spell an item: `the Bloodflail`, `Bloodflails` and `Bloodflail (ranged)`. */
export function itemKey(name: string): string {
  return fold(name.replace(/^the |\(ranged\)/gi, "").replace(/armor/i, "armour")).replace(/s$/, "");
}

/** The names of a table's items, by the keys of those names and of their aliases. */
export function namesByKey(items: [string, { aliases?: readonly string[] }][]): ReadonlyMap<string, string> {
  return new Map(items.flatMap(([name, { aliases = [] }]) => [name, ...aliases].map((each) => [itemKey(each), name])));
}

const NAMES = namesByKey(Object.entries(WARGEAR));

export function wargearNamed(typed: string): Wargear | undefined {
  const name = NAMES.get(itemKey(typed));
  return name ? WARGEAR[name] : Object.values(WARGEAR).find(({ pattern }) => pattern?.test(typed));
}
