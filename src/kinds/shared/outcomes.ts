import type { Measure } from "../../engine/program.js";
import type { PointsTraded } from "../../rules/points.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Combatant, Side } from "../../rules/state/combatant.js";
import { MOST_WARP_CHARGE } from "../../rules/warp-charge.js";
import { counted } from "../../rules/words.js";
import { sum } from "../../stats/sum.js";
import { type EventSource, is, type MetricSource } from "../compiled.js";

/** A class, since gauges are read after every round and closures would not be inlined. */
class Models implements Measure {
  constructor(
    private readonly units: readonly Combatant[],
    readonly most: number,
  ) {}

  read(): number {
    const { units } = this;
    let models = 0;
    for (let i = 0; i < units.length; i++) models += units[i].now.models;
    return models;
  }
}

/** The models alive in some units: waiting, created and fled ones included. */
export function modelsIn(battle: Battle, units: readonly Combatant[]): Measure {
  const offspring = new Map(units.map((unit) => [unit.states.offspring, battle.mostJoining(unit)]));
  const most = [...units.map(({ states }) => states.full.models), ...offspring.values()];
  return new Models(units, sum(most));
}

export function warpChargeOf({ units }: Side): Measure {
  const sorcerers = units.filter(({ states }) => states.offspring || states.full.warpCharge > 0);
  return {
    most: MOST_WARP_CHARGE * sorcerers.length,
    read() {
      let charge = 0;
      for (let i = 0; i < sorcerers.length; i++) charge += sorcerers[i].now.warpCharge;
      return charge;
    },
  };
}

/** The four ways that it can end, by which sides are standing. All four read one measure. */
export function verdictOf(attackerStands: () => boolean, defenderStands: () => boolean): Record<string, EventSource> {
  const standing: Measure = { most: 3, read: () => (attackerStands() ? 1 : 0) + (defenderStands() ? 2 : 0) };
  return {
    attackerWins: is(standing, 1),
    defenderWins: is(standing, 2),
    bothDestroyed: is(standing, 0),
    undecided: is(standing, 3),
  };
}

export function pointsMetric(points: PointsTraded | undefined): Record<string, MetricSource> {
  return points ? { pointsTraded: { of: points, scaled: (value) => points.pointsOf(value) } } : {};
}

/** A line for each unit, for a trace. */
export function standingOf(units: readonly Combatant[]): string[] {
  return units.flatMap((unit) => {
    const { models, wounds } = unit.now;
    if (models === 0) return unit.states.unit ? [`${unit.name}: none left`] : [];
    const left = counted(models, "model") + (wounds === models ? "" : ` with ${counted(wounds, "wound")}`);
    return [`${unit.name}: ${left}${unit.hasFled ? ", fled" : unit.isWaiting ? ", nearby" : ""}`];
  });
}

/** 1 if something is true of any of some units as a trial ends. */
export function anyOf<Some>(units: readonly Some[], holds: (unit: Some) => boolean): Measure {
  return { most: Math.min(1, units.length), read: () => Number(units.some(holds)) };
}
