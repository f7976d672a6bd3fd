import type { Dice } from "../../dice/dice.js";
import type { Strike } from "../attack/strike.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { Survivors } from "../battle/survivors.js";
import { chooseTarget, type TargetPolicy } from "../battle/targets.js";
import { stepOf } from "./fighter.js";
import { strikesAt } from "./melee.js";
import { Reprisals } from "./reprisals.js";
import { AS_TARGET, SLOWED, STANCES } from "./stance.js";

/** By the striker's stance and then the target's. */
type ByStances = (Strike[] | undefined)[];

/** One side's blows at one Initiative step. They are all struck before any takes effect. */
export class Blows {
  /** By the striker's makeup, then the target's. */
  private readonly known: (ByStances | undefined)[][] = [];
  private readonly enemy: Side;
  private readonly reprisals: Reprisals;
  private target: Combatant;
  private left: Survivors;
  /** The target's groups whose wounded model has just been concussed, as a bit each. */
  private concussed = 0;

  constructor(
    private readonly battle: Battle,
    private readonly side: Side,
    private readonly step: number,
    /** The units that might strike at this step, as bits. */
    private readonly strikers: number,
    private readonly policy: TargetPolicy,
  ) {
    this.enemy = battle.enemyOf(side);
    this.reprisals = new Reprisals(battle);
    this.target = this.enemy.units[0];
    this.left = this.target.now;
  }

  /** Both sides must have a unit in the fight. */
  strike(dice: Dice): void {
    const { side, enemy } = this;
    const target =
      this.policy === "first" ? enemy.first(enemy.fighting) : chooseTarget(this.policy, enemy, enemy.fighting);
    const { makeup } = target;
    let left = target.now;
    for (let bits = side.fighting & this.strikers; bits !== 0; bits &= bits - 1) {
      const unit = side.first(bits);
      const before = left;
      const { fighting } = unit.now;
      const strikes = this.strikesOf(unit, unit.stance, makeup, target.stance);
      for (let i = 0; i < strikes.length; i++) {
        const strike = strikes[i];
        const late = unit.dazed !== 0 && !strike.source.automatic ? (unit.dazed >> strike.group) & 1 : 0;
        if (fighting[strike.group] > late) left = this.make(strike, fighting[strike.group] - late, target, left, dice);
      }
      if (unit.dazed !== 0 && this.step === 1) left = this.strikeDazed(unit, target, makeup, left, dice);
      if (makeup.transmogrifies) this.reprisals.note(unit, target, before, left);
    }
    this.target = target;
    this.left = left;
  }

  /** Other than 0 if there is anything to follow up. */
  land(): number {
    this.target.become(this.left);
    return this.concussed | Number(this.reprisals.pending);
  }

  /** After both sides' blows have landed. */
  followUp(dice: Dice): void {
    const { target, concussed } = this;
    const { living, models } = target.makeup;
    // A model that has already struck does not strike again at step 1.
    const yetToStrike = living.filter((group) => stepOf(models[group], target.stance) < this.step);
    for (const group of yetToStrike) target.dazed |= concussed & (1 << group);
    target.dazedNext |= concussed;
    this.concussed = 0;
    if (this.reprisals.pending) this.reprisals.play(this.step, dice);
  }

  private make(strike: Strike, models: number, target: Combatant, before: Survivors, dice: Dice): Survivors {
    const left = strike.make(models, before, dice, this.battle.watcher);
    if (strike.lingers || this.concussed !== 0) this.linger(strike, target, before, left, dice);
    return left;
  }

  private linger({ profile }: Strike, target: Combatant, before: Survivors, left: Survivors, dice: Dice): void {
    if (left === before) return;
    for (const condition of profile.inflicts) target.gain(condition);
    this.concussed &= ~left.groupsThinnedSince(before);
    for (const group of profile.concussive ? left.makeup.living : []) {
      if (!left.isHurt(group) || left.left[group] === before.left[group]) continue;
      this.concussed |= 1 << group;
      dice.log?.say(3, `Concussive: the wounded ${left.makeup.models[group].group.name} is Initiative 1.`);
    }
  }

  private strikeDazed(unit: Combatant, target: Combatant, makeup: Makeup, before: Survivors, dice: Dice): Survivors {
    let left = before;
    for (const strike of this.strikesOf(unit, unit.stance | SLOWED, makeup, target.stance)) {
      const fights = (unit.dazed >> strike.group) & 1 && unit.now.fighting[strike.group] > 0;
      if (fights) left = this.make(strike, 1, target, left, dice);
    }
    return left;
  }

  private strikesOf(unit: Combatant, stance: number, target: Makeup, targetStance: number): Strike[] {
    const { makeup } = unit;
    const stances = stance * (AS_TARGET + 1) + (targetStance & AS_TARGET);
    return this.known[makeup.id]?.[target.id]?.[stances] ?? this.work(unit, makeup, target, stances);
  }

  private work(unit: Combatant, makeup: Makeup, target: Makeup, stances: number): Strike[] {
    const self = { makeup, stance: Math.floor(stances / (AS_TARGET + 1)) };
    const strikes = strikesAt(
      this.step,
      unit,
      self,
      { makeup: target, stance: stances & AS_TARGET },
      this.battle.edition,
    );
    while (this.known.length <= makeup.id) this.known.push([]);
    const targets = this.known[makeup.id];
    while (targets.length <= target.id) targets.push(undefined);
    const byStances = targets[target.id] ?? NO_STRIKES_YET.slice();
    targets[target.id] = byStances;
    byStances[stances] = strikes;
    return strikes;
  }
}

const NO_STRIKES_YET: ByStances = Array.from({ length: STANCES * (AS_TARGET + 1) }, () => undefined);
