import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import type { Covered } from "../shooting/covered.js";
import type { Combatant } from "../state/combatant.js";
import type { TargetPolicy } from "../state/targets.js";
import type { Facing } from "../unit.js";

/** A piece of a round of combat. */
export interface RoundStep {
  play(dice: Dice): void;
}

/** Steps are of many classes, so finding a step's method would take longer than calling it. */
export const bound = (step: RoundStep): Step => step.play.bind(step);

/** A step that befalls each of some units by itself, unless the unit has fled. It reads nothing but that unit. */
export class EachUnit implements RoundStep {
  constructor(
    readonly units: readonly Combatant[],
    private readonly befall: (unit: Combatant, dice: Dice) => void,
  ) {}

  play(dice: Dice, units = this.units): void {
    for (const unit of units) if (!unit.hasFled) this.befall(unit, dice);
  }
}

/** The choices and circumstances of a fight. */
export interface FightOptions {
  target: TargetPolicy;
  covered: Covered;
  /** The side of a vehicle that its enemies stand on. */
  facing: Facing;
  /** The step in which challenges are issued, if any are. */
  challenges?: RoundStep;
}
