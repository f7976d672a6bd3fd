import * as z from "zod";
import { fields, optional } from "../input/forms/fields.js";
import type { Form, ValueOf } from "../input/forms/form.js";
import { textOf } from "../input/forms/form.js";
import { inches, noneAs, words, yesOrNo } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { Destroyer } from "../rules/special/weapons.js";
import type { RangedWeapon, Strength, Weapon } from "../rules/unit.js";
import { distinct, weaponRules } from "./rule-names.js";
import { armourPiercing, gunStrength, NONE, strength, weaponType } from "./values.js";

const WEAPON_ALIASES = { strength: "s", rule: "rules", specialRules: "rules" };
const weaponName = optional(
  words,
  "Its name. One that the unit or the library has gives the fields that are left out.",
);
const ap = optional(armourPiercing, "AP from 1 to 6. Leave it out for AP-.");

const DESTROYER = "D";

function orDestroyer(form: Form<Strength>): Form<Strength> {
  return {
    schema: () => z.union([form.schema(), z.literal(DESTROYER)]),
    read: (typed, place) => (/^(s ?)?d$/i.test(textOf(typed) ?? "") ? DESTROYER : form.read(typed, place)),
  };
}

/** Strength D is the Destroyer rule, at Strength 10. */
function mightOf(s: Strength, rules: string[]): Pick<Weapon, "s" | "rules"> {
  return s === DESTROYER ? { s: 10, rules: distinct([...rules, Destroyer.name]) } : { s, rules: distinct(rules) };
}

export const melee = fields(
  "a melee weapon",
  {
    name: weaponName,
    s: optional(orDestroyer(noneAs("user", strength)), "Strength: user (the default), user+2, x2, a number, or D."),
    ap,
    rules: optional(weaponRules("melee"), "The weapon's special rules."),
  },
  {
    aliases: WEAPON_ALIASES,
    shorthand: (name) => ({ name }),
    example: "a weapon's name or its profile, such as {name: Power Axe, s: user+1, ap: 2, rules: [Unwieldy]}",
  },
);

export const ranged = fields(
  "a ranged weapon",
  {
    name: weaponName,
    range: optional(inches(0, LIMITS.tableInches), "Its range in inches."),
    s: optional(orDestroyer(gunStrength), "Its Strength: a number, user, D, or dice such as D6+1."),
    ap,
    type: optional(
      weaponType,
      "Rapid Fire, Pistol, Salvo 2/4, or Assault, Heavy or Ordnance with its shots: Heavy D6.",
    ),
    rules: optional(weaponRules("ranged"), "The weapon's special rules."),
    mode: optional(yesOrNo, "Whether it is another mode of the weapon before it, so that only one of them fires."),
  },
  {
    aliases: WEAPON_ALIASES,
    shorthand: (name) => ({ name }),
    example: "a weapon's name or its profile, such as {name: Boltgun, range: 24, s: 4, ap: 5, type: Rapid Fire}",
  },
);

export type TypedWeapon = ValueOf<typeof melee>;
export type TypedGun = ValueOf<typeof ranged>;

/** A ranged weapon with all the fields that have no default. */
export type WholeGun = TypedGun & Required<Pick<TypedGun, "range" | "s" | "type">>;

const apOf = (ap: TypedWeapon["ap"]): Pick<Weapon, "ap"> => (ap === undefined || ap === NONE ? {} : { ap });

export function meleeWeapon({ name = "Melee weapon", s = "user", ap, rules = [] }: TypedWeapon): Weapon {
  const might = mightOf(s, rules);
  return { name, s: might.s, ...apOf(ap), rules: might.rules };
}

export function rangedWeapon({ name = "Ranged weapon", range, s, ap, type, rules = [], mode }: WholeGun): RangedWeapon {
  const might = mightOf(s, rules);
  return { name, range, s: might.s, ...apOf(ap), type, rules: might.rules, ...(mode && { mode }) };
}
