import type { Dice, Roll } from "../../dice/dice.js";
import { addChance } from "../../dice/odds.js";
import { DerivedRoll } from "../../dice/roll.js";
import { cached } from "../cached.js";
import type { AttackProfile, DieNeed, Hazard } from "../special/rule.js";
import { mayStandIn } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Facing } from "../unit.js";
import { PASSED, rollFor, SIX } from "./die.js";
import { type Harm, harmOf, SAVED, UNSAVED, withoutSaves } from "./harm.js";

/** How far an attack gets before any save. */
const MISSED = 0;
export const HIT = 1;
export const WOUNDED = 2;
const WOUNDED_ON_SIX = 3;

export interface AttackOptions extends Pick<Hazard, "cover" | "ignores"> {
  /**
   * Beside a hazard's: in a challenge a champion's wounds go to its opponent and then to the rest, and other wounds go to
   * the rest and then to the champion. With `Only` they go no further.
   */
  allocation?: Hazard["allocation"] | "champion" | "championOnly" | "rest" | "restOnly";
  /** The side of a vehicle that the attacker stands on; the front by default. */
  facing?: Facing;
  /** It is a model's blow in melee, which finds the armour that the rules give it wherever the model stands. */
  blow?: boolean;
}

/** One attack on a unit, from the roll to hit to what the unit loses. What protects the unit is fixed by its stats. */
export interface Attack {
  readonly profile: AttackProfile;
  readonly target: UnitStats;
  /** The share of a wound, or of a vehicle's Hull Point, that it takes from the first living model on average. */
  readonly worth: number;
  /** Who is left after it. */
  resolve(target: Survivors, dice: Dice): Survivors;
  /** The group whose model takes it, or -1 if none can. */
  allocate(target: Survivors, dice: Dice): number;
  /** Its roll to wound or against armour, and the save, for a model of a group. */
  needs(group: number): { wound: DieNeed; save: DieNeed };
  /** The chance that it gets at least as far as `HIT` or `WOUNDED`. */
  chanceOfReaching(stage: number, group: number): number;
  /** The chance that an unharmed model of a group loses each number of wounds, from 1 up. */
  losses(group: number): number[];
}

export const meanLoss = (losses: readonly number[]): number =>
  losses.reduce((mean, chance, index) => mean + chance * (index + 1), 0);

const REAPS = rollFor("Destroyer roll", { needs: 5, reroll: "none" });

const woundingRolls = new Map<Roll, Map<Roll, Roll>>();

function woundingRoll(toHit: Roll, toWound: Roll): Roll {
  const resolve = (dice: Dice): number => {
    if (!dice.roll(toHit)) return MISSED;
    const wound = dice.roll(toWound);
    if (toWound === REAPS) return wound ? WOUNDED_ON_SIX : WOUNDED;
    return wound === 0 ? HIT : wound & SIX ? WOUNDED_ON_SIX : WOUNDED;
  };
  return cached(
    cached(woundingRolls, toHit, () => new Map()),
    toWound,
    () => new DerivedRoll(resolve),
  );
}

/** An attack on models that have wounds. */
export class WoundingAttack implements Attack {
  private readonly allocation: AttackOptions["allocation"];
  private readonly wounding: Roll;
  /** By group: an ordinary wound, and one rolled on a 6. */
  private readonly harms: Harm[][] = [];

  constructor(
    readonly profile: AttackProfile,
    readonly target: UnitStats,
    protected readonly options: AttackOptions = {},
  ) {
    const inChallenge = target.champion >= 0 && options.cover === undefined;
    this.allocation = options.allocation ?? (inChallenge ? "rest" : undefined);
    const toHit = rollFor("hit roll", profile.hit);
    const sixMatters = profile.rending || profile.decapitates || profile.destroyer;
    const toWound = rollFor("wound roll", profile.wound, sixMatters ? PASSED | SIX : PASSED);
    this.wounding = woundingRoll(toHit, profile.destroyer && profile.reaps ? REAPS : toWound);
  }

