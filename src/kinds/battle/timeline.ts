import type { Measure } from "../../engine/program.js";
import type { Tally } from "../../engine/tally.js";
import type { Battle } from "../../rules/battle/battle.js";
import type { Combatant } from "../../rules/battle/combatant.js";
import { BLUE, BRIMSTONE, takesIn } from "../../rules/split-models.js";
import { meanOf, quantileOf } from "../../stats/histogram.js";
import type { UnitTimeline } from "../details.js";
import { modelsIn } from "./outcomes.js";

function horrorsOf({ roster }: Combatant): UnitTimeline["horrors"] {
  const pink = roster.full.withSplit + roster.full.withCounters > 0;
  return [BLUE, BRIMSTONE].find((offspring) => takesIn(roster, offspring))?.colour ?? (pink ? "pink" : undefined);
}

/** The living models of some units, round by round. */
export class Timeline {
  readonly gauges: Measure[];

  constructor(
    battle: Battle,
    private readonly units: readonly Combatant[],
  ) {
    this.gauges = units.map((unit) => modelsIn(battle, [unit]));
  }

  from(tally: Tally): UnitTimeline[] {
    return this.units.map((unit, index) => {
      const rounds = tally.history(this.gauges[index]);
      const start = unit.roster.full.models;
      const horrors = horrorsOf(unit);
      return {
        side: unit.side.name,
        name: unit.name,
        created: !unit.roster.unit,
        ...(horrors && { horrors }),
        mean: [start, ...rounds.map(meanOf)],
        low: [start, ...rounds.map((counts) => quantileOf(counts, 0.1))],
        high: [start, ...rounds.map((counts) => quantileOf(counts, 0.9))],
      };
    });
  }
}
