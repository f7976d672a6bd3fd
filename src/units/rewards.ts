import type { Form } from "../input/forms/form.js";
import { refined } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { altered } from "../rules/effects/effect.js";
import { SPECIAL_RULES } from "../rules/special/catalogue.js";
import type { RewardTier } from "../rules/special/rule.js";
import { isTier, REWARD_TIERS } from "../rules/special/rule.js";
import type { Draft } from "./groups.js";
import { WEAPONS } from "./library/data.js";
import { effectNamed } from "./library/equipment.js";
import type { Loadout } from "./library/loadout.js";

/** The weapons that a roll on each table can be swapped for. */
export const MAGIC_WEAPONS: Partial<Record<RewardTier, string[]>> = {
  Lesser: ["Etherblade", "Axe of Khorne", "Staff of Change", "Plague Flail", "Witstealer Sword"],
  Greater: ["Greater Etherblade", "Blade of Blood", "Mutating Warpblade", "Balesword", "Lash of Despair"],
};

const WEAPON_REWARDS = Object.values(MAGIC_WEAPONS)
  .flat()
  .filter((name) => name in WEAPONS);
const RULE_REWARDS = SPECIAL_RULES.filter(({ reward, artefact }) => reward || artefact);
export const REWARD_NAMES = [...REWARD_TIERS, ...RULE_REWARDS.map(({ name }) => name), ...WEAPON_REWARDS];

const reward = choice(REWARD_NAMES, {
  ...Object.fromEntries(
    REWARD_TIERS.flatMap((tier) => [`${tier} Reward`, `${tier} Rewards`, `${tier[0]}R`].map((alias) => [alias, tier])),
  ),
  ...Object.fromEntries(RULE_REWARDS.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name]))),
});

export const rewards: Form<string[]> = refined(list(reward, { commas: true, max: LIMITS.rewards }), (names, place) => {
  const twice = names.findIndex((name, index) => !isTier(name) && names.indexOf(name) < index);
  return twice < 0 ? names : place.at(twice).error(`a model can have ${names[twice]} only once. Remove one`);
});

/** A group with its rewarded weapons in hand. Each model rolls its own rewards, so a group that rolls becomes single models. */
export function withRewards(group: Draft, loadout: Loadout): Draft[] {
  const { rewards = [] } = group;
  const weapons = rewards.filter((name) => WEAPON_REWARDS.includes(name)).map(effectNamed);
  const effects = weapons.map(({ melee = [], ranged = [] }) => ({
    melee: melee.map((weapon) => loadout.weapon(weapon)),
    ranged: ranged.map((gun) => loadout.weapon(gun)),
  }));
  const { melee, ranged } = altered({ ...group, profile: {} }, effects);
  const armed = { ...group, melee, ranged, rewards: rewards.filter((name) => !WEAPON_REWARDS.includes(name)) };
  return rewards.some(isTier) ? Array.from({ length: group.count }, () => ({ ...armed, count: 1 })) : [armed];
}
