import type { Alterable } from "../../rules/effects/effect.js";
import { altered, type Effect } from "../../rules/effects/effect.js";
import { Destroyer } from "../../rules/special/weapons.js";
import type { Group, RangedWeapon, Weapon } from "../../rules/unit.js";
import { namesByKey, WARGEAR } from "../wargear.js";
import { type ModelData, UPGRADES, WEAPONS } from "./data.js";

/** A model of the library. Its rules and its weapons' have their real names, modelled or not. */
export type LibraryModel = Omit<Group, "count">;

export function weaponNamed(name: string): Weapon {
  const { s, ap, rules = [] } = WEAPONS[name];
  return { name, s, ...(ap !== undefined && { ap }), rules };
}

export function gunNamed(name: string): RangedWeapon {
  const { range, type } = WEAPONS[name] as RangedWeapon;
  return { ...weaponNamed(name), range, type };
}

const isGun = (name: string): boolean => WEAPONS[name].range !== undefined;

/** The names of the library's weapons, by the `itemKey` of each way to write them. */
export const WEAPON_NAMES = {
  melee: namesByKey(Object.entries(WEAPONS).filter(([name]) => !isGun(name))),
  ranged: namesByKey(Object.entries(WEAPONS).filter(([name]) => isGun(name))),
};

/** What a name in the library's data gives a model: the wargear of that name, or else the weapon, or else the rule. */
export function effectNamed(name: string): Effect {
  if (name in WARGEAR) return WARGEAR[name];
  if (!(name in WEAPONS)) return { rules: [name] };
  return isGun(name) ? { ranged: [gunNamed(name)] } : { melee: [weaponNamed(name)] };
}

export function equipped(data: ModelData): LibraryModel {
  const { name, profile, type, character = false, masteryLevel = 0, melee = [], ranged = [], wargear = [] } = data;
  const bare = { name, profile, melee: [], ranged: [], rules: [], type, character, masteryLevel, powers: data.powers };
  return altered<LibraryModel>(bare, [...melee, ...ranged, ...wargear].map(effectNamed));
}

/** A model with what an upgrade gives, and without what it replaces. A Destroyer weapon stays the one that it uses. */
export function withUpgrade<Model extends Alterable>(
  model: Model,
  name: string,
  clean: (effect: Effect) => Effect = (effect) => effect,
): Model {
  const { profile, replaces = [], gives = profile ? [] : [name] } = UPGRADES[name];
  const isKept = (weapon: Weapon): boolean => !replaces.includes(weapon.name);
  const stripped = { ...model, melee: model.melee.filter(isKept), ranged: model.ranged.filter(isKept) };
  const armed = altered(stripped, [{ profile }, ...gives.map(effectNamed).map(clean)]);
  const rank = ({ rules }: Weapon): number => (rules.includes(Destroyer.name) ? 0 : 1);
  return { ...armed, melee: armed.melee.toSorted((a, b) => rank(a) - rank(b)) };
}
