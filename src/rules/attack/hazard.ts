import type { Dice } from "../../dice/dice.js";
import type { Combatant } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { AttackProfile } from "../special/rule.js";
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
  private readonly volleys = new WeakMap<Makeup, Volley>();

  constructor(
    private readonly profileOn: (target: Makeup) => AttackProfile,
    private readonly options: AttackOptions = {},
  ) {}

  befall(unit: Combatant, count: number, dice: Dice): void {
    const { makeup, now } = unit;
    let volley = this.volleys.get(makeup);
    if (!volley) {
      volley = new Volley(new Attack(this.profileOn(makeup), makeup, this.options));
      this.volleys.set(makeup, volley);
    }
    if (dice.log && volley.attack.profile.strength > 0) explainWounds(volley.attack, now, dice);
    unit.become(volley.inflict(now, count, dice));
  }
}
