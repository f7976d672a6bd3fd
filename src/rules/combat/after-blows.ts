import type { Dice } from "../../dice/dice.js";
import { sum } from "../../stats/sum.js";
import type { Strike } from "../attack/strike.js";
import { HammerOfWrath } from "../special/assault.js";
import { raise, TALLY } from "../special/conditions.js";
import { TallyOfPestilence } from "../special/daemon-units.js";
import { DaemonOfNurgle } from "../special/daemons.js";
import type { BlowsScene, Rule, SpecialRule } from "../special/rule.js";
import { MonstrousCreature } from "../special/unit-types.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import { inMelee } from "./fighter.js";

interface Harmed {
  strike: Strike;
  target: Combatant;
  before: Survivors;
  after: Survivors;
}

/** The characters and Monstrous Creatures that a unit has lost between two of its states. */
export function leadersLost(before: Survivors, after: Survivors): number {
  const isLeader = ({ isCharacter, rules }: Model): boolean => isCharacter || rules.has(MonstrousCreature);
  return sum(
    before.states.models.map((model, group) => (isLeader(model) ? before.counts[group] - after.counts[group] : 0)),
  );
}

/** Whether a strike is a model's own blows, made with a rule. */
export const isBlowWith = ({ source }: Strike, rule: SpecialRule): boolean =>
  source.initiative !== undefined && !source.automatic && inMelee(source.model).rules.has(rule);

function hooksOf({ source }: Strike): ((scene: BlowsScene) => void)[] {
  const when = source.weapon === HammerOfWrath.name ? "afterImpact" : source.automatic ? undefined : "afterBlows";
  return when ? inMelee(source.model).rules.all(when) : [];
}

/** What rules make of one side's blows, once those of an Initiative step have all landed. */
export class AfterBlows {
  private readonly owed: Harmed[] = [];

  /** Nothing, if no rule of the side acts after its blows. */
  static of(side: Side, enemy: Side): AfterBlows | undefined {
    const acts = ({ special }: Rule): boolean => !!(special.afterBlows ?? special.afterImpact);
    return side.units.some(({ states }) => states.everyRule.rules.some(acts)) ? new AfterBlows(side, enemy) : undefined;
  }

  private constructor(
    private readonly side: Side,
    private readonly enemy: Side,
  ) {}

  get pending(): boolean {
    return this.owed.length > 0;
  }

  note(strike: Strike, target: Combatant, before: Survivors, after: Survivors): void {
    if (!before.stats.isVehicle && after.wounds < before.wounds) this.owed.push({ strike, target, before, after });
  }

  play(dice: Dice): void {
    const { side, enemy } = this;
    for (const { strike, target, before, after } of this.owed.splice(0)) {
      for (const hook of hooksOf(strike)) {
        const friends = side.among(side.fighting);
        const were = friends.map(({ now }) => now);
        hook({
          striker: strike.source.unit,
          group: strike.group,
          target,
          friends,
          dice,
          foes: enemy.among(enemy.fighting),
          wounds: before.wounds - after.wounds,
          slain: before.models - after.models,
          leadersSlain: leadersLost(before, after),
          hurt: after.groupsHurtSince(before),
        });
        for (const [index, unit] of friends.entries()) keepScore(unit, were[index]);
      }
    }
  }
}

/** Wounds that a unit regains in a round are still scored by the enemy that took them. */
function keepScore(unit: Combatant, was: Survivors): void {
  for (const [group, wounds] of unit.now.left.entries()) {
    const regained = wounds - was.left[group];
    if (regained > 0) unit.atOnset = unit.atOnset.withWounds(group, unit.atOnset.left[group] + regained);
  }
}

/** Counts the wounds that Daemons of Nurgle take, for each unit that keeps the Tally of Pestilence. */
export function keepTally(battle: Battle): void {
  const keepers = battle.units.filter(({ states }) => states.everyRule.has(TallyOfPestilence));
  if (keepers.length === 0) return;
  battle.harmListeners.push(({ source }, _, before, after) => {
    if (!source.model.rules.has(DaemonOfNurgle) || before.stats.isVehicle) return;
    for (const unit of keepers)
      if (unit.now.stats.has(TallyOfPestilence)) raise(unit, TALLY, before.wounds - after.wounds);
  });
}
