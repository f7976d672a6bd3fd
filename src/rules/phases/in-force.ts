import { StatedChance } from "../../dice/chance.js";
import type { Dice, Roll } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import { AUTOMATIC, rollFor } from "../attack/die.js";
import { IN_FORCE } from "../special/catalogue.js";
import type { InForce } from "../special/powers.js";
import type { Rule } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";

/** A power that a lone fight's unit is under, and that has to be rolled for. */
export class RolledPower {
  private readonly chance: StatedChance | undefined;
  private readonly roll: Roll;

  constructor(
    readonly unit: Combatant,
    readonly power: InForce,
    chance: number,
  ) {
    this.chance = chance < 1 ? new StatedChance(chance) : undefined;
    this.roll = rollFor("roll", { needs: power.needs ?? AUTOMATIC, reroll: "none" });
  }

  /** Ends it, and rolls whether it is in force again. New Horrors in a dead unit's place do not inherit it. */
  renew(dice: Dice): void {
    const { unit, power } = this;
    for (const outcome of power.outcomes) unit.lose(outcome);
    if (unit.now.wounds === 0 || unit.now.formedWith !== 0) return;
    dice.log?.say(1, `${unit.name}: ${power.name},`);
    const outcome = this.chance?.happens(dice) === false ? undefined : this.outcome(dice);
    dice.log?.add(!outcome ? " not in force." : power.outcomes.length > 1 ? ` ${outcome.text}.` : " in force.");
    if (outcome) unit.gain(outcome);
  }

  private outcome(dice: Dice): Rule {
    const { needs, outcomes } = this.power;
    return outcomes[needs ? 1 - dice.roll(this.roll) : pick(outcomes.length, dice)];
  }
}

/** Puts units under the powers that always hold, and gives those that have to be rolled for. */
export function putUnderPowers(units: readonly Combatant[]): RolledPower[] {
  return units.flatMap((unit) =>
    (unit.states.unit?.under ?? []).flatMap(({ name, chance = 1 }) => {
      const power = IN_FORCE[name];
      if (chance < 1 || power.outcomes.length > 1) return [new RolledPower(unit, power, chance)];
      unit.initial = unit.initial.with(power.outcomes[0]);
      return [];
    }),
  );
}
