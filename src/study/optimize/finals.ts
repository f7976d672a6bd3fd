import type { Estimate, Measured } from "../../stats/estimates.js";
import { estimateOf, unseenVariance } from "../../stats/estimates.js";
import { gainOver, meanOfGames } from "../armies/games.js";
import type { StudyContext } from "../context.js";
import type { Goal } from "../goal.js";
import { bounded, POINTS_TRADED, signOf } from "../goal.js";
import type { Arena } from "../matchups/arena.js";
import { costOf } from "../matchups/entrant.js";
import type { Opponent } from "../matchups/entrant-factory.js";
import type { Placed } from "./compose.js";
import type { Enemy } from "./enemies.js";
import type { Finalist } from "./race.js";
import { fielded, forcesOf, pointsIn, Scorer, scoreList } from "./scoring.js";

/** The last word on the lists that a search has found. */

/** The check with every model fighting gets this share of the trials. */
const CHECK_SHARE = 1 / 10;

export interface Ranked {
  list: Placed[];
  /** Its score, or its lead over a rival. */
  score(rival?: Ranked): Measured;
  /** Where lists play whole games: the share won against each army, with a draw as half. */
  against?: (Estimate & { name: string })[];
  /** Among these lists, with no frontage. */
  everyModelFighting?: { value: number; rank: number };
}

/** Lists scored by their units' own matchups, on fresh dice. */
export async function byMatchups(
  context: StudyContext,
  arena: Arena,
  field: Opponent[],
  lists: Placed[][],
): Promise<[Ranked[], Map<string, Measured>]> {
  const picked = [...new Map(lists.flat().map((each) => [fielded(each).id, each])).values()];
  const confined = picked.filter((each) =>
    field.some(({ entrant }) => arena.confines(...forcesOf(arena, fielded(each), entrant).forces)),
  );
  const unconfined = arena.with({ trials: Math.ceil(arena.template.trials * CHECK_SHARE) }, "all");
  const [fresh, wide] = await Promise.all([
    new Scorer(context, arena, field, "final").gains(picked),
    new Scorer(context, unconfined, field, "unconfined").gains(confined),
  ]);
  const gains = new Map(picked.map((each, index) => [fielded(each).id, fresh[index]]));
  const wideGains = new Map([...gains, ...confined.map((each, index) => [fielded(each).id, wide[index]] as const)]);
  const wideValues = lists.map((list) => scoreList(arena.goal, wideGains, list).mean);
  const wideOrder = [...lists.keys()].sort((a, b) => signOf(arena.goal) * (wideValues[b] - wideValues[a]));
  const ranked = lists.map(
    (list, index): Ranked => ({
      list,
      score: (rival) => scoreList(arena.goal, gains, list, rival?.list),
      ...(confined.length > 0 && {
        everyModelFighting: { value: wideValues[index], rank: wideOrder.indexOf(index) + 1 },
      }),
    }),
  );
  return [ranked, gains];
}

/** Lists scored by their games. All played on the same dice, so a lead is measured game by game. */
export function byGames(finalists: Finalist[], enemies: Enemy[], goal: Goal): Ranked[] {
  const valuesOf = (list: Placed[]): number[][] =>
    (finalists.find((each) => each.list === list) as Finalist).games.map(({ score, destroyed, lost }, index) =>
      goal.name === POINTS_TRADED
        ? destroyed.map((share, game) => share * costOf(enemies[index].units) - lost[game] * pointsIn(list))
        : score,
    );
  // A list that wins all its games might still lose a few.
  const withUnseen = ({ mean, variance }: Measured, games: number): Measured => ({
    mean,
    variance: variance + unseenVariance(1, games),
  });
  return finalists.map(({ list, games }) => ({
    list,
    score: (rival) =>
      withUnseen(
        rival ? gainOver(valuesOf(list), valuesOf(rival.list)) : meanOfGames(valuesOf(list)),
        games.length * games[0].score.length,
      ),
    against: games.map(({ score }, index) => ({
      name: enemies[index].name,
      ...bounded(estimateOf(withUnseen(meanOfGames([score]), score.length)), { type: "event" }),
    })),
  }));
}
