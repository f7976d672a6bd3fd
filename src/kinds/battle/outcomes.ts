import type { Measure, State } from "../../engine/program.js";
import type { Battle } from "../../rules/battle/battle.js";
import type { Combatant, Side } from "../../rules/battle/combatant.js";
import type { PointsTraded } from "../../rules/points.js";
import { MOST_WARP_CHARGE } from "../../rules/warp-charge.js";
import { counted } from "../../rules/words.js";
import type { MetricSource } from "../compiled.js";

/** The models alive in some units: waiting, created and fled ones included. */
export function modelsIn(battle: Battle, units: readonly Combatant[]): Measure {
  const offspring = new Map(units.map((unit) => [unit.roster.offspring, battle.mostJoining(unit)]));
  const most = [...units.map(({ roster }) => roster.full.models), ...offspring.values()];
  return {
    most: most.reduce((total, models) => total + models, 0),
    read(state) {
      let models = 0;
      for (let i = 0; i < units.length; i++) models += units[i].now(state).models;
      return models;
    },
  };
}

export function warpChargeOf({ units }: Side): Measure {
  const sorcerers = units.filter(({ roster }) => roster.offspring || roster.full.warpCharge > 0);
  return {
    most: MOST_WARP_CHARGE * sorcerers.length,
    read(state) {
      let charge = 0;
      for (let i = 0; i < sorcerers.length; i++) charge += sorcerers[i].now(state).warpCharge;
      return charge;
    },
  };
}

export function pointsMetric(points: PointsTraded | undefined): Record<string, MetricSource> {
  return points ? { pointsTraded: { of: points, scaled: (value) => points.pointsOf(value) } } : {};
}

/** A line for each unit, for a trace. */
export function standingOf(units: readonly Combatant[], state: State): string[] {
  return units.flatMap((unit) => {
    const { models, wounds } = unit.now(state);
    if (models === 0) return unit.roster.unit ? [`${unit.name}: none left`] : [];
    const left = counted(models, "model") + (wounds === models ? "" : ` with ${counted(wounds, "wound")}`);
    const where = unit.hasFled(state) ? ", fled" : state[unit.side.waiting] & unit.bit ? ", nearby" : "";
    return [`${unit.name}: ${left}${where}`];
  });
}
