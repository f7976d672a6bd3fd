import { fields, optional, required } from "../input/forms/fields.js";
import { inches, noneAs, words } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { weaponRules } from "./rule-names.js";
import { armourPiercing, strength, weaponType } from "./values.js";

const WEAPON_ALIASES = { strength: "s", rule: "rules", specialRules: "rules" };
const weaponName = optional(words, "The weapon's name.");
const ap = optional(armourPiercing, "AP from 1 to 6. Leave it out for AP-.");

export const melee = fields(
  "a melee weapon",
  {
    name: weaponName,
    s: optional(noneAs("user", strength), "Strength: user (the default), user+2, x2 or a number."),
    ap,
    rules: optional(weaponRules("melee"), "The weapon's special rules."),
  },
  {
    aliases: WEAPON_ALIASES,
    example:
      "a weapon with its profile, such as {name: Power Axe, s: user+1, ap: 2, rules: [Unwieldy]} or {name: Pistol}. " +
      `A library unit's own options go under "upgrades"`,
  },
);

export const ranged = fields(
  "a ranged weapon",
  {
    name: weaponName,
    range: required(inches(0, LIMITS.tableInches), "Its range in inches."),
    s: required(strength, "Its Strength."),
    ap,
    type: required(
      weaponType,
      "Rapid Fire, Pistol, Salvo 2/4, or Assault, Heavy or Ordnance with its shots: Heavy D6.",
    ),
    rules: optional(weaponRules("ranged"), "The weapon's special rules."),
  },
  {
    aliases: WEAPON_ALIASES,
    example: "a weapon with its profile, such as {name: Boltgun, range: 24, s: 4, ap: 5, type: Rapid Fire}",
  },
);
