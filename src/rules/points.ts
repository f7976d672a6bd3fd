import type { Measure, State } from "../engine/program.js";
import type { Battle } from "./battle/battle.js";
import type { Combatant, Side } from "./battle/combatant.js";

/** Bounds the histogram of points traded. */
const MAX_BINS = 50_000;

const costOf = ({ roster }: Combatant): number => roster.unit?.points ?? 0;
const costOfSide = ({ units }: Side): number => units.reduce((total, unit) => total + costOf(unit), 0);

/** The defender's points lost minus the attacker's, as a whole number of steps of a fraction of a point. */
export class PointsTraded implements Measure {
  readonly most: number;
  /** Steps to a point. */
  readonly scale: number;
  /** No scale within the limit makes every loss a whole number of steps. */
  readonly rounded: boolean;
  private readonly even: number;
  /** By unit, in the battle's order. */
  private readonly perWound: number[];

  /** Undefined unless every listed unit has a cost. */
  static of(battle: Battle): PointsTraded | undefined {
    const costed = battle.units.every(({ roster: { unit } }) => !unit || unit.points !== undefined);
    return costed ? new PointsTraded(battle) : undefined;
  }

  private constructor(private readonly battle: Battle) {
    const finest = MAX_BINS / Math.max(1, costOfSide(battle.attacker) + costOfSide(battle.defender));
    this.perWound = battle.units.map((unit) => costOf(unit) / Math.max(1, unit.roster.full.wounds));
    const isWhole = (steps: number): boolean => Math.abs(steps - Math.round(steps)) < 1e-9;
    let scale = 1;
    while (scale <= finest && !this.perWound.every((points) => isWhole(points * scale))) scale++;
    this.rounded = scale > finest;
    this.scale = this.rounded ? Math.floor(finest) || 1 / Math.ceil(1 / finest) : scale;
    this.even = Math.ceil(costOfSide(battle.attacker) * this.scale) + 1;
    this.most = this.even + Math.ceil(costOfSide(battle.defender) * this.scale) + 1;
  }

  read(state: State): number {
    const { attacker, defender } = this.battle;
    const traded = this.lost(defender, attacker.units.length, state) - this.lost(attacker, 0, state);
    return Math.round(this.even + traded * this.scale);
  }

  pointsOf(measured: number): number {
    return (measured - this.even) / this.scale;
  }

  /** Each unit's cost by the share of its wounds lost, or all of it if it fled, less the list price of living created Horrors. */
  private lost({ units }: Side, first: number, state: State): number {
    let lost = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      const { offspring, full } = unit.roster;
      const now = unit.now(state);
      const kept = unit.hasFled(state) ? 0 : now.wounds - (offspring ? now.left[0] : 0);
      lost += (full.wounds - kept) * this.perWound[first + index] - (offspring ? now.counts[0] * offspring.points : 0);
    }
    return Math.max(0, lost);
  }
}
