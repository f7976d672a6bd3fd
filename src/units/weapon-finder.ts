import type { InputPath } from "../input/input-path.js";
import { fold, nearest } from "../input/names.js";
import type { RangedWeapon, Weapon } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { WEAPONS } from "./library/data.js";
import { Loadout, pistolsInMelee } from "./library/loadout.js";
import type { TypedGun, TypedWeapon, WholeGun } from "./weapon-forms.js";

interface Armed {
  melee: Weapon[];
  ranged: RangedWeapon[];
}

/** `the Bloodflail`, `Bloodflails` and `Bloodflail (ranged)` are one name. */
export const weaponKey = (name: string): string => fold(name.replace(/^the |\(ranged\)/gi, "")).replace(/s$/, "");

const isGun = (name: string): boolean => WEAPONS[name].range !== undefined;
const namesOf = (name: string): string[] => [name, ...(WEAPONS[name].aliases ?? [])];

function inLibrary(typed: string): string[] {
  const key = weaponKey(typed);
  return Object.keys(WEAPONS).filter((name) => namesOf(name).some((each) => weaponKey(each) === key));
}

const named = <Some extends Weapon>(name: string, weapons: Some[]): Some | undefined =>
  weapons.find((weapon) => weaponKey(weapon.name) === weaponKey(name));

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
    const found = inLibrary(name);
    const blade = found.find((each) => !isGun(each));
    if (blade) {
      const known = this.loadout.weapon(blade);
      // Where a weapon strikes at the user's Strength, its AP is all that there is to write out.
      const isWrittenOut = typed.s === undefined ? known.s === "user" && typed.ap === known.ap : true;
      return typed.ap !== undefined && isWrittenOut ? asWritten(typed, known, place) : { ...known, ...typed };
    }
    if (Object.keys(fields).length > 0) return typed;
    const gun = named(name, this.carried("ranged")) ?? (found[0] && new Loadout().ranged(found[0]));
    if (!gun) return this.unknown(name, "melee", "{name: Sword, s: user, ap: 3}", place);
    return pistolsInMelee([gun]).length > 0 ? typed : place.error(`${gun.name} is a gun. Move it to "ranged"`);
  }

  ranged(typed: TypedGun, place: InputPath): WholeGun | undefined {
    const { name = "", ...fields } = typed;
    const missing = (["range", "s", "type"] as const).filter((key) => typed[key] === undefined);
    if (missing.length === 0 && typed.rules) return typed as WholeGun;
    const own = named(name, this.carried("ranged"));
    if (own && missing.length > 0) return { ...own, mode: undefined, ...typed };
    const found = inLibrary(name);
    const gun = found.find(isGun);
    if (missing.length === 0)
      return asWritten(typed as WholeGun, own ?? (gun ? new Loadout().ranged(gun) : undefined), place);
    if (gun) return { ...this.loadout.ranged(gun), ...typed };
    if (place.failed) return undefined;
    if (name === "" || Object.keys(fields).length > 0)
      return place.error(`a ranged weapon needs ${listed(missing.map((key) => `"${key}"`))}, or a name that is known`);
    const blade = named(name, this.carried("melee"))?.name ?? found[0];
    if (blade && weaponKey(blade) === weaponKey(name)) return place.error(`${blade} is no gun. Move it to "melee"`);
    return this.unknown(name, "ranged", "{name: Gun, range: 24, s: 4, ap: 5, type: Rapid Fire}", place);
  }

  private carried<Sort extends keyof Armed>(sort: Sort): Armed[Sort] {
    return this.own.flatMap((group): Weapon[] => group[sort]) as Armed[Sort];
  }

  private unknown(name: string, sort: keyof Armed, example: string, place: InputPath): undefined {
    if (place.failed) return undefined;
    const library = Object.keys(WEAPONS).filter((each) => isGun(each) === (sort === "ranged"));
    const guess = nearest(name, [...this.carried(sort).map((weapon) => weapon.name), ...library.flatMap(namesOf)]);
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
