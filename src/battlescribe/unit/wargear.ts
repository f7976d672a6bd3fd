import type { Save } from "../../rules/unit.js";

/** What a rule or a piece of wargear gives its bearer. */
export interface Gift {
  /** Each counts only if it is better than the model's own, which the file may have changed already. */
  sv?: Save;
  inv?: Save;
  rules?: string[];
  /** It replaces the type Infantry. A stat line of that type has not been changed for it, and so gains `tougher`. */
  type?: string;
  tougher?: boolean;
  /** It improves the invulnerable save by 1, to 3+ at best. */
  improvesInvulnerable?: boolean;
  /** It makes a Monstrous Creature a Flying one, and Infantry Jump Infantry. */
  flies?: boolean;
  /** The bearer gains no Attack for a second weapon. */
  shield?: boolean;
  /** Every model of the bearer's unit has it. */
  wholeUnit?: boolean;
  /** It does more than this. */
  partly?: boolean;
}

/** Common wargear, which files often give by name alone. The first that matches counts. */
const WARGEAR: [RegExp, Gift][] = [
  [/^cataphractii.*armou?r$/i, { sv: "2+", inv: "4+", rules: ["No Sweeping Advance"] }],
  [/^tartaros.*armou?r$/i, { sv: "2+", inv: "5+", rules: ["Relentless"] }],
  [/^terminator armou?r$/i, { sv: "2+", inv: "5+", rules: ["Relentless", "No Sweeping Advance"] }],
  [/^artificer armou?r$/i, { sv: "2+" }],
  [/^mega armou?r$/i, { sv: "2+", rules: ["Slow and Purposeful"] }],
  [/\b(storm|dispersion) ?shield/i, { inv: "3+", shield: true }],
  [/^boarding shields?$/i, { inv: "6+", rules: ["Defensive Grenades"], shield: true, partly: true }],
  [/^combat shields?$/i, { inv: "6+" }],
  [
    /^(iron halo|rosarius|sigil of corruption|rune armou?r|force ?shield|conversion field|phase shifter)$/i,
    { inv: "4+" },
  ],
  [/^(refractor field|aura of dark glory|holo-?suit)$/i, { inv: "5+" }],
  [/^shield of faith$/i, { inv: "6+", partly: true }],
  [/^voltagheist field$/i, { inv: "5+", partly: true }],
  [/^oracle of eternity$/i, { inv: "4+" }],
  [/^(narthecium|medi-?pack|dok'?s tools)$/i, { rules: ["Feel No Pain"], wholeUnit: true }],
  [/^cybork body$/i, { rules: ["Feel No Pain (6+)"] }],
  [/^toxin sacs$/i, { rules: ["Poisoned (4+)"] }],
  [/^adrenal glands$/i, { rules: ["Fleet", "Furious Charge"] }],
  [/^rot proboscis$/i, { rules: ["Poisoned (3+)"] }],
  [/^mark of khorne\b/i, { rules: ["Rage", "Counter-attack"] }],
  [/^mark of tzeentch\b/i, { improvesInvulnerable: true }],
  // Files change the stat line for these two.
  [/^mark of (nurgle|slaanesh)\b/i, {}],
  [/^wings$/i, { flies: true }],
  [/^(space marine |chaos |war)?bikes?$/i, { type: "Bike", tougher: true }],
  [/^(space marine |eldar )?jetbikes?$/i, { type: "Jetbike", tougher: true }],
  [/^jump ?packs?$/i, { type: "Jump Infantry" }],
];

export function giftNamed(name: string): Gift | undefined {
  return WARGEAR.find(([pattern]) => pattern.test(name))?.[1];
}

/** Grenades have weapon profiles, but the rules treat them apart. */
const GRENADES: [RegExp, string][] = [
  [/frag|assault gren|plasma gren|stikkbomb/i, "Assault Grenades"],
  [/photon|defensive|blight gren/i, "Defensive Grenades"],
  [/krak/i, "Krak Grenades"],
  [/psyk-?out/i, "Psyk-out Grenades"],
  [/melta/i, "Melta Bombs"],
];

/** The rules that a name stands for, if it is that of grenades. */
export function grenadesIn(name: string): string[] | undefined {
  if (!/grenades?\b|melta ?bomb|stikkbombs?$|tankbusta bomb/i.test(name) || /launcher|gauntlet|pack/i.test(name))
    return undefined;
  const rules = GRENADES.filter(([pattern]) => pattern.test(name)).map(([, rule]) => rule);
  return rules.length > 0 ? rules : [name.replace(/\s*\(.*/, "")];
}

/** What one model carries for its unit. */
export const isCarriedByOne = (name: string): boolean =>
  /\b(icon|instrument|banner|standard(?! wargear)|vexilla|vox)\b|\bshield$/i.test(name);
