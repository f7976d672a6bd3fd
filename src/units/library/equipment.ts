import type { Alterable } from "../../rules/effects/effect.js";
import { altered, type Effect } from "../../rules/effects/effect.js";
import { Destroyer } from "../../rules/special/weapons.js";
import type { Group, RangedWeapon, Weapon } from "../../rules/unit.js";
import { namesByKey, wargearNamed } from "../wargear.js";
import type { UpgradeData } from "./data.js";
import { type ModelData, WEAPONS } from "./data.js";

/** A model of the library. Its rules and its weapons' have their real names, modelled or not. */
export type LibraryModel = Omit<Group, "count">;

export function weaponNamed(name: string, { s, ap, rules = [] } = WEAPONS[name]): Weapon {
  return { name, s, ...(ap !== undefined && { ap }), rules };
}

export function gunNamed(name: string, data = WEAPONS[name]): RangedWeapon {
  const { range, type } = data as RangedWeapon;
  return { ...weaponNamed(name, data), range, type };
}

/** A gun's modes after its first. */
export function modesOf(name: string): RangedWeapon[] {
  const modes = Object.entries(WEAPONS[name].modes ?? {});
  return modes.map(([mode, data]) => ({ ...gunNamed(`${name} (${mode})`, data), mode: true }));
}

const isGun = (name: string): boolean => WEAPONS[name].range !== undefined;

/** The names of the library's weapons, by the `itemKey` of each way to write them. */
export const WEAPON_NAMES = {
  melee: namesByKey(Object.entries(WEAPONS).filter(([name]) => !isGun(name))),
  ranged: namesByKey(Object.entries(WEAPONS).filter(([name]) => isGun(name))),
};

/** What a name in the library's data gives a model: the weapon of that name, or else the wargear, or else the rule. */
export function effectNamed(name: string): Effect {
  if (!(name in WEAPONS)) return wargearNamed(name) ?? { rules: [name] };
  if (!isGun(name)) return { melee: [weaponNamed(name)] };
  return { ranged: [{ ...gunNamed(name), ...(WEAPONS[name].alternative && { mode: true }) }, ...modesOf(name)] };
}

export function equipped(data: ModelData): LibraryModel {
  const { name, profile, type, character = false, masteryLevel = 0, melee = [], ranged = [], wargear = [] } = data;
  const bare = { name, profile, melee: [], ranged: [], rules: [], type, character, masteryLevel, powers: data.powers };
  return altered<LibraryModel>(bare, [...melee, ...ranged, ...wargear].map(effectNamed));
}

/** A model with what an upgrade gives, and without what it replaces. A Destroyer weapon stays the one that it uses. */
export function withUpgrade<Model extends Alterable>(
  model: Model,
  { name, profile, replaces = [], gives = profile ? [] : [name] }: UpgradeData & { name: string },
  clean: (effect: Effect) => Effect = (effect) => effect,
): Model {
  const isKept = (weapon: Weapon): boolean => !replaces.some((lost) => `${weapon.name} (`.startsWith(`${lost} (`));
  const stripped = { ...model, melee: model.melee.filter(isKept), ranged: model.ranged.filter(isKept) };
  const armed = altered(stripped, [{ profile }, ...gives.map(effectNamed).map(clean)]);
  const rank = ({ rules }: Weapon): number => (rules.includes(Destroyer.name) ? 0 : 1);
  return { ...armed, melee: armed.melee.toSorted((a, b) => rank(a) - rank(b)) };
}
