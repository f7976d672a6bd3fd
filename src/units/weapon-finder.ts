import type { InputPath } from "../input/input-path.js";
import { nearest } from "../input/names.js";
import type { RangedWeapon, Weapon } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { gunNamed, modesOf, WEAPON_NAMES, weaponNamed } from "./library/equipment.js";
import { Loadout, pistolsInMelee } from "./library/loadout.js";
import { itemKey } from "./wargear.js";
import type { TypedGun, TypedWeapon, WholeGun } from "./weapon-forms.js";

interface Armed {
  melee: Weapon[];
  ranged: RangedWeapon[];
}

const named = <Some extends Weapon>(name: string, weapons: Some[]): Some | undefined =>
  weapons.find((weapon) => itemKey(weapon.name) === itemKey(name));

/**
 * Fills in the weapons that a user names, from the unit's own or else from the library's.
 * A weapon that is written out in full stays as it is written, whatever its name.
 */
export class WeaponFinder {
  /** `loadout` keeps what is assumed and unmodelled about the library's weapons. */
  constructor(
    private readonly own: readonly Armed[] = [],
    private readonly loadout = new Loadout(),
  ) {}

  melee(typed: TypedWeapon, place: InputPath): TypedWeapon | undefined {
    const { name, ...fields } = typed;
    if (name === undefined || (typed.s !== undefined && typed.rules)) return typed;
    const own = named(name, this.carried("melee"));
    if (own) return { ...own, ...typed };
    const listedAs = WEAPON_NAMES.melee.get(itemKey(name));
    if (listedAs) {
      const known = this.loadout.weapon(weaponNamed(listedAs));
      // Where a weapon strikes at the user's Strength, its AP is all that there is to write out.
      const isWrittenOut = typed.s !== undefined || (known.s === "user" && typed.ap === known.ap);
      return typed.ap !== undefined && isWrittenOut ? asWritten(typed, known, place) : { ...known, ...typed };
    }
    if (Object.keys(fields).length > 0) return typed;
    const gun = this.gun(name, new Loadout());
    if (!gun) return this.unknown(name, "melee", "{name: Sword, s: user, ap: 3}", place);
    return pistolsInMelee([gun]).length > 0 ? typed : place.error(`${gun.name} is a gun. Move it to "ranged"`);
  }

  ranged(typed: TypedGun, place: InputPath): WholeGun | undefined {
    const { name = "", ...fields } = typed;
    const missing = (["range", "s", "type"] as const).filter((key) => typed[key] === undefined);
    if (missing.length === 0) return asWritten(typed as WholeGun, this.gun(name, new Loadout()), place);
    const known = this.gun(name, this.loadout);
    if (known) return { ...known, mode: undefined, ...typed };
    if (place.failed) return undefined;
    if (name === "" || Object.keys(fields).length > 0)
      return place.error(`a ranged weapon needs ${listed(missing.map((key) => `"${key}"`))}, or a name that is known`);
    const isMelee =
      named(name, this.carried("melee")) || itemKey(WEAPON_NAMES.melee.get(itemKey(name)) ?? "") === itemKey(name);
    if (isMelee) return place.error(`${name} is no gun. Move it to "melee"`);
    return this.unknown(name, "ranged", "{name: Gun, range: 24, s: 4, ap: 5, type: Rapid Fire}", place);
  }

  /** A gun that is given by its name alone has all its modes. */
  withModes(typed: TypedGun, place: InputPath): WholeGun[] {
    const gun = this.ranged(typed, place);
    const listedAs = Object.keys(typed).length === 1 && WEAPON_NAMES.ranged.get(itemKey(typed.name ?? ""));
    return gun ? [gun, ...(listedAs ? modesOf(listedAs) : []).map((mode) => this.loadout.weapon(mode))] : [];
  }

  private gun(name: string, loadout: Loadout): RangedWeapon | undefined {
    const listedAs = WEAPON_NAMES.ranged.get(itemKey(name));
    return named(name, this.carried("ranged")) ?? (listedAs ? loadout.weapon(gunNamed(listedAs)) : undefined);
  }

  private carried<Sort extends keyof Armed>(sort: Sort): Armed[Sort] {
    return this.own.flatMap((group): Weapon[] => group[sort]) as Armed[Sort];
  }

  private unknown(name: string, sort: keyof Armed, example: string, place: InputPath): undefined {
    if (place.failed) return undefined;
    const guess = nearest(name, [...this.carried(sort).map((weapon) => weapon.name), ...WEAPON_NAMES[sort].values()]);
    return place.error(`unknown weapon "${name}". Did you mean "${guess}"? Or give its profile, as in ${example}`);
  }
}

/** The weapon as it is written, with a warning if the known weapon of its name has rules that it then lacks. */
function asWritten<Typed extends TypedWeapon>(typed: Typed, known: Weapon | undefined, place: InputPath): Typed {
  if (!typed.rules && known && known.rules.length > 0) {
    place.warning(
      `${typed.name} is written out here, so it lacks ${listed(known.rules)}. Give its name alone, or its "rules"`,
    );
  }
  return typed;
}
