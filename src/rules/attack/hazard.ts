import type { Dice } from "../../dice/dice.js";
import type { AttackProfile } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import { Attack, type AttackOptions } from "./attack.js";
import { IMPOSSIBLE } from "./die.js";
import { explainWounds } from "./strike.js";
import { Volley } from "./volley.js";

export const NO_SAVES: AttackOptions = {
  exposed: { armour: IMPOSSIBLE, invulnerable: IMPOSSIBLE },
  allocation: "inOrder",
};

/** Hits or wounds that no model deals, such as those of a fire or a failed test. */
export class Hazard {
  private readonly volleys = new WeakMap<UnitStats, Volley>();

  constructor(
    private readonly profileOn: (target: UnitStats) => AttackProfile,
    private readonly options: AttackOptions = {},
  ) {}

  befall(unit: Combatant, count: number, dice: Dice): void {
    const { stats, now } = unit;
    let volley = this.volleys.get(stats);
    if (!volley) {
      volley = new Volley(new Attack(this.profileOn(stats), stats, this.options));
      this.volleys.set(stats, volley);
    }
    if (dice.log && volley.attack.profile.strength > 0) explainWounds(volley.attack, now, dice);
    unit.become(volley.inflict(now, count, dice));
  }
}
