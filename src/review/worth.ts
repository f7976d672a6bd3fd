import { Stream } from "../dice/stream.js";
import type { Unit } from "../rules/unit.js";
import { type Estimate, type Measured, scaled } from "../stats/estimates.js";
import { leastSquares } from "../stats/least-squares.js";
import { tFor } from "../stats/quantiles.js";
import type { Games } from "../study/armies/games.js";
import { meanOf, unitsIn } from "./record.js";

/** One sort of unit, and where its copies are in the army. */
export interface Sort {
  unit: Unit;
  indexes: number[];
}

/** What one such unit does in a game of the whole army. A character that has joined a unit is counted with it. */
export interface Deeds {
  /** Enemy points destroyed, by it and by the units that it makes. */
  dealt: number;
  survives: number;
  /** The chance that it, or a unit that it made, ends the game in control of an objective. */
  holds?: number;
}

export interface Worth {
  /** The points gained that the army loses without one such unit. */
  worth?: Estimate;
  /** The same for each 100 points that it costs. Units of one tier cannot be told from the tier's best. */
  value?: Estimate & { rank: number; tier: number };
  deeds?: Deeds;
}

const ONE_GAME_IN = 5;

export const WORTH_NOTE =
  `To find what units are worth, each sits out one game in ${ONE_GAME_IN} at random, and the rest deploy as they would have. ` +
  "A least-squares fit of the points gained in those games gives what the army loses without each, so every game tells of every unit.";

/** For each game, the units that sit it out. */
export function absencesFor(units: number, games: number, seed: string): number[][] {
  const stream = new Stream().start(`${seed}/absences`, 0);
  const all = [...Array(units).keys()];
  return Array.from({ length: games }, () => all.filter(() => stream.fraction() * ONE_GAME_IN < 1));
}

function deedsOf(names: string[], played: Games[]): Deeds | undefined {
  const own = played.flatMap((each) => unitsIn(each, "attacker")).filter(({ name }) => names.includes(name));
  const mean = (key: keyof Deeds): number => meanOf(own.map((each) => each[key] ?? 0));
  if (own.length === 0) return undefined;
  return {
    dealt: mean("dealt"),
    survives: mean("survives"),
    ...(own[0].holds !== undefined && { holds: mean("holds") }),
  };
}

/** `names` are those that the army's units played under. Each of `played` ends with a game for each of its `absences`. */
export function worthOf(sorts: Sort[], names: string[], played: Games[], absences: number[][][]): Worth[] {
  const inputs = absences.flatMap((games, enemy) =>
    games.map((absent) => [
      ...sorts.map(({ indexes }) => -indexes.filter((index) => absent.includes(index)).length),
      ...played.map((_, other) => Number(other === enemy)),
    ]),
  );
  const fit = leastSquares(
    inputs,
    played.flatMap(({ gained }, enemy) => gained.slice(-absences[enemy].length)),
  );
  const estimate = ({ mean, variance }: Measured): Estimate => {
    const margin = tFor(fit?.freedom ?? 1, 1) * Math.sqrt(variance);
    return { value: mean, low: mean - margin, high: mean + margin };
  };
  const worths = sorts.map(
    ({ indexes }, at): Worth => ({
      worth: fit && estimate(fit.coefficients[at]),
      deeds: deedsOf(
        indexes.map((index) => names[index]),
        played,
      ),
    }),
  );
  const valued = worths
    .flatMap((each, at) => {
      const { points } = sorts[at].unit;
      return each.worth && points ? { each, value: scaled(each.worth, 100 / points) } : [];
    })
    .sort((a, b) => b.value.value - a.value.value);
  let [tier, best] = [1, valued[0]?.value];
  for (const [index, { each, value }] of valued.entries()) {
    // A tier ends only where every unit below it is clearly worse than its best.
    if (valued.slice(index).every((other) => other.value.high < best.low)) [tier, best] = [tier + 1, value];
    each.value = { ...value, rank: index + 1, tier };
  }
  return worths;
}
