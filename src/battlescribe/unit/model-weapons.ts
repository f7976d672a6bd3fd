import { fold } from "../../input/names.js";
import type { RangedWeapon, Weapon } from "../../rules/unit.js";
import type { Draft } from "../../units/groups.js";
import { distinct } from "../../units/rule-names.js";
import type { EquippedModels } from "./equip.js";
import type { Gear } from "./gear.js";
import type { ImportNotes } from "./import-notes.js";
import { gunOf, PLAIN_WEAPON } from "./item-weapons.js";
import { nameOf } from "./models.js";
import { type ImportedWeapon, isPistol, isRanged, weaponScore } from "./weapons.js";

const REPLACEMENT = /^(?:replace|swap|exchange) (.+?) (?:with|w\/|for) ?/i;

/** A model's weapons, less those that an item such as "Replace Pistol with Rifle" names. */
function afterReplacements(gear: Gear[]): ImportedWeapon[] {
  const held = gear.flatMap((item) => item.weapons.map((weapon) => ({ item, weapon })));
  for (const item of gear) {
    const named = REPLACEMENT.exec(item.name)?.[1].split(/ and | ?& ?/) ?? [];
    for (const old of /^all\b/i.test(named[0] ?? "") ? held.map(({ weapon }) => weapon.name) : named) {
      const isOld = (name: string): boolean =>
        fold(name).includes(fold(old)) || (/ccw/i.test(old) && PLAIN_WEAPON.test(name));
      const at = held.findIndex((each) => each.item !== item && isOld(each.weapon.name));
      if (at >= 0) held.splice(at, 1);
    }
  }
  return held.map(({ weapon }) => weapon);
}

const modesOf = ({ modes = [], ...first }: ImportedWeapon): ImportedWeapon[] => [first, ...modes];

/** Special ammunition becomes more modes of a gun that the model has. Bolts fit only a bolt weapon. */
function loaded(guns: ImportedWeapon[]): ImportedWeapon[] {
  const result = guns.filter(({ isAmmunition }) => !isAmmunition);
  for (const ammunition of guns.filter(({ isAmmunition }) => isAmmunition)) {
    const isForBolters = modesOf(ammunition).some(({ name }) => /bolt/i.test(name));
    const isBolter = (gun: ImportedWeapon): boolean =>
      modesOf(gun).some(({ s, ap, rules }) => s === 4 && ap === 5 && !rules.includes("Template"));
    const fits = (gun: ImportedWeapon): boolean => !isPistol(gun) && (!isForBolters || isBolter(gun));
    const at = result.findIndex(fits);
    if (at >= 0) result[at] = gunOf([...modesOf(result[at]), ...modesOf(ammunition)]);
    else if (result.every(isPistol)) result.push(ammunition);
  }
  return result;
}

/** A model's weapons with the best first, since that is the one used. */
export function weaponsOf(
  { set, gear }: EquippedModels,
  strength: number | undefined,
  notes: ImportNotes,
): Pick<Draft, "melee" | "ranged"> {
  const bestFirst = (weapons: ImportedWeapon[]): ImportedWeapon[] =>
    weapons.toSorted((a, b) => weaponScore(b, strength) - weaponScore(a, strength));
  const plain = <Kind>({ minimumRange: _, modes: __, isAmmunition: ___, ...weapon }: ImportedWeapon): Kind =>
    weapon as Kind;
  const all = afterReplacements(gear);
  const guns = bestFirst(loaded(all.filter(isRanged)));
  const ranged = guns.flatMap((gun) =>
    modesOf(gun).map(
      (mode, index): RangedWeapon => ({ ...plain<RangedWeapon>(mode), ...(index > 0 && { mode: true }) }),
    ),
  );
  // In melee a pistol is a plain close combat weapon.
  const pistols = guns.filter(isPistol).map(({ name }): Weapon => ({ name, s: "user", rules: [] }));
  const melee = [...bestFirst(all.filter((weapon) => !isRanged(weapon))).map(plain<Weapon>), ...pistols];
  if (distinct(melee.filter(({ ap, s }) => ap || s !== "user").map((weapon) => weapon.name)).length > 1) {
    notes.assume(`${nameOf(set)} has several melee weapons, and always strikes with ${melee[0].name}.`);
  }
  const hasShield = gear.some(({ wargear }) => wargear.some(({ shield }) => shield));
  return { melee: hasShield ? melee.slice(0, 1) : melee, ranged };
}
