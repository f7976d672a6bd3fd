import type { Form } from "../input/forms/form.js";
import { refined } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { SPECIAL_RULES } from "../rules/special/catalogue.js";
import { isTier, REWARD_TIERS, TABLES } from "../rules/special/rule.js";
import { UPGRADES } from "./library/data.js";

const RULE_REWARDS = SPECIAL_RULES.filter(({ reward, artefact }) => reward || artefact);
/** The magic weapons, and the artefacts that are more than a rule. */
export const REWARD_ITEMS = Object.entries(UPGRADES)
  .filter(([, { tier, rolled, artefact }]) => (tier && !rolled) || artefact)
  .map(([name]) => name)
  .filter((name) => !RULE_REWARDS.some((rule) => rule.name === name));
export const REWARD_NAMES = [...TABLES, ...RULE_REWARDS.map(({ name }) => name), ...REWARD_ITEMS];

export const REWARD_ALIASES: Record<string, string> = {
  ...Object.fromEntries(
    REWARD_TIERS.flatMap((tier) => [`${tier} Reward`, `${tier} Rewards`, `${tier[0]}R`].map((alias) => [alias, tier])),
  ),
  ...Object.fromEntries(REWARD_NAMES.flatMap((name) => (name.startsWith("The ") ? [[name.slice(4), name]] : []))),
  ...Object.fromEntries(RULE_REWARDS.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name]))),
};

const reward = choice(REWARD_NAMES, REWARD_ALIASES);

export const rewards: Form<string[]> = refined(list(reward, { commas: true, max: LIMITS.rewards }), (names, place) => {
  const twice = names.findIndex((name, index) => !isTier(name) && names.indexOf(name) < index);
  return twice < 0 ? names : place.at(twice).error(`a model can have ${names[twice]} only once. Remove one`);
});