  resolve(target: Survivors, dice: Dice): Survivors {
    if (target.wounds === 0) return target;
    const reached = dice.roll(this.wounding);
    const group = reached < WOUNDED ? -1 : this.allocate(target, dice);
    if (group < 0) {
      dice.log?.add(
        reached === MISSED ? " miss" : reached === HIT ? " no wound" : " nobody that it can fall on is left",
      );
      return target;
    }
    const harm = this.harm(group, reached === WOUNDED_ON_SIX);
    const outcome = dice.roll(harm.roll);
    if (outcome < UNSAVED) {
      dice.log?.add(outcome === SAVED ? " saved" : " wound ignored");
      return target;
    }
    const wounds = outcome - UNSAVED + 1;
    const left = harm.spills ? target.wounded(group, 1).wounded(group, 1) : target.wounded(group, wounds);
    dice.log?.add(` ${this.target.models[group].group.name} ${left.models < target.models ? "slain" : "wounded"}`);
    return left;
  }

  allocate(target: Survivors, dice: Dice): number {
    const {
      allocation,
      target: { champion },
    } = this;
    if (allocation === "noCharacters") return target.mate;
    if (allocation === "inOrder") return target.victim;
    if (allocation === undefined) return this.lookOutSir(target.victim, target.standIn, dice);
    const [rival, other] = [target.counts[champion] > 0 ? champion : -1, target.nextBeside(champion)];
    if (allocation.startsWith("champion")) return rival >= 0 || allocation === "championOnly" ? rival : other;
    return other >= 0 ? this.lookOutSir(other, target.mate, dice) : allocation === "rest" ? rival : -1;
  }

  /** Whether a wound that is due to this group can go to another. */
  mayPass(group: number): boolean {
    const {
      allocation,
      target: { models, living },
    } = this;
    if (allocation === "noCharacters") return models[group].isCharacter;
    if (allocation !== undefined) return allocation !== "inOrder";
    // A leader listed after all the others is never next to die while one of them can step in.
    return (
      models[group].isLookedOutFor && living.some((other) => other > group && mayStandIn(models[other], models[group]))
    );
  }

  private lookOutSir(victim: number, standIn: number, dice: Dice): number {
    const { isLookedOutFor, defence } = this.target.models[victim];
    if (!isLookedOutFor || standIn < 0) return victim;
    return dice.roll(rollFor("Look Out, Sir roll", { needs: defence.lookOutSir, reroll: "none" })) ? standIn : victim;
  }

  needs(group: number): { wound: DieNeed; save: DieNeed } {
    return { wound: this.profile.wound, save: this.harm(group).save };
  }

  harm(group: number, six = false): Harm {
    const { cover, ignores } = this.options;
    this.harms[group] ??= [];
    const harms = this.harms[group];
    const { defence } = this.target.models[group];
    harms[Number(six)] ??= harmOf(this.profile, six, withoutSaves(defence, ignores), cover);
    return harms[Number(six)];
  }

  chanceOfReaching(stage: number): number {
    return this.wounding.odds().chances.reduce((total, chance, reached) => total + (reached >= stage ? chance : 0), 0);
  }

  get worth(): number {
    const { living, champion } = this.target;
    return meanLoss(this.losses(this.allocation?.startsWith("champion") ? champion : (living[0] ?? 0)));
  }

  losses(group: number): number[] {
    const chances = [0];
    this.wounding.odds().chances.forEach((wounding, reached) => {
      if (reached < WOUNDED || wounding === 0) return;
      const harm = this.harm(group, reached === WOUNDED_ON_SIX).roll.odds().chances;
      for (let outcome = UNSAVED; outcome < harm.length; outcome++) {
        addChance(chances, outcome - UNSAVED, wounding * harm[outcome]);
      }
    });
    return chances;
  }
}
