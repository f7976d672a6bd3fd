import type { Measure } from "../../engine/program.js";
import type { Tally } from "../../engine/tally.js";
import { BLUE, BRIMSTONE, takesIn } from "../../rules/split-models.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Combatant } from "../../rules/state/combatant.js";
import { meanOf, quantileOf } from "../../stats/histogram.js";
import type { UnitTimeline } from "../details.js";
import { modelsIn } from "./outcomes.js";

function horrorsOf({ states }: Combatant): UnitTimeline["horrors"] {
  const pink = states.full.withSplit + states.full.withCounters > 0;
  return [BLUE, BRIMSTONE].find((offspring) => takesIn(states, offspring))?.colour ?? (pink ? "pink" : undefined);
}

/** One line of a timeline: a unit, or several places that hold units of one name. */
export interface Sentence {
  unit: Combatant;
  created: boolean;
  start: number;
  gauge: Measure;
}

/** A line for each unit's living models. */
export function linesOf(battle: Battle, units: readonly Combatant[]): Sentence[] {
  return units.map((unit) => ({
    unit,
    created: !unit.states.unit,
    start: unit.states.full.models,
    gauge: modelsIn(battle, [unit]),
  }));
}

export function timelineOf(lines: readonly Sentence[], tally: Tally): UnitTimeline[] {
  return lines.map(({ unit, created, start, gauge }) => {
    const rounds = tally.history(gauge);
    const horrors = horrorsOf(unit);
    return {
      side: unit.side.name,
      name: unit.name,
      created,
      ...(horrors && { horrors }),
      mean: [start, ...rounds.map(meanOf)],
      low: [start, ...rounds.map((counts) => quantileOf(counts, 0.1))],
      high: [start, ...rounds.map((counts) => quantileOf(counts, 0.9))],
    };
  });
}
