import type { Dice } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import { sumBy } from "../../stats/sum.js";
import { REWARD_TABLES } from "../special/catalogue.js";
import type { Table } from "../special/rule.js";
import { isTier, rollName } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";

/** Rolls the first reward that a unit has left to roll. A model re-rolls any that it already has. */
export function rollReward(unit: Combatant, dice: Dice): void {
  if (!unit.now.unrolled) return;
  const { states } = unit.now;
  const group = states.models.findIndex(({ listed }) => listed.rewards?.some(isTier));
  const { listed, rules } = states.models[group];
  const rewards = listed.rewards as string[];
  const tier = rewards.find(isTier) as Table;
  const open = REWARD_TABLES[tier].filter((reward) => !rules.has(reward));
  const rolled = open.length > 0 ? [open[pick(open.length, dice)]] : [];
  dice.log?.say(1, `${listed.name}: for its ${rollName(tier)}, ${rolled[0]?.name ?? "with none left to have"}.`);
  const gained = rolled.flatMap(({ name, rollsAgain = [] }) => [name, ...rollsAgain]);
  // Sorted, so that the same rewards rolled in another order are the same state.
  unit.start(states.withGroup(group, { rewards: rewards.toSpliced(rewards.indexOf(tier), 1, ...gained).sort() }));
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
