import type { Strike } from "../attack/strike.js";
import type { Edition } from "../editions.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import { strikesAt } from "./melee.js";
import { AS_TARGET, STANCE_BITS } from "./stance.js";

/** By the striker's stance and then the target's. */
type ByStances = (Strike[] | undefined)[];

const NO_STRIKES_YET: ByStances = Array.from({ length: (AS_TARGET + 1) << STANCE_BITS }, () => undefined);

/** The strikes of one Initiative step, each worked out when it is first wanted. */
export class StrikeCache {
  /** By the striker's stats, then the target's. */
  private readonly known: (ByStances | undefined)[][] = [];

  constructor(
    private readonly step: number,
    private readonly edition: Edition,
  ) {}

  strikesOf(unit: Combatant, stance: number, target: UnitStats, targetStance: number): Strike[] {
    const { stats } = unit;
    const stances = stance * (AS_TARGET + 1) + (targetStance & AS_TARGET);
    return this.known[stats.id]?.[target.id]?.[stances] ?? this.work(unit, stats, target, stances);
  }

  private work(unit: Combatant, stats: UnitStats, target: UnitStats, stances: number): Strike[] {
    const self = { stats, stance: Math.floor(stances / (AS_TARGET + 1)) };
    const strikes = strikesAt(this.step, unit, self, { stats: target, stance: stances & AS_TARGET }, this.edition);
    while (this.known.length <= stats.id) this.known.push([]);
    const targets = this.known[stats.id];
    while (targets.length <= target.id) targets.push(undefined);
    const byStances = targets[target.id] ?? NO_STRIKES_YET.slice();
    targets[target.id] = byStances;
    byStances[stances] = strikes;
    return strikes;
  }
}
