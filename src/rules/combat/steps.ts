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

/** Some steps as one. They are of many classes, so finding each one's method would take longer than calling it. */
export function inTurn(steps: readonly RoundStep[]): Step {
  const plays = steps.map((step) => step.play.bind(step));
  if (plays.length === 1) return plays[0];
  return (dice) => {
    for (let i = 0; i < plays.length; i++) plays[i](dice);
  };
}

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
