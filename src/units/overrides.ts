import type { InputPath } from "../input/input-path.js";
import { statsOf } from "../rules/effects/effect.js";
import { listed } from "../rules/words.js";
import { type Draft, type Overrides, overridden } from "./groups.js";
import type { Loadout } from "./library/loadout.js";
import { CHARACTERISTICS } from "./profile-form.js";
import { distinct } from "./rule-names.js";
import type { ModelFields } from "./schema.js";
import { itemKey } from "./wargear.js";
import { WeaponFinder } from "./weapon-finder.js";

/** The fields with each weapon that they name filled in. `own` are the groups whose weapons are tried first. */
export function withWeapons(typed: ModelFields, own: Draft[], loadout: Loadout, place: InputPath): Overrides {
  const finder = new WeaponFinder(own, loadout);
  const { powers, disciplines } = typed;
  return {
    ...typed,
    asked: (powers ?? disciplines) && { powers, disciplines, place, named: typed.unit !== undefined },
    melee: typed.melee?.flatMap((weapon, index) => finder.melee(weapon, place.at("melee", index)) ?? []),
    ranged: typed.ranged?.flatMap((weapon, index) => finder.withModes(weapon, place.at("ranged", index))),
  };
}

/** Typed characteristics are the rank and file's. A champion that was paid for stays as far ahead of them as it was. */
function keepingLead(champion: Draft, rankAndFile: Draft, typed: Draft["profile"] = {}): Draft["profile"] {
  const keys = CHARACTERISTICS.filter((key) => typed[key] !== undefined);
  const lead = keys.map((key) => [key, Number(champion.profile[key]) - Number(rankAndFile.profile[key]) || 0]);
  const bonus = Object.fromEntries(lead);
  const ahead = statsOf(Object.fromEntries(keys.map((key) => [key, typed[key]])), [{ bonus }]);
  return { ...typed, ...ahead };
}

/**
 * A unit's groups under the unit's own fields. Typed weapons replace the basic ones, which are those of the `plain`
 * groups. Models that an upgrade has armed differently keep what was paid for, and take only the typed weapons of
 * the same names.
 */
export function overriddenUnit(groups: Draft[], plain: Draft[], typed: Overrides, place: InputPath): Draft[] {
  const changed = groups.map((group) => {
    const isPlain = plain.some(({ profile }) => CHARACTERISTICS.every((key) => profile[key] === group.profile[key]));
    const profile = isPlain ? typed.profile : keepingLead(group, groups[0], typed.profile);
    return overridden(group, { ...typed, profile });
  });
  for (const sort of ["melee", "ranged"] as const) {
    if (!typed[sort]) continue;
    const namesIn = (group: Draft): string[] => group[sort].map(({ name }) => name);
    const isArmedAs = (group: Draft, other: Draft): boolean => `${namesIn(group)}` === `${namesIn(other)}`;
    const anyPlain = groups.some((group) => plain.some((other) => isArmedAs(group, other)));
    // Where an upgrade has armed every model, the weapons of the rank and file are the basic ones.
    const basic = anyPlain ? plain : groups.slice(0, 1);
    const given = changed[0][sort];
    const typedAs = (name: string): (typeof given)[number] | undefined =>
      given.find((weapon) => itemKey(weapon.name) === itemKey(name));
    for (const [index, group] of groups.entries()) {
      if (basic.some((other) => isArmedAs(group, other))) continue;
      changed[index] = { ...changed[index], [sort]: group[sort].map((weapon) => typedAs(weapon.name) ?? weapon) };
    }
    const free = plain.flatMap(namesIn);
    const lost = distinct(basic.flatMap(namesIn)).filter((name) => !free.includes(name) && !typedAs(name));
    if (lost.length > 0) {
      place.at(sort).warning(`this replaces ${listed(lost)}, which the unit still pays for. Remove the upgrade`);
    }
  }
  return changed;
}
