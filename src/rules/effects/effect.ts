import { sumBy } from "../../stats/sum.js";
import { meanOf, plus } from "../attack/amount.js";
import { FACINGS, type Group, needOf, type Profile, type RangedWeapon, type Weapon } from "../unit.js";

/**
 * The one way to alter a model. Wargear, special rules, powers, rewards, a user's `effects` and a study's tweaks are all
 * written as this. A special rule's record adds whom it reaches and how long it lasts.
 */
export interface Effect {
  /** Special rules that the model gains. */
  rules?: readonly string[];
  /** Characteristics and saves that replace the model's own. */
  profile?: Partial<Profile>;
  /** The same, but each counts only where it is better than what the model has. */
  atLeast?: Partial<Profile>;
  /** Added after those. A save's bonus makes it easier, so +1 turns 5+ into 4+, and no save into 6+. */
  bonus?: Partial<Record<keyof Profile, number>>;
  type?: string;
  /** Weapons that the model gains, and uses before those that it had. */
  melee?: readonly Weapon[];
  ranged?: readonly RangedWeapon[];
  /** While one living model has it, every model of the unit does. */
  wholeUnit?: boolean;
}

type Value = Profile[keyof Profile];

const UNCAPPED = ["w", "a", "hp", ...FACINGS];

const isSave = (key: keyof Profile): key is "sv" | "inv" => key === "sv" || key === "inv";

/** A number by which the higher of two values is the better. */
const rank = (key: keyof Profile, value: Value): number =>
  isSave(key) ? -needOf(value as Profile["sv"]) : meanOf(value ?? 0);

/** A modifier cannot take a save past 2+, nor a characteristic below 1 or, but for Wounds, Attacks and armour, above 10. */
function modified(key: keyof Profile, value: Value, bonus: number): Value {
  if (isSave(key)) {
    const needs = Math.max(2, needOf(value as Profile["sv"]) - bonus);
    return needs > 6 ? undefined : `${needs}+`;
  }
  if (typeof value !== "number") return value && plus(value, bonus);
  const most = UNCAPPED.includes(key) ? Number.POSITIVE_INFINITY : Math.max(10, value);
  return Math.max(Math.min(1, value), Math.min(most, value + bonus));
}

/** A stat line under some effects, in whatever order they come: what they set, and then the sum of their bonuses. */
export function statsOf<Stats extends Partial<Profile>>(listed: Stats, effects: readonly Effect[]): Stats {
  const stats: Partial<Record<keyof Profile, Value>> = Object.assign(
    {},
    listed,
    ...effects.map(({ profile }) => profile),
  );
  const keysOf = (part: object = {}): (keyof Profile)[] => Object.keys(part) as (keyof Profile)[];
  for (const { atLeast } of effects) {
    for (const key of keysOf(atLeast))
      if (rank(key, atLeast?.[key]) > rank(key, stats[key])) stats[key] = atLeast?.[key];
  }
  for (const key of new Set(effects.flatMap(({ bonus }) => keysOf(bonus)))) {
    const value = modified(
      key,
      stats[key],
      sumBy(effects, ({ bonus }) => bonus?.[key] ?? 0),
    );
    if (value === undefined) delete stats[key];
    else stats[key] = value;
  }
  return stats as Stats;
}

export type Alterable = Pick<Group, "rules" | "type" | "melee" | "ranged"> & { profile: Partial<Profile> };

/** A group of models with some effects written into it for good. */
export function altered<Models extends Alterable>(group: Models, effects: readonly Effect[]): Models {
  return {
    ...group,
    profile: statsOf(group.profile, effects),
    type: effects.findLast(({ type }) => type)?.type ?? group.type,
    melee: [...effects.flatMap(({ melee = [] }) => melee), ...group.melee],
    ranged: [...effects.flatMap(({ ranged = [] }) => ranged), ...group.ranged],
    rules: [...new Set([...group.rules, ...effects.flatMap(({ rules = [] }) => rules)])],
  };
}
