import type { Dice } from "../../dice/dice.js";
import type { Strike } from "../attack/strike.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Survivors } from "../state/survivors.js";
import { chooseTarget, type TargetPolicy } from "../state/targets.js";
import type { UnitStats } from "../state/unit-stats.js";
import { stepOf } from "./fighter.js";
import { Reprisals } from "./reprisals.js";
import { SLOWED } from "./stance.js";
import { StrikeCache } from "./strike-cache.js";

const EVERY_GROUP = -1;

/** One side's blows at one Initiative step. They are all struck before any takes effect. */
export class Blows {
  private readonly cache: StrikeCache;
  readonly enemy: Side;
  private readonly reprisals: Reprisals;
  target: Combatant;

  constructor(
    private readonly battle: Battle,
    readonly side: Side,
    private readonly step: number,
    readonly policy: TargetPolicy,
  ) {
    this.cache = new StrikeCache(step, battle.edition);
    this.enemy = battle.enemyOf(side);
    this.reprisals = new Reprisals(battle);
    this.target = this.enemy.units[0];
  }

  mayStrike({ steps }: Combatant): boolean {
    return (steps & (1 << this.step)) !== 0;
  }

  /** Both sides must have a unit in the fight. */
  strike(dice: Dice): void {
    const { side } = this;
    this.aim();
    for (let bits = side.fighting; bits !== 0; bits &= bits - 1) {
      const unit = side.first(bits);
      if (this.mayStrike(unit)) this.strikeWith(unit, EVERY_GROUP, dice);
    }
  }

  /** Other than 0 if there is anything to follow up. */
  land(): number {
    const { target } = this;
    if (target.struck !== undefined) {
      target.become(target.struck);
      target.struck = undefined;
    }
    return target.concussed | Number(this.reprisals.pending);
  }

  /** After both sides' blows have landed. */
  followUp(dice: Dice): void {
    const { target } = this;
    const { concussed } = target;
    const { living, models } = target.stats;
    // A model that has already struck does not strike again at step 1.
    const yetToStrike = living.filter((group) => stepOf(models[group], target.stance) < this.step);
    for (const group of yetToStrike) target.dazed |= concussed & (1 << group);
    target.dazedNext |= concussed;
    target.concussed = 0;
    if (this.reprisals.pending) this.reprisals.play(this.step, dice);
  }

  /** Chooses the unit that this step's blows fall on. */
  aim(): Combatant {
    const { enemy, policy } = this;
    this.target = policy === "first" ? enemy.first(enemy.fighting) : chooseTarget(policy, enemy, enemy.fighting);
    return this.target;
  }

  /** Some of a unit's groups, as a bit each, strike the target. */
  strikeWith(unit: Combatant, groups: number, dice: Dice): void {
    const { target } = this;
    const { stats } = target;
    const strikes = this.cache.strikesOf(unit, unit.stance, stats, target.stance);
    if (strikes.length === 0 && unit.dazed === 0) return;
    const before = target.struck ?? target.now;
    const { fighting } = unit.now;
    let left = before;
    for (let i = 0; i < strikes.length; i++) {
      const strike = strikes[i];
      const late = unit.dazed !== 0 && !strike.source.automatic ? (unit.dazed >> strike.group) & 1 : 0;
      const models = (groups >> strike.group) & 1 ? fighting[strike.group] - late : 0;
      if (models > 0) left = this.make(strike, models, left, dice);
    }
    // Dazed models strike after the unit's last group.
    const ends = (groups >> (fighting.length - 1)) & 1;
    if (unit.dazed !== 0 && this.step === 1 && ends) left = this.strikeDazed(unit, stats, left, dice);
    if (stats.hasReprisals) this.reprisals.note(unit, target, before, left);
    if (left !== before) target.struck = left;
  }

  private make(strike: Strike, models: number, before: Survivors, dice: Dice): Survivors {
    const left = strike.make(models, before, dice, this.battle.watcher);
    if (strike.lingers || this.target.concussed !== 0) this.linger(strike, before, left, dice);
    return left;
  }

  private linger({ profile }: Strike, before: Survivors, left: Survivors, dice: Dice): void {
    const { target } = this;
    if (left === before) return;
    for (const condition of profile.inflicts) target.gain(condition);
    target.concussed &= ~left.groupsThinnedSince(before);
    const hurt = profile.concussive ? left.groupsHurtSince(before) : 0;
    target.concussed |= hurt;
    if (hurt !== 0) dice.log?.say(3, "Concussive: the wounded model is Initiative 1.");
  }

  private strikeDazed(unit: Combatant, stats: UnitStats, before: Survivors, dice: Dice): Survivors {
    let left = before;
    for (const strike of this.cache.strikesOf(unit, unit.stance | SLOWED, stats, this.target.stance)) {
      const fights = (unit.dazed >> strike.group) & 1 && unit.now.fighting[strike.group] > 0;
      if (fights) left = this.make(strike, 1, left, dice);
    }
    return left;
  }
}
