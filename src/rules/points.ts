import type { Measure } from "../engine/program.js";
import { sumBy } from "../stats/sum.js";
import { REGROUPED } from "./special/conditions.js";
import type { Battle } from "./state/battle.js";
import type { Combatant, Side } from "./state/combatant.js";

/** Bounds the histogram of points traded. */
const MAX_BINS = 50_000;

/** It lives, but has fled for good or never arrived. */
const isGone = (unit: Combatant): boolean => unit.hasFled && !unit.bears(REGROUPED);
const costOf = ({ states }: Combatant): number => states.cost;
const costOfSide = ({ units }: Side): number => sumBy(units, costOf);

/** The defender's points lost minus the attacker's, as a whole number of steps of a fraction of a point. */
export class PointsTraded implements Measure {
  readonly most: number;
  /** Steps to a point. */
  readonly scale: number;
  /** No scale within the limit makes every loss a whole number of steps. */
  readonly rounded: boolean;
  private readonly even: number;

  /** Undefined unless every listed unit has a cost. */
  static of(battle: Battle, gone = isGone): PointsTraded | undefined {
    const costed = battle.units.every(({ states: { unit } }) => !unit || unit.points !== undefined);
    return costed ? new PointsTraded(battle, gone) : undefined;
  }

  private constructor(
    private readonly battle: Battle,
    private readonly isGone: (unit: Combatant) => boolean,
  ) {
    const finest = MAX_BINS / Math.max(1, costOfSide(battle.attacker) + costOfSide(battle.defender));
    // A reward can add to the wounds that a unit's cost is spread over.
    const perWound = battle.units.flatMap((unit) =>
      Array.from(
        { length: 1 + unit.states.mostExtraWounds },
        (_, extra) => costOf(unit) / Math.max(1, unit.states.full.wounds + extra),
      ),
    );
    const isWhole = (steps: number): boolean => Math.abs(steps - Math.round(steps)) < 1e-9;
    let scale = 1;
    while (scale <= finest && !perWound.every((points) => isWhole(points * scale))) scale++;
    this.rounded = scale > finest;
    this.scale = this.rounded ? Math.floor(finest) || 1 / Math.ceil(1 / finest) : scale;
    this.even = Math.ceil(costOfSide(battle.attacker) * this.scale) + 1;
    this.most = this.even + Math.ceil(costOfSide(battle.defender) * this.scale) + 1;
  }

  read(): number {
    const { attacker, defender } = this.battle;
    return Math.round(this.even + (this.lost(defender) - this.lost(attacker)) * this.scale);
  }

  /** One side's points lost, in the same steps. */
  lostBy(side: Side): Measure {
    return { most: Math.ceil(costOfSide(side) * this.scale) + 1, read: () => Math.round(this.lost(side) * this.scale) };
  }

  pointsOf(measured: number): number {
    return (measured - this.even) / this.scale;
  }

  /** Each unit's cost by the share of its wounds lost, or all of it if it is gone, less the list price of living created Horrors. */
  private lost({ units }: Side): number {
    let lost = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      lost += costOf(unit) - (this.isGone(unit) ? 0 : unit.now.points);
    }
    return Math.max(0, lost);
  }
}
