import type { Dice, Roll } from "../../dice/dice.js";
import { addChance } from "../../dice/odds.js";
import { DerivedRoll } from "../../dice/roll.js";
import type { AttackProfile, Hazard } from "../special/rule.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { PASSED, rollFor, SIX } from "./die.js";
import { coverOf, type Harm, harmOf, SAVED, UNSAVED, withoutSaves } from "./harm.js";

/** How far an attack gets before any save. */
const MISSED = 0;
export const HIT = 1;
export const WOUNDED = 2;
const WOUNDED_ON_SIX = 3;

export type AttackOptions = Pick<Hazard, "cover" | "ignores" | "allocation">;

/** One attack on a unit, from the roll to hit to the wounds lost. What protects the unit is fixed by its stats. */
export class Attack {
  private readonly wounding: Roll;
  /** By group: an ordinary wound, and one rolled on a 6. */
  private readonly harms: Harm[][] = [];

  constructor(
    readonly profile: AttackProfile,
    readonly target: UnitStats,
    private readonly options: AttackOptions = {},
  ) {
    const toHit = rollFor("hit roll", profile.hit);
    const sixMatters = profile.rending || profile.decapitates || profile.destroyer;
    const toWound = rollFor("wound roll", profile.wound, sixMatters ? PASSED | SIX : PASSED);
    this.wounding = new DerivedRoll((dice) => {
      if (!dice.roll(toHit)) return MISSED;
      const wound = dice.roll(toWound);
      return wound === 0 ? HIT : wound & SIX ? WOUNDED_ON_SIX : WOUNDED;
    });
  }

  /** Who is left after it. */
  resolve(target: Survivors, dice: Dice): Survivors {
    if (target.wounds === 0) return target;
    const reached = dice.roll(this.wounding);
    const group = reached < WOUNDED ? -1 : this.allocate(target, dice);
    if (group < 0) {
      dice.log?.add(reached === MISSED ? " miss" : reached === HIT ? " no wound" : " only characters are left");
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

  /** The group whose model takes the wound, or -1 if none can. */
  allocate({ victim, mate, standIn }: Survivors, dice: Dice): number {
    if (this.sparesCharacters) return mate;
    if (!this.mayPass(victim) || standIn < 0) return victim;
    const { lookOutSir } = this.target.models[victim].defence;
    return dice.roll(rollFor("Look Out, Sir roll", { needs: lookOutSir, reroll: "none" })) ? standIn : victim;
  }

  get sparesCharacters(): boolean {
    return this.options.allocation === "noCharacters";
  }

  /** Whether a wound on this group can go to another. */
  mayPass(group: number): boolean {
    const model = this.target.models[group];
    return this.sparesCharacters ? model.isCharacter : model.isLookedOutFor && this.options.allocation !== "inOrder";
  }

  harm(group: number, six = false): Harm {
    const { cover, ignores } = this.options;
    this.harms[group] ??= [];
    const harms = this.harms[group];
    const { defence } = this.target.models[group];
    harms[Number(six)] ??= harmOf(this.profile, six, withoutSaves(defence, ignores), coverOf(defence, cover));
    return harms[Number(six)];
  }

  /** The chance that it gets at least as far as `HIT` or `WOUNDED`. */
  chanceOfReaching(stage: number): number {
    return this.wounding.odds().chances.reduce((total, chance, reached) => total + (reached >= stage ? chance : 0), 0);
  }

  /** The wounds that it takes from the first living group, on average. */
  get worth(): number {
    return this.losses(this.target.living[0] ?? 0).reduce((mean, chance, index) => mean + chance * (index + 1), 0);
  }

  /** The chance that an unwounded model of a group loses each number of wounds, from 1 up. */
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
