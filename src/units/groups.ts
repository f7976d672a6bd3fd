import type { InputPath } from "../input/input-path.js";
import type { Effect } from "../rules/effects/effect.js";
import { isTier } from "../rules/special/rule.js";
import { isOfType } from "../rules/special/unit-types.js";
import type { Group } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { UPGRADES } from "./library/data.js";
import { withUpgrade } from "./library/equipment.js";
import type { Loadout } from "./library/loadout.js";
import type { AskedPowers } from "./powers.js";
import type { ProfileKey } from "./profile-form.js";
import { characteristicsOf, PROFILE_KEYS } from "./profile-form.js";
import { REWARD_ITEMS } from "./rewards.js";
import { distinct } from "./rule-names.js";
import type { ModelFields } from "./schema.js";
import { NONE } from "./values.js";
import { meleeWeapon, rangedWeapon, type WholeGun } from "./weapon-forms.js";

/** A group whose profile may not be whole yet. */
export type Draft = Omit<Group, "profile"> & { profile: NonNullable<ModelFields["profile"]>; asked?: AskedPowers };

/** A unit's or a group's fields, once the weapons that they name have been looked up. */
export type Overrides = Omit<ModelFields, "ranged"> & { ranged?: WholeGun[]; asked?: AskedPowers };

export function blankGroup(name: string, count: number): Draft {
  return {
    name,
    count,
    profile: {},
    melee: [],
    ranged: [],
    rules: [],
    type: "Infantry",
    character: false,
    masteryLevel: 0,
  };
}

/** A group under a unit's or a group's fields: the profile changes key by key, and weapons replace its own. */
export function overridden(group: Draft, typed: Overrides): Draft {
  return {
    ...group,
    profile: { ...group.profile, ...typed.profile },
    melee: typed.melee?.map(meleeWeapon) ?? group.melee,
    ranged: typed.ranged?.map(rangedWeapon) ?? group.ranged,
    type: typed.type ?? group.type,
    character: typed.character ?? group.character,
    masteryLevel: typed.masteryLevel ?? group.masteryLevel,
    asked: typed.asked ?? group.asked,
    rewards: [...(group.rewards ?? []), ...(typed.rewards ?? [])],
  };
}

/** Reports the characteristics that a group lacks, unless one of the places that could give them is at fault. */
export function checkProfile(group: Draft, place: InputPath, inherited?: InputPath): void {
  const failed = (key: string): boolean => [place, inherited].some((at) => at?.at("profile", key).failed);
  const wanted = characteristicsOf(group);
  const isVehicle = isOfType("vehicle", group);
  const listedKeys = [...PROFILE_KEYS, ...(isVehicle && !wanted.includes("w") ? (["sv"] as const) : [])];
  const stray = listedKeys.filter(
    (key) => (group.profile[key] ?? NONE) !== NONE && !wanted.includes(key as ProfileKey),
  );
  if (stray.length > 0 && !place.at("type").failed) {
    const fix = isVehicle
      ? "Remove it, or change the type"
      : 'For a vehicle, set "type" to Vehicle, Walker, Chariot or Flyer';
    place
      .at("profile", stray[0])
      .error(`${group.name} is of type ${group.type}, which has no ${listed(stray)}. ${fix}`);
    return;
  }
  const missing = wanted.filter((key) => group.profile[key] === undefined && !failed(key));
  if (missing.length === 0 || place.at("type").failed) return;
  if (missing.length < wanted.length) {
    place
      .at("profile")
      .error(
        `the profile of ${group.name} lacks ${listed(missing)}. Add each characteristic${isVehicle ? ` that a ${group.type} has` : ""}`,
      );
  } else if (!place.at("profile").failed && !inherited?.at("profile").failed) {
    place.error(
      `${group.name} has no profile. Give "profile" with ${listed(wanted)}, or name a library unit with "unit"`,
    );
  }
}

/** The group with its keys in one order, wherever its parts came from, so that equal groups give equal JSON. */
export function finished(group: Draft): Group {
  const stats = [...PROFILE_KEYS, "sv" as const, "inv" as const].map((key) => [key, group.profile[key] ?? NONE]);
  return {
    name: group.name,
    count: group.count,
    profile: Object.fromEntries(stats.filter(([, value]) => value !== NONE)),
    melee: group.melee.map(meleeWeapon),
    ranged: group.ranged.map(rangedWeapon),
    rules: distinct(group.rules),
    type: group.type,
    character: group.character,
    masteryLevel: group.masteryLevel,
    ...(group.powers && { powers: group.powers }),
    ...(group.disciplines && { disciplines: group.disciplines }),
    ...(group.rewards?.length && { rewards: group.rewards }),
  };
}

/** A group with its rewarded weapons in hand. Each model rolls its own rewards, so a group that rolls becomes single models. */
export function withRewards(group: Draft, loadout: Loadout): Draft[] {
  const { rewards = [] } = group;
  const modelled = (effect: Effect): Effect => ({
    ...effect,
    rules: loadout.rules(effect.rules),
    melee: effect.melee?.map((weapon) => loadout.weapon(weapon)),
    ranged: effect.ranged?.map((gun) => loadout.weapon(gun)),
  });
  const isItem = (name: string): boolean => REWARD_ITEMS.includes(name);
  const armed = rewards
    .filter(isItem)
    .reduce<Draft>((model, name) => withUpgrade(model as Group, { ...UPGRADES[name], name }, modelled), {
      ...group,
      rewards: rewards.filter((name) => !isItem(name)),
    });
  return rewards.some(isTier) ? Array.from({ length: group.count }, () => ({ ...armed, count: 1 })) : [armed];
}
