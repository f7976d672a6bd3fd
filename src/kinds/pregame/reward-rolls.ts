import type { Dice } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import type { Cells } from "../../engine/cells.js";
import type { Step } from "../../engine/program.js";
import { REWARD_TABLES } from "../../rules/special/catalogue.js";
import { REWARD_TIERS, rollName, type SpecialRule, type Table, TRAIT_TABLES } from "../../rules/special/rule.js";
import type { Model } from "../../rules/state/model.js";
import { UPGRADES } from "../../units/library/data.js";
import type { Wishes } from "./wishes.js";

/** A reward can give further rolls on its own table or a lower one, so the highest goes first. */
const ORDER: readonly Table[] = [...TRAIT_TABLES, ...REWARD_TIERS.toReversed()];

/** The tables that a model rolls on, or may come to. */
export function tablesOf({ listed: { rewards = [] } }: Model): Table[] {
  const own = ORDER.filter((table) => rewards.includes(table));
  const again = own.flatMap((table) => REWARD_TABLES[table].flatMap(({ rollsAgain = [] }) => rollsAgain as Table[]));
  return ORDER.filter((table) => own.includes(table) || again.includes(table));
}

/** Those of the wanted weapons and artefacts for which a model may swap a roll on a table. Its god's own come first. */
export function swapsFor({ rules }: Model, table: Table, wanted: readonly string[]): string[] {
  const isAllowed = (name: string): boolean => {
    const { tier, god } = UPGRADES[name] ?? {};
    return tier === table && (!god || rules.rules.some(({ text }) => text === `Daemon of ${god}`));
  };
  return wanted.filter(isAllowed).sort((a, b) => Number(!UPGRADES[a].god) - Number(!UPGRADES[b].god));
}

/** A step for each table of each model. Policy: a model swaps a roll that the army does not need for a wanted item. */
export function rewardSteps(models: readonly Model[], wishes: Wishes, board: Cells): Step[] {
  const further = new Map(ORDER.map((table) => [table, board.add()]));
  const furtherOn = (table: Table): { value: number } => further.get(table) as { value: number };
  return models.flatMap((model) =>
    tablesOf(model).map((table): Step => {
      const { name, rewards = [] } = model.listed;
      const items = swapsFor(model, table, wishes.names);
      const pending = furtherOn(table);
      return (dice: Dice) => {
        const had: SpecialRule[] = [];
        let hasSpare = false;
        for (pending.value += rewards.filter((each) => each === table).length; pending.value > 0; pending.value--) {
          const open = REWARD_TABLES[table].filter((reward) => !model.rules.has(reward) && !had.includes(reward));
          if (open.length === 0) continue;
          const rolled = open[pick(open.length, dice)];
          had.push(rolled);
          dice.log?.say(1, `${name}, for its ${rollName(table)}: ${rolled.name}.`);
          // A reward that gives further rolls is not one to swap.
          if (!wishes.gain(rolled.name, dice) && !rolled.rollsAgain?.includes(table as never)) hasSpare = true;
          for (const again of rolled.rollsAgain ?? []) furtherOn(again).value++;
        }
        const item = hasSpare ? items.find((each) => wishes.lacks(each)) : undefined;
        if (!item) return;
        dice.log?.say(1, `${name} swaps a roll for ${item}.`);
        wishes.gain(item, dice);
      };
    }),
  );
}
