import type { Form } from "../input/forms/form.js";
import { refined } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import type { Effect } from "../rules/effects/effect.js";
import { SPECIAL_RULES } from "../rules/special/catalogue.js";
import { isTier, REWARD_TIERS, TABLES } from "../rules/special/rule.js";
import type { Group } from "../rules/unit.js";
import type { Draft } from "./groups.js";
import { UPGRADES } from "./library/data.js";
import { withUpgrade } from "./library/equipment.js";
import type { Loadout } from "./library/loadout.js";

const RULE_REWARDS = SPECIAL_RULES.filter(({ reward, artefact }) => reward || artefact);
/** The magic weapons, and the artefacts that are more than a rule. */
const ITEMS = Object.entries(UPGRADES)
  .filter(([, { tier, rolled, artefact }]) => (tier && !rolled) || artefact)
  .map(([name]) => name)
  .filter((name) => !RULE_REWARDS.some((rule) => rule.name === name));
export const REWARD_NAMES = [...TABLES, ...RULE_REWARDS.map(({ name }) => name), ...ITEMS];

const reward = choice(REWARD_NAMES, {
  ...Object.fromEntries(
    REWARD_TIERS.flatMap((tier) => [`${tier} Reward`, `${tier} Rewards`, `${tier[0]}R`].map((alias) => [alias, tier])),
  ),
  ...Object.fromEntries(REWARD_NAMES.flatMap((name) => (name.startsWith("The ") ? [[name.slice(4), name]] : []))),
  ...Object.fromEntries(RULE_REWARDS.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name]))),
});

export const rewards: Form<string[]> = refined(list(reward, { commas: true, max: LIMITS.rewards }), (names, place) => {
  const twice = names.findIndex((name, index) => !isTier(name) && names.indexOf(name) < index);
  return twice < 0 ? names : place.at(twice).error(`a model can have ${names[twice]} only once. Remove one`);
});

/** A group with its rewarded weapons in hand. Each model rolls its own rewards, so a group that rolls becomes single models. */
export function withRewards(group: Draft, loadout: Loadout): Draft[] {
  const { rewards = [] } = group;
  const modelled = (effect: Effect): Effect => ({
    ...effect,
    rules: loadout.rules(effect.rules),
    melee: effect.melee?.map((weapon) => loadout.weapon(weapon)),
    ranged: effect.ranged?.map((gun) => loadout.weapon(gun)),
  });
  const isItem = (name: string): boolean => ITEMS.includes(name);
  const armed = rewards
    .filter(isItem)
    .reduce<Draft>((model, name) => withUpgrade(model as Group, { ...UPGRADES[name], name }, modelled), {
      ...group,
      rewards: rewards.filter((name) => !isItem(name)),
    });
  return rewards.some(isTier) ? Array.from({ length: group.count }, () => ({ ...armed, count: 1 })) : [armed];
}
