import type { Dice } from "../../dice/dice.js";
import type { Strike } from "../attack/strike.js";
import type { Covered } from "../shooting/covered.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Survivors } from "../state/survivors.js";
import { chooseTarget, type TargetPolicy } from "../state/targets.js";
import { UNDAMAGED } from "../vehicles/damage.js";
import { settleExplosions } from "../vehicles/explosions.js";
import { AfterBlows } from "./after-blows.js";
import { type Fighter, stepOf } from "./fighter.js";
import type { Reprisals } from "./reprisals.js";
import { SCREENED, SLOWED } from "./stance.js";
import type { FightOptions } from "./steps.js";
import { StrikeCache } from "./strike-cache.js";

const EVERY_GROUP = -1;

const hasChampion = (unit: Combatant): boolean => unit.isFighting && unit.stats.champion >= 0;

/** One side's blows at one Initiative step. They are all struck before any takes effect. */
export class Blows {
  readonly enemy: Side;
  /** Where most of the blows fall. */
  target: Combatant;
  /** The unit of the enemy's champion, where this side's champion strikes it and the others strike another. */
  private rival: Combatant | undefined = undefined;
  readonly policy: TargetPolicy;
  private readonly hasChallenges: boolean;
  private readonly covered: Covered;
  private readonly cache: StrikeCache;
  private readonly afterBlows: AfterBlows | undefined;

  constructor(
    private readonly battle: Battle,
    readonly side: Side,
    private readonly step: number,
    options: FightOptions,
    readonly reprisals: Reprisals,
  ) {
    this.cache = new StrikeCache(step, { edition: battle.edition, covered: options.covered, facing: options.facing });
    this.policy = options.target;
    this.hasChallenges = options.challenges !== undefined;
    this.covered = options.covered;
    this.enemy = battle.enemyOf(side);
    this.afterBlows = AfterBlows.of(side, this.enemy);
    this.target = this.enemy.units[0];
  }

  mayStrike({ steps }: Combatant): boolean {
    return (steps & (1 << this.step)) !== 0;
  }

  /** Both sides must have a unit in the fight. */
  strike(dice: Dice): void {
    const { side } = this;
    const target = this.aim();
    for (let bits = side.fighting; bits !== 0; bits &= bits - 1) {
      const unit = side.first(bits);
      if (!this.mayStrike(unit)) continue;
      const duelling = this.rival && unit.stats.champion >= 0 ? 1 << unit.stats.champion : 0;
      this.strikeWith(unit, EVERY_GROUP & ~duelling, target, dice);
      if (this.rival && duelling !== 0) this.strikeWith(unit, duelling, this.rival, dice);
    }
  }

  /** Other than 0 if there is anything to follow up. */
  land(): number {
    return landOn(this.target) | (this.rival ? landOn(this.rival) : 0) | (this.afterBlows?.pending ? 1 : 0);
  }

  /** After both sides' blows have landed. */
  followUp(dice: Dice): void {
    this.settle(this.target, dice);
    if (this.rival) this.settle(this.rival, dice);
    this.afterBlows?.play(dice);
  }

  private settle(unit: Combatant, dice: Dice): void {
    const { concussed, stats } = unit;
    // A model that has already struck does not strike again at step 1.
    for (const group of concussed === 0 ? [] : stats.living)
      if (stepOf(stats.models[group], unit.stance) < this.step) unit.dazed |= concussed & (1 << group);
    unit.dazedNext |= concussed;
    unit.concussed = 0;
    if (!stats.isVehicle) return;
    const fighting = [this.side, this.enemy].flatMap((side) => side.among(side.fighting));
    settleExplosions(unit, fighting, this.covered.explosion, this.battle, dice);
  }

  /** Chooses the unit that this step's blows fall on. A champion that is alone is left to its opponent, if others fight. */
  aim(): Combatant {
    const { enemy } = this;
    const several = (enemy.fighting & (enemy.fighting - 1)) !== 0;
    const rival = several && this.hasChallenges ? enemy.units.find(hasChampion) : undefined;
    const alone = rival && rival.now.nextBeside(rival.stats.champion) < 0 ? rival.bit : 0;
    this.target = chooseTarget(this.policy, enemy, enemy.fighting & ~alone);
    this.rival = rival === this.target ? undefined : rival;
    return this.target;
  }

  /** Some of a unit's groups, as a bit each, strike a target. */
  strikeWith(unit: Combatant, groups: number, target: Combatant, dice: Dice): void {
    const { stats } = target;
    const stance = stats.champion >= 0 && this.enemy.fighting !== target.bit ? target.stance | SCREENED : target.stance;
    const strikes = this.cache.strikesOf(unit, unit.stance, stats, stance);
    if (strikes.length === 0 && unit.dazed === 0) return;
    const before = target.struck ?? target.now;
    const { fighting } = unit.now;
    let left = before;
    for (let i = 0; i < strikes.length; i++) {
      const strike = strikes[i];
      const late = unit.dazed !== 0 && !strike.source.automatic ? (unit.dazed >> strike.group) & 1 : 0;
      const models = (groups >> strike.group) & 1 ? fighting[strike.group] - late : 0;
      if (models > 0) left = this.make(strike, models, target, left, dice);
    }
    if (unit.dazed !== 0 && this.step === 1)
      left = this.strikeDazed(unit, groups, target, { stats, stance }, left, dice);
    if (stats.hasReprisals) this.reprisals.note(unit, target, before, left);
    if (left !== before) target.struck = left;
  }

  /** Dazed models strike after the unit's last group. */
  private strikeDazed(
    unit: Combatant,
    groups: number,
    target: Combatant,
    { stats, stance }: Fighter,
    before: Survivors,
    dice: Dice,
  ): Survivors {
    const { fighting } = unit.now;
    const dazed = this.rival ? unit.dazed & groups : (groups >> (fighting.length - 1)) & 1 && unit.dazed;
    let left = before;
    for (const strike of dazed === 0 ? [] : this.cache.strikesOf(unit, unit.stance | SLOWED, stats, stance)) {
      const fights = (dazed >> strike.group) & 1 && fighting[strike.group] > 0 && !strike.source.automatic;
      if (fights) left = this.make(strike, 1, target, left, dice);
    }
    return left;
  }

  private make(strike: Strike, models: number, target: Combatant, before: Survivors, dice: Dice): Survivors {
    const left = strike.make(models, before, dice, this.battle.watcher);
    if (left !== before) this.noteHarm(strike, target, before, left, dice);
    return left;
  }

  private noteHarm(strike: Strike, target: Combatant, before: Survivors, left: Survivors, dice: Dice): void {
    this.afterBlows?.note(strike, target, before, left);
    for (const listener of this.battle.harmListeners) listener(strike, target, before, left, dice);
    if (!strike.attacks.linger && target.concussed === 0) return;
    const { inflicts, concussive } = strike.profile;
    for (const condition of inflicts) target.gain(condition);
    const hurt = concussive ? left.groupsHurtSince(before) : 0;
    target.concussed = (target.concussed & ~left.groupsThinnedSince(before)) | hurt;
    if (hurt !== 0) dice.log?.say(3, "Concussive: the wounded model is Initiative 1.");
  }
}

function landOn(target: Combatant): number {
  if (target.struck !== undefined) {
    target.become(target.struck);
    target.struck = undefined;
  }
  return target.concussed | target.owed | (target.now.damage === UNDAMAGED ? 0 : 1);
}
