import { type Estimate, weightedSum } from "../stats/estimates.js";
import { tFor } from "../stats/quantiles.js";
import { sumBy } from "../stats/sum.js";
import { type Games, type Match, meanOfGames, playArmy } from "../study/armies/games.js";
import type { StudyContext } from "../study/context.js";
import type { Army } from "../units/sources.js";
import type { Candidate } from "./candidates.js";
import type { Edit } from "./edits.js";
import { shareOf } from "./record.js";

/** A change to the list, as it did in games that had no part in choosing it. */
export interface Change {
  label: string;
  /** Its indexes are those of the army's units. */
  edit: Edit;
  /** The changed army's. */
  points: number;
  games: number;
  /** In points gained. The intervals of all the changes that were tried hold together. */
  gain: Estimate;
  wins: Estimate;
}

/** Plays each changed army on fresh seeds, and sets it beside the `base` games of the army as it is. The best comes first. */
export async function tryChanges(
  context: StudyContext,
  candidates: Candidate[],
  enemies: Army[],
  base: number[][],
  match: Match,
): Promise<Change[]> {
  const cells = candidates.flatMap((army) => enemies.map((enemy) => ({ army, enemy })));
  const played = await context.each(cells, ({ army, enemy }) =>
    playArmy(context, army, enemy, { ...match, seed: `${match.seed}/changes/${enemies.indexOf(enemy)}` }),
  );
  const changes = candidates.map(({ label, edit, units }, index): Change => {
    const own: Games[] = played.slice(index * enemies.length, (index + 1) * enemies.length);
    const gain = weightedSum([
      [1, meanOfGames(own.map(({ gained }) => gained))],
      [-1, meanOfGames(base)],
    ]);
    const scores = own.flatMap(({ score }) => score);
    const reach = tFor(scores.length - enemies.length, candidates.length) * Math.sqrt(gain.variance);
    return {
      ...{ label, edit, points: sumBy(units, ({ points = 0 }) => points), games: scores.length },
      gain: { value: gain.mean, low: gain.mean - reach, high: gain.mean + reach },
      wins: shareOf(scores, 1),
    };
  });
  return changes.sort((a, b) => b.gain.value - a.gain.value);
}
