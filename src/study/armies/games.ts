import type { Scenario } from "../../kinds/scenario.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Readings } from "../../rules/readings.js";
import type { Unit } from "../../rules/unit.js";
import type { Account } from "../../run/games.js";
import { type Measured, weightedSum } from "../../stats/estimates.js";
import { sum, sumBy } from "../../stats/sum.js";
import { withWarlord } from "../../units/warlord.js";
import type { StudyContext } from "../context.js";

export type Mission = "objectives" | "killPoints";

export interface Match {
  games: number;
  /** A seed's games start on the same dice whatever the armies are. */
  seed: string;
  /** `objectives` by default. */
  mission?: Mission;
  edition?: EditionNumber;
  readings?: Partial<Readings>;
  /** Whether to bring back an `account`. */
  details?: boolean;
  /** Further games, each without the army's units at some indexes. The units' names must then differ. */
  absences?: number[][];
}

/** Each list has a figure for every game, as the first army sees it. */
export interface Games {
  /** 1 for a win, a half for a draw and 0 for a loss. */
  score: number[];
  /** See `MARGIN_NOTE`. It varies far less than the score, and still moves when every game is won or lost. */
  margin: number[];
  /** See `GAINED_NOTE`. Unlike the margin, it gives a unit no credit for merely staying alive. */
  gained: number[];
  /** Shares of the armies' points. */
  destroyed: number[];
  lost: number[];
  victoryPoints: number[];
  enemyVictoryPoints: number[];
  modelsLeft: number[];
  account?: Account;
}

/** Policy: an objective's 3 victory points are worth about a cheap squad, at any size of game. */
const VICTORY_POINTS_AN_ARMY = 40;

export const MARGIN_NOTE =
  "A game's margin is the share of the enemy destroyed, less the share of the army lost, in points of the enemy's army. " +
  `Each victory point of the lead adds 1/${VICTORY_POINTS_AN_ARMY} of that army, so that holding ground counts.`;

export const GAINED_NOTE =
  `A game's points gained are the enemy's points destroyed, and 1/${VICTORY_POINTS_AN_ARMY} of the enemy's army for each victory point of the lead. ` +
  "They vary less than wins do. Staying alive counts only for the kills and the ground that it brings.";

const NAMES = [
  "attackerWins",
  "defenderWins",
  "defenderPointsLost",
  "attackerPointsLost",
  "attackerVictoryPoints",
  "defenderVictoryPoints",
  "attackerModels",
];

type Side = { units: readonly Unit[] };

const pointsOf = ({ units }: Side): number =>
  Math.max(
    1,
    sumBy(units, ({ points = 0 }) => points),
  );

/** One cell: whole games between two armies, which are deployed where the cell runs. */
export async function playArmy(
  context: Pick<StudyContext, "run">,
  army: Side,
  enemy: Side,
  { games: trials, mission = "objectives", details, absences, ...setting }: Match,
): Promise<Games> {
  // Absent units are found by their groups, so the Warlord is chosen first. A unit with no cost would leave no count of points.
  const [attacker, defender] = [army, enemy].map(({ units }) =>
    withWarlord(units).map((unit) => ({ points: 0, ...unit })),
  );
  const scenario = { kind: "engagement", ...setting, trials, mission, attacker, defender } as unknown as Scenario;
  const want = details ? "gamesAndAccount" : "games";
  const { games, missing, account } = await context.run({
    want,
    scenario,
    method: "monte-carlo",
    names: NAMES,
    absences,
  });
  const [wins, losses, theirPoints, ownPoints, victoryPoints, enemyVictoryPoints, modelsLeft] = games;
  const [ours, theirs] = [army, enemy].map(pointsOf);
  const destroyed = theirPoints.map((points) => points / theirs);
  const lost = ownPoints.map((points, game) =>
    ours - missing[game] < 1 ? 1 : Math.max(0, points - missing[game]) / (ours - missing[game]),
  );
  const lead = (game: number): number => (victoryPoints[game] - enemyVictoryPoints[game]) / VICTORY_POINTS_AN_ARMY;
  return {
    score: wins.map((won, game) => (1 + won - losses[game]) / 2),
    margin: wins.map((_, game) => theirs * (destroyed[game] - lost[game] + lead(game))),
    gained: wins.map((_, game) => theirs * (destroyed[game] + lead(game))),
    ...{ destroyed, lost, victoryPoints, enemyVictoryPoints, modelsLeft, account },
  };
}

/** The mean over some sets of games, such as one for each opponent, which count equally. */
export function meanOfGames(sets: readonly number[][]): Measured {
  const each = sets.map((values): [number, Measured] => {
    const mean = sum(values) / values.length;
    const squares = sumBy(values, (value) => (value - mean) * (value - mean));
    return [1 / sets.length, { mean, variance: squares / Math.max(1, values.length - 1) / values.length }];
  });
  return weightedSum(each);
}

/**
 * A variant's mean less the base's, from sets played on the same seeds. The base may have more games than the variant,
 * and those beyond the pairs then count too.
 */
export function gainOver(variant: readonly number[][], base: readonly number[][]): Measured {
  const each = variant.map((values, set): [number, Measured] => {
    const share = values.length / base[set].length;
    const paired = meanOfGames([values.map((value, game) => value - share * base[set][game])]);
    const rest: [number, Measured][] = share < 1 ? [[share - 1, meanOfGames([base[set].slice(values.length)])]] : [];
    return [1 / variant.length, weightedSum([[1, paired], ...rest])];
  });
  return weightedSum(each);
}
