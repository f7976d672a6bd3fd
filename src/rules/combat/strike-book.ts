import type { Strike } from "../attack/strike.js";
import type { Combatant } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { Edition } from "../editions.js";
import { strikesAt } from "./melee.js";
import { AS_TARGET, STANCES } from "./stance.js";

/** By the striker's stance and then the target's. */
type ByStances = (Strike[] | undefined)[];

const NO_STRIKES_YET: ByStances = Array.from({ length: STANCES * (AS_TARGET + 1) }, () => undefined);

/** The strikes of one Initiative step, each worked out when it is first wanted. */
export class StrikeBook {
  /** By the striker's makeup, then the target's. */
  private readonly known: (ByStances | undefined)[][] = [];

  constructor(
    private readonly step: number,
    private readonly edition: Edition,
  ) {}

  strikesOf(unit: Combatant, stance: number, target: Makeup, targetStance: number): Strike[] {
    const { makeup } = unit;
    const stances = stance * (AS_TARGET + 1) + (targetStance & AS_TARGET);
    return this.known[makeup.id]?.[target.id]?.[stances] ?? this.work(unit, makeup, target, stances);
  }

  private work(unit: Combatant, makeup: Makeup, target: Makeup, stances: number): Strike[] {
    const self = { makeup, stance: Math.floor(stances / (AS_TARGET + 1)) };
    const strikes = strikesAt(this.step, unit, self, { makeup: target, stance: stances & AS_TARGET }, this.edition);
    while (this.known.length <= makeup.id) this.known.push([]);
    const targets = this.known[makeup.id];
    while (targets.length <= target.id) targets.push(undefined);
    const byStances = targets[target.id] ?? NO_STRIKES_YET.slice();
    targets[target.id] = byStances;
    byStances[stances] = strikes;
    return strikes;
  }
}
