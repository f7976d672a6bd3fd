import * as z from "zod";
import { fields, optional, type Values } from "../input/forms/fields.js";
import { type Form, isRecord, mismatch, refined, textOf } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { isNone, whole, yesOrNo } from "../input/forms/scalars.js";
import { profile } from "./profile-form.js";
import { rules } from "./rule-names.js";
import { unitType } from "./values.js";
import { WeaponFinder } from "./weapon-finder.js";
import { melee, ranged } from "./weapon-forms.js";

const change = optional(whole(-9, 9), "What is added to it.");
const bonus = fields("a bonus", {
  ws: change,
  bs: change,
  s: change,
  t: change,
  w: change,
  i: change,
  a: change,
  ld: change,
});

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

/** What a user says that a rule, a piece of wargear, a weapon or a model of a BattleScribe file does. */
export type Effect = Values<typeof EFFECT_FIELDS>;

/** By the name in the file. */
export type Effects = Readonly<Record<string, Effect>>;

const effect = fields("an effect", EFFECT_FIELDS, { aliases: { rule: "rules", stats: "profile" } });

export const effects: Form<Effects> = {
  schema: () => z.record(z.string(), z.union([effect.schema(), rules.schema()])),
  read(typed, place) {
    if (!isRecord(typed))
      return mismatch(typed, place, "names with what each does, such as {Digital Lasers: {bonus: {a: 1}}}");
    const read = Object.entries(typed).map(([name, value]): [string, Effect | undefined] => {
      if (isRecord(value)) return [name, effect.read(value, place.at(name))];
      const names = isNone(textOf(value)) ? [] : rules.read(value, place.at(name));
      return [name, names && { rules: names }];
    });
    return place.failed ? undefined : (Object.fromEntries(read) as Effects);
  },
};
