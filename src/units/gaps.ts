import { listed } from "../rules/words.js";
import { characteristicsOf } from "./profile-form.js";
import type { DraftUnit } from "./sources.js";

export const FULL_NAMES = {
  ws: "Weapon Skill",
  bs: "Ballistic Skill",
  s: "Strength",
  t: "Toughness",
  w: "Wounds",
  i: "Initiative",
  a: "Attacks",
  ld: "Leadership",
  front: "front armour",
  side: "side armour",
  rear: "rear armour",
  hp: "Hull Points",
} as const;

/** What the stat lines from a BattleScribe file lack, if anything, and how to supply it. */
export function gapsIn({ models }: Pick<DraftUnit, "models">): string | undefined {
  for (const { name, profile, type } of models) {
    const wanted = characteristicsOf({ type, profile });
    const missing = wanted.filter((key) => profile[key] === undefined);
    if (missing.length === 0) continue;
    const lack =
      missing.length === wanted.length
        ? "stat line"
        : listed(missing.map((key) => `${FULL_NAMES[key]} (${key === "ld" ? "Ld" : key.toUpperCase()})`));
    const fix = `{${JSON.stringify(name)}: {profile: {${missing.map((key) => `${key}: …`).join(", ")}}}}`;
    return `the file gives no ${lack} for ${name}. Supply it as an effect: ${fix}`;
  }
  return undefined;
}
