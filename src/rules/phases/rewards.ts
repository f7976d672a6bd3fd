import type { Dice } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import { sumBy } from "../../stats/sum.js";
import { cached } from "../cached.js";
import { REWARD_TABLES } from "../special/catalogue.js";
import type { Table } from "../special/rule.js";
import { isTier, rollName } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { StatesOfUnit, Survivors } from "../state/survivors.js";
import type { Group, Unit } from "../unit.js";

/** Each way that a unit's rolls can fall holds tens of kilobytes once it has been met. */
const MOST_WAYS_KEPT = 5_000;

/** How many sets of rewards a model can roll, leaving out those that bring a further roll. */
function waysOf({ rewards = [] }: Group): number {
  const tiers = rewards.filter(isTier);
  return tiers.reduce((ways, tier, roll) => {
    const earlier = tiers.slice(0, roll).filter((each) => each === tier).length;
    return (ways * Math.max(1, REWARD_TABLES[tier].length - earlier)) / (earlier + 1);
  }, 1);
}

/** Whether a unit's rewards can fall in too many ways to keep them all, as those of several Heralds can. */
export const rollsManyRewards = ({ models }: Unit): boolean =>
  models.reduce((ways, group) => ways * waysOf(group), 1) > MOST_WAYS_KEPT;

/** The next roll that a unit makes, with what each result makes of it. */
interface NextRoll {
  says: string;
  results: { name: string; after?: Survivors; make(): Survivors }[];
}

const nextRolls = new WeakMap<StatesOfUnit, NextRoll>();

/** A model re-rolls any reward that it already has. */
function nextRollOf(states: StatesOfUnit): NextRoll {
  const group = states.models.findIndex(({ listed }) => listed.rewards?.some(isTier));
  const { listed, rules } = states.models[group];
  const rewards = listed.rewards as string[];
  const tier = rewards.find(isTier) as Table;
  // Sorted, so that the same rewards rolled in another order are the same state.
  const gaining =
    (...gained: string[]) =>
    (): Survivors =>
      states.withGroup(group, { rewards: rewards.toSpliced(rewards.indexOf(tier), 1, ...gained).sort() });
  const open = REWARD_TABLES[tier].filter((reward) => !rules.has(reward));
  const results = open.map(({ name, rollsAgain = [] }) => ({ name, make: gaining(name, ...rollsAgain) }));
  return {
    says: `${listed.name}: for its ${rollName(tier)}`,
    results: results.length > 0 ? results : [{ name: "with none left to have", make: gaining() }],
  };
}

/** Rolls the first reward that a unit has left to roll. */
export function rollReward(unit: Combatant, dice: Dice): void {
  if (!unit.now.unrolled) return;
  const { states } = unit.now;
  const { says, results } = cached(nextRolls, states, () => nextRollOf(states));
  const result = results[pick(results.length, dice)];
  dice.log?.say(1, `${says}, ${result.name}.`);
  result.after ??= result.make();
  unit.start(result.after);
}

/** A step for each roll that some units may have to make, so that the solver merges equal outcomes between them. */
export function rewardRollers(units: readonly Combatant[]): Combatant[][] {
  const most = (tier: Table): number =>
    1 + Math.max(...REWARD_TABLES[tier].map(({ rollsAgain = [] }) => rollsAgain.length));
  const rolls = units.map(({ states }) =>
    sumBy(
      states.models.flatMap(({ listed }) => listed.rewards?.filter(isTier) ?? []),
      most,
    ),
  );
  return Array.from({ length: Math.max(0, ...rolls) }, (_, roll) => units.filter((_, index) => roll < rolls[index]));
}
