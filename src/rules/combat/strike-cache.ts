import type { Strike } from "../attack/strike.js";
import { remember } from "../cached.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { FightSetting } from "./fighter.js";
import { actsAt, strikesAt } from "./melee.js";
import { AS_TARGET, STANCE_BITS } from "./stance.js";

/** The size of a step at which a unit does nothing, beside that of a strike. */
const EMPTY = 1 / 32;
const NONE: Strike[] = [];
const STANCE_PAIRS = (AS_TARGET + 1) << STANCE_BITS;

/** The strikes of one Initiative step, each worked out when it is first wanted. */
export class StrikeCache {
  /** By the striker's stats, then by the target's and both stances. */
  private readonly known: (Map<number, Strike[]> | undefined)[] = [];

  constructor(
    private readonly step: number,
    private readonly setting: FightSetting,
  ) {}

  strikesOf(unit: Combatant, stance: number, target: UnitStats, targetStance: number): Strike[] {
    const { stats } = unit;
    if (!actsAt(this.step, stats, stance)) return NONE;
    const stances = stance * (AS_TARGET + 1) + (targetStance & AS_TARGET);
    return this.known[stats.id]?.get(target.id * STANCE_PAIRS + stances) ?? this.work(unit, stats, target, stances);
  }

  private work(unit: Combatant, stats: UnitStats, target: UnitStats, stances: number): Strike[] {
    const self = { stats, stance: Math.floor(stances / (AS_TARGET + 1)) };
    const strikes = strikesAt(this.step, unit, self, { stats: target, stance: stances & AS_TARGET }, this.setting);
    const known = this.known[stats.id] ?? remember(this.known, stats.id, new Map());
    unit.states.registry.strikes.spend(known, strikes.length * target.living.length || EMPTY);
    known.set(target.id * STANCE_PAIRS + stances, strikes);
    return strikes;
  }
}
