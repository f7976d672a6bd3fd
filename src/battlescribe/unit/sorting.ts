import { fold } from "../../input/names.js";
import { GODS } from "../../rules/special/foes.js";
import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import {
  everySelection,
  type InfoItem,
  isModelProfile,
  isPartOf,
  isWeaponProfile,
  type Selection,
} from "../selection.js";
import { grenadesIn } from "./grenades.js";
import { ruleName } from "./spelling.js";

/** A selection's profiles and rules, by what they are. */
export interface Sorted {
  weapons: InfoItem[];
  /** Wargear and rules to be read by their name or their wording. */
  things: InfoItem[];
  /** Modelled rules beside them. Files link these for reference too, so they may not be the model's. */
  linked: string[];
  /** The wording of rules that are in a weapon's Type. */
  weaponWording: string;
}

const keyOf = (name: string): string => fold(ruleName(name).name);

export const isSameName = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

export const isRuleName = (name: string): boolean =>
  !!ruleName(name).rule || NOT_MODELLED.some((rule) => isSameName(rule.name, name));

/** A melee profile with a Strength of its own, up to this, is a bite or a tail and not what the model fights with. */
const STRONGEST_EXTRA_ATTACK = 6;

const ONE_ATTACK = /\b(single|only (one|1)|make one)( \w+)? attack\b/i;

/** A profile that is not a weapon that the model holds, but an attack that it makes as well or instead. */
function isSpecialAttack(profile: InfoItem, { name: entry, profiles, rules }: Selection): boolean {
  const { name, values } = profile;
  const isMelee = (each: InfoItem): boolean => isWeaponProfile(each) && /^(-|melee|)$/i.test(each.values.range ?? "");
  // A row of a table of powers, or a shot that needs an arrival from the sky or a ship in orbit.
  if (!isMelee(profile))
    return /^\d\. /.test(name) || /skyburst|^orbital (strike|bombard)/i.test(`${name} ${values.type}`);
  const isExtra =
    /^\d+$/.test(values.strength) && (isRuleName(name) || Number(values.strength) <= STRONGEST_EXTRA_ATTACK);
  // A rule that states the Strength of its one attack is not about the weapon's only profile.
  const isOneAttack = [...profiles, ...rules].some(
    ({ name: rule, values: { description = "" } }) =>
      ONE_ATTACK.test(description) &&
      (profiles.filter(isMelee).length > 1 || !/\b(S ?|Strength )(\d|x)/.test(description)) &&
      isPartOf(rule, name) &&
      !profiles.some(
        (other) => other !== profile && isMelee(other) && isPartOf(name, other.name) && other.name !== name,
      ),
  );
  return isExtra || isOneAttack || ONE_ATTACK.test(values.type ?? "") || /\btail\b/i.test(`${name} ${entry}`);
}

function isInType(rule: string, weapons: InfoItem[]): boolean {
  const bare = (name: string): string => name.replace(/\s*\(.*/, "");
  const parts = weapons.flatMap(({ values }) => values.type?.split(",") ?? []).map((part) => ruleName(part).name);
  return parts.some((part) => isSameName(part, rule) || isSameName(bare(part), rule));
}

/** `isItem` is false for the selection of a model or a unit. */
export function sorted(selection: Selection, isItem: boolean): Sorted {
  const { name, profiles, rules } = selection;
  const below = everySelection(selection).flatMap((each) => each.profiles.filter(isWeaponProfile));
  const attacks = profiles.filter(isWeaponProfile);
  const weapons = attacks.filter((each) => !grenadesIn(each.name) && !isSpecialAttack(each, selection));
  // An item may repeat, for reference, the profile of a weapon that is selected under it.
  const isRepeated = (weapon: InfoItem): boolean =>
    isItem && below.some((each) => !attacks.includes(each) && each.name === weapon.name);
  // A weapon's rules are linked beside it as well, where they look like the model's. A model's rule that states its own
  // value, as Poisoned (4+) does, is not such a link.
  const isModels = ({ name }: InfoItem): boolean => !isItem && /^poison.*\d/i.test(name);
  const isWeapons = (thing: InfoItem): boolean =>
    !isModels(thing) &&
    isInType(thing.name, ruleName(thing.name).rule?.special.onWeapon === "ranged" ? below : attacks);
  const others = [...profiles.filter((each) => !isModelProfile(each) && !weapons.includes(each)), ...rules];
  const ofWeapons = others.filter((each) => !attacks.includes(each) && isWeapons(each));
  const own = others.filter((each) => !ofWeapons.includes(each));
  const linked = own.filter(
    (each) => rules.includes(each) && ruleName(each.name).rule && !(isItem && isSameName(each.name, name)),
  );
  // Each god's rule links plain Hatred, though it hates only the rival god.
  const hasGod = own.some((each) => GODS.some((god) => god === ruleName(each.name).rule?.special));
  return {
    weapons: weapons.filter((each) => !isRepeated(each)),
    things: own.filter((each) => !linked.includes(each)),
    linked: linked.map((each) => ruleName(each.name).name).filter((rule) => !(hasGod && rule === "Hatred")),
    weaponWording: ofWeapons
      .flatMap((each) => (ruleName(each.name).rule ? [] : (each.values.description ?? "")))
      .join(" "),
  };
}
