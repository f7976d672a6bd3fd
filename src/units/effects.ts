import * as z from "zod";
import { fields, optional, type Values } from "../input/forms/fields.js";
import { type Form, isRecord, mismatch, refined, textOf } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { isNone, whole, yesOrNo } from "../input/forms/scalars.js";
import type { Effect } from "../rules/effects/effect.js";
import { CHARACTERISTICS, profile } from "./profile-form.js";
import { rules } from "./rule-names.js";
import { NONE, unitType } from "./values.js";
import { WeaponFinder } from "./weapon-finder.js";
import { melee, meleeWeapon, ranged, rangedWeapon } from "./weapon-forms.js";

const change = optional(whole(-9, 9), "What is added to it.");
const bonus = fields("a bonus", Object.fromEntries(CHARACTERISTICS.map((key) => [key, change])));

const EFFECT_FIELDS = {
  rules: optional(rules, "Modelled rules that it stands for. A weapon's go on the weapon."),
  profile: optional(profile, "Characteristics and saves that it sets."),
  bonus: optional(bonus, "What it adds to characteristics, such as {a: 1}."),
  type: optional(unitType, "The unit type that it gives."),
  melee: optional(
    list(refined(melee, (typed, place) => new WeaponFinder().melee(typed, place))),
    "The melee weapons that it is.",
  ),
  ranged: optional(
    list(refined(ranged, (typed, place) => new WeaponFinder().ranged(typed, place))),
    "The ranged weapons that it is.",
  ),
  wholeUnit: optional(yesOrNo, "Whether every model of the bearer's unit has it."),
};

/** What a user says that the rules, wargear, weapons and models of a BattleScribe file do, by their names in the file. */
export type Effects = Readonly<Record<string, TypedEffect>>;

/** An `Effect` as a user writes it. */
type TypedEffect = Values<typeof EFFECT_FIELDS>;

/** A weapon with no name takes that of the item. A save of "none" takes the model's away. */
export function effectOf(name: string, { profile, melee, ranged, ...rest }: TypedEffect): Effect {
  const stats = Object.entries(profile ?? {}).map(([key, value]) => [key, value === NONE ? undefined : value]);
  return {
    ...rest,
    ...(profile && { profile: Object.fromEntries(stats) }),
    ...(melee && { melee: melee.map((weapon) => meleeWeapon({ name, ...weapon })) }),
    ...(ranged && { ranged: ranged.map((weapon) => rangedWeapon({ name, ...weapon })) }),
  };
}

const effect = fields("an effect", EFFECT_FIELDS, { aliases: { rule: "rules", stats: "profile" } });

export const effects: Form<Effects> = {
  schema: () => z.record(z.string(), z.union([effect.schema(), rules.schema()])),
  read(typed, place) {
    if (!isRecord(typed))
      return mismatch(typed, place, "names with what each does, such as {Digital Lasers: {bonus: {a: 1}}}");
    const read = Object.entries(typed).map(([name, value]): [string, TypedEffect | undefined] => {
      if (isRecord(value)) return [name, effect.read(value, place.at(name))];
      const names = isNone(textOf(value)) ? [] : rules.read(value, place.at(name));
      return [name, names && { rules: names }];
    });
    return place.failed ? undefined : (Object.fromEntries(read) as Effects);
  },
};
