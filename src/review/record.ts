import type { UnitByTurn } from "../kinds/details.js";
import type { Unit } from "../rules/unit.js";
import { clamped, type Estimate, estimateOf } from "../stats/estimates.js";
import { wilson } from "../stats/intervals.js";
import { sum, sumBy } from "../stats/sum.js";
import { type Games, meanOfGames } from "../study/armies/games.js";
import type { Army } from "../units/sources.js";

/** An enemy's units of one name, over a game. Characters that joined them are counted in. */
export interface EnemyUnits {
  name: string;
  points: number;
  /** The army's points that they destroy, and the share of their own that they lose. */
  dealt: number;
  lost: number;
}

/** How the whole army does against one other. */
export interface Outcome {
  opponent: string;
  points: number;
  games: number;
  wins: Estimate;
  draws: number;
  loses: Estimate;
  margin: Estimate;
  /** Mean shares of each army's points. */
  destroyed: number;
  lost: number;
  /** Over the games that it lost, if any: the share in which it had no model left, and the other means. */
  defeats?: { wipedOut: number; destroyed: number; lost: number; victoryPoints: number; enemyVictoryPoints: number };
  /** The most harmful first. */
  enemyUnits: EnemyUnits[];
}

export const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** The share of some games that had a score: 1 for wins, and 0 for losses. */
export function shareOf(scores: readonly number[], score: number): Estimate {
  const value = scores.filter((each) => each === score).length / scores.length;
  return clamped({ value, ...wilson(value, scores.length) }, 0, 1);
}

/** Without the number that tells namesakes apart. */
export const plainName = (name: string): string => name.replace(/ (\(\d+\)|\d+)$/, "");

export function unitsIn({ account }: Games, side: UnitByTurn["side"]): (UnitByTurn & { unit: Unit })[] {
  if (account?.scenario.kind !== "engagement") return [];
  const deployed = account.scenario[side];
  const own = account.byTurn?.units.filter((each) => each.side === side) ?? [];
  return own.map((each, index) => ({ ...each, unit: deployed[index] }));
}

function enemyUnitsIn(played: Games): EnemyUnits[] {
  const all = unitsIn(played, "defender");
  const kinds = [...new Set(all.map(({ name }) => plainName(name)))].map((name) => {
    const alike = all.filter((each) => plainName(each.name) === name);
    const points = sumBy(alike, ({ unit }) => unit.points ?? 0);
    const lost = Math.min(1, sumBy(alike, (each) => each.lost ?? 0) / Math.max(1, points));
    return { name, points, dealt: sumBy(alike, ({ dealt = 0 }) => dealt), lost };
  });
  return kinds.sort((a, b) => b.dealt - a.dealt);
}

/** From the first `games` of those played, which had the whole army. */
export function outcomeOf({ name, units }: Army, played: Games, games: number): Outcome {
  const whole = (values: number[]): number[] => values.slice(0, games);
  const scores = whole(played.score);
  const inDefeats = (values: number[]): number => meanOf(values.filter((_, game) => scores[game] === 0));
  const defeats = scores.includes(0) && {
    wipedOut: inDefeats(played.modelsLeft.map((models) => Number(models === 0))),
    destroyed: inDefeats(played.destroyed),
    lost: inDefeats(played.lost),
    victoryPoints: inDefeats(played.victoryPoints),
    enemyVictoryPoints: inDefeats(played.enemyVictoryPoints),
  };
  return {
    ...{ opponent: name, points: sumBy(units, ({ points = 0 }) => points), games },
    ...{ wins: shareOf(scores, 1), draws: shareOf(scores, 0.5).value, loses: shareOf(scores, 0) },
    margin: estimateOf(meanOfGames([whole(played.margin)])),
    ...{ destroyed: meanOf(whole(played.destroyed)), lost: meanOf(whole(played.lost)), ...(defeats && { defeats }) },
    enemyUnits: enemyUnitsIn(played),
  };
}
