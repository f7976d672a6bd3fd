import type { Rule, SpecialRule } from "../special/rule.js";

/**
 * The combat rules that phases ask for by name, and whose reads of other units this folder accounts for. A new one plays
 * unstaged until it is listed, which is slower and never wrong. test/engine/stages.test.ts checks those that are.
 */
const KNOWN = new Set([
  ...["Ancient Doom", "And They Shall Know No Fear", "Crusader", "Daemonic Instability", "Fear", "Fearless"],
  ...["Icon of Chaos", "Mob Rule", "No Sweeping Advance", "Slow and Purposeful", "Stubborn"],
  ...["Assault Grenades", "Counter-attack", "Defensive Grenades", "Hammer of Wrath", "Hit and Run"],
  ...["Monstrous Creature", "Psyk-out Grenades", "Rage", "Slime Trail", "Venom Sting"],
  ...["Colossal", "Specialist Weapon", "Two-Handed", "Unwieldy"],
  ...[
    "Brotherhood of Sorcerers",
    "Locus of Creation",
    "Locus of Transmogrification",
    "Mage's Offspring",
    "Magic Made Manifest",
    "Split",
    "Split Again",
  ],
]);

/** These parts of a record see only one attack or one unit, so a rule that works through them needs no listing. */
const SELF_CONTAINED = [
  ...["profile", "atLeast", "bonus", "melee", "ranged", "swap", "grenade", "reprisal", "inflicts"],
  ...["strength", "attack", "against", "defence", "at"],
] satisfies string[] as (keyof SpecialRule)[];

export function canBeStaged({ special }: Rule): boolean {
  if (special.byType || special.afterBlows || special.afterImpact || special.aura || special.auraBy)
    return !special.byType && !special.actsIn.includes("fighting");
  return !special.actsIn.includes("fighting") || KNOWN.has(special.name) || SELF_CONTAINED.some((key) => special[key]);
}
