import type { Dice } from "../../dice/dice.js";
import type { Combatant } from "../state/combatant.js";

/** A piece of a round of combat. */
export interface RoundStep {
  play(dice: Dice): void;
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
