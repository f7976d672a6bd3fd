import type { Dice } from "../../dice/dice.js";
import type { Sight, Stage } from "../../engine/stages/staging.js";
import { sumBy } from "../../stats/sum.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import type { Moment, Parts } from "../battle/parts.js";
import { InstabilityTest } from "../instability.js";
import { holds, mayBreak } from "../morale.js";
import { DaemonicInstability } from "../special/daemons.js";
import { counted } from "../words.js";
import { sweepingAdvance, sweepingSights } from "./sweeping-advance.js";

const MOST_OUTNUMBERING = 4;

/** After the blows: the result, the loser's tests, and Sweeping Advance. */
export class Aftermath implements Moment {
  private readonly instability: InstabilityTest;
  private readonly byMargin: boolean;

  constructor(private readonly battle: Battle) {
    this.instability = new InstabilityTest(battle);
    this.byMargin = battle.edition.moralePenalty === "margin";
  }

  readonly play = (dice: Dice): void => {
    this.test(dice);
    this.sweep(dice);
  };

  stages(parts: Parts): Stage[] {
    const { attacker, defender, counters } = this.battle;
    const { instabilityWounds, banished, realityBlinks } = counters;
    const isUnstable = ({ roster }: Combatant): boolean => roster.everyRule.has(DaemonicInstability);
    const tests = [attacker, defender].flatMap((side) => {
      const sees = this.lossSights(parts, side);
      return parts.stage(
        side.units.filter((unit) => isUnstable(unit) || mayBreak(unit)),
        (dice) => this.test(dice),
        (unit) => ({
          sees,
          rolls: true,
          counters: isUnstable(unit) ? [instabilityWounds, banished, realityBlinks] : [],
        }),
      );
    });
    const sweeps = [attacker, defender].flatMap((side) => {
      const sees = sweepingSights(parts, this.battle.enemyOf(side), side);
      return parts.stage(
        side.units.filter(mayBreak),
        (dice) => this.sweep(dice),
        () => ({ sees, rolls: true }),
      );
    });
    return [tests, sweeps];
  }

  private test(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.fighting === 0 || defender.fighting === 0) return;
    const margin = marginOf(attacker, defender);
    dice.log?.say(1, describeResult(attacker, defender, margin));
    if (margin !== 0)
      this.testLosers(margin > 0 ? attacker : defender, margin > 0 ? defender : attacker, Math.abs(margin), dice);
  }

  private testLosers(winner: Side, loser: Side, margin: number, dice: Dice): void {
    const shared = this.byMargin ? margin : outnumbering(winner, loser);
    for (let bits = loser.fighting & loser.acting; bits !== 0; bits &= bits - 1) {
      const unit = loser.first(bits);
      const { now } = unit;
      const penalty = this.byMargin || !unit.roster.isBelowHalf(now) ? shared : shared + 1;
      if (now.makeup.unstable) this.instability.take(unit, 0 - penalty, dice);
      else if (!holds(unit, "Morale check", penalty, true, dice)) loser.broken |= unit.bit;
    }
  }

  private sweep(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.broken !== 0) sweepingAdvance(defender, attacker, dice);
    if (defender.broken !== 0) sweepingAdvance(attacker, defender, dice);
  }

  /** What a side's tests depend on: whether it lost, and the penalty. */
  private lossSights(parts: Parts, side: Side): Sight[] {
    const enemy = this.battle.enemyOf(side);
    const { units, readings } = this.battle;
    // Losses beyond a side's best Leadership are all alike, unless Leadership can go below 0.
    const leaderships = side.units.flatMap(({ roster }) => roster.models.map(({ group }) => group.profile.ld));
    const worst = !this.byMargin ? 1 : readings.leadershipFloor === "none" ? Infinity : Math.max(1, ...leaderships);
    const lead = parts.wounds(units, (unit, most) => {
      const lost = Math.max(0, woundsLostBy(unit));
      return unit.side === side ? lost : most - lost;
    });
    const icons = ({ units }: Side) =>
      parts.count(
        units.filter(({ roster }) => roster.full.makeup.hasIcon),
        showsIcon,
      );
    const lostBy = {
      totals: [lead, parts.fighting(enemy), icons(side), icons(enemy)],
      key: () => (enemy.fighting === 0 ? 0 : Math.max(0, Math.min(worst, marginOf(enemy, side)))),
    };
    const strengths = [side, enemy].map(({ units }) => parts.wounds(units, woundsFighting));
    return this.byMargin ? [lostBy] : [lostBy, { totals: strengths, key: () => outnumbering(enemy, side) }];
  }
}

const woundsLostBy = ({ atOnset, now }: Combatant): number => atOnset.wounds - now.wounds;
const woundsFighting = ({ isFighting, now }: Combatant): number => (isFighting ? now.wounds : 0);
const showsIcon = (unit: Combatant): boolean => unit.now.makeup.hasIcon && unit.isFighting;

function woundsLost({ units }: Side): number {
  let lost = 0;
  for (let i = 0; i < units.length; i++) lost += woundsLostBy(units[i]);
  return lost;
}

/** A side scores 1 for an Icon of Chaos in the fight, however many it has. */
function icon({ units }: Side): number {
  for (let i = 0; i < units.length; i++) if (showsIcon(units[i])) return 1;
  return 0;
}

/** By how much a side has won. */
const marginOf = (side: Side, enemy: Side): number => woundsLost(enemy) + icon(side) - woundsLost(side) - icon(enemy);

function outnumbering(winner: Side, loser: Side): number {
  const more = sumBy(winner.units, woundsFighting);
  const fewer = sumBy(loser.units, woundsFighting);
  return more > fewer ? Math.min(MOST_OUTNUMBERING, Math.floor(more / fewer)) : 0;
}

function describeResult(attacker: Side, defender: Side, margin: number): string {
  const score = (side: Side, enemy: Side): string =>
    `${counted(woundsLost(enemy), "wound")}${icon(side) ? " and an Icon" : ""}`;
  const verdict = margin === 0 ? "a draw" : `the ${margin > 0 ? "attacker" : "defender"} wins by ${Math.abs(margin)}`;
  return `Result: the attacker scores ${score(attacker, defender)}, the defender ${score(defender, attacker)}: ${verdict}.`;
}
