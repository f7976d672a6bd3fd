import { Stream } from "../../dice/stream.js";
import type { Unit } from "../../rules/unit.js";
import type { Games, Match } from "../armies/games.js";
import { meanOfGames, playArmy } from "../armies/games.js";
import type { StudyContext } from "../context.js";
import type { Placed, Terms } from "./compose.js";
import { compose, keyOf } from "./compose.js";
import type { Enemy } from "./enemies.js";
import type { Layout } from "./layouts.js";
import type { Rated } from "./screen.js";

/** Plays lists as whole armies, and breeds new ones from those that do best. */

/** A list, and the leanings that it was composed with: a share of each unit's cost that was added to its worth. */
interface Candidate {
  list: Placed[];
  layout: Layout;
  leanings: Map<string, number>;
}

export interface Race {
  context: StudyContext;
  layouts: Layout[];
  choices: Rated[];
  terms: Terms;
  enemies: Enemy[];
  unitsOf(list: Placed[]): Unit[];
  /** `games` is for each finalist against each enemy. */
  match: Match;
}

export interface Finalist {
  list: Placed[];
  /** Against each enemy. */
  games: Games[];
}

const GENERATIONS = 2;
const BROOD = 7;
const PARENTS = 3;
/** The most that a leaning moves in one generation. A duel misses much, so the first lists are made to differ widely. */
const FIRST_DRIFT = 0.35;
const DRIFT = 0.2;
const OTHER_LAYOUT = 0.25;
const STEPS = 12_000;
/** Each new list plays this share of a finalist's games. */
const HEAT_SHARE = 1 / 3;

/** The best `count` lists, played on dice that had no part in choosing them. */
export async function race(
  { context, layouts, choices, terms, enemies, unitsOf, match }: Race,
  count: number,
): Promise<Finalist[]> {
  const play = async (lists: Placed[][], stage: string, share: number): Promise<Games[][]> => {
    const armies = lists.map((list) => ({ units: unitsOf(list) }));
    const cells = armies.flatMap((army) => enemies.map((enemy) => ({ army, enemy })));
    const games = Math.max(2, Math.ceil(match.games * share));
    const played = await context.each(cells, ({ army, enemy }) =>
      playArmy(context, army, enemy, { ...match, games, seed: `${match.seed}/${stage}/${enemy.name}` }),
    );
    return lists.map((_, index) => played.slice(index * enemies.length, (index + 1) * enemies.length));
  };
  const margins = new Map<Candidate, number>();
  const judge = async (candidates: Candidate[]): Promise<void> => {
    const played = await play(
      candidates.map(({ list }) => list),
      "heats",
      HEAT_SHARE,
    );
    for (const [index, candidate] of candidates.entries())
      margins.set(candidate, meanOfGames(played[index].map(({ margin }) => margin)).mean);
  };
  const leading = (among: Candidate[], most: number): Candidate[] =>
    among.toSorted((a, b) => (margins.get(b) as number) - (margins.get(a) as number)).slice(0, most);

  const stream = new Stream().start(`${match.seed}/breeding`, 0);
  const names = [...new Set(choices.map(({ build }) => build.of.name))];
  const seen = new Set<string>();
  const bred = (layout: Layout, before: Map<string, number>, drift: number): Candidate[] => {
    const leanings = new Map(
      names.map((name) => [name, (before.get(name) ?? 0) + drift * (2 * stream.fraction() - 1)]),
    );
    const leaning = choices.map((choice) => ({
      ...choice,
      worth: choice.worth + choice.build.points * (leanings.get(choice.build.of.name) as number),
    }));
    const composed = compose(layout, leaning, terms, { seed: `${stream.next()}`, steps: STEPS, keep: count });
    const list = composed.find((each) => !seen.has(keyOf(each.list)))?.list;
    if (list) seen.add(keyOf(list));
    return list ? [{ list, layout, leanings }] : [];
  };

  const brood = Math.min(Math.max(BROOD, Math.ceil(count / 2)), 2 * count);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const parents = leading([...margins.keys()], PARENTS);
    const born = Array.from({ length: brood }, (_, index) => {
      const parent = parents[index % parents.length];
      if (!parent) return bred(layouts[index % layouts.length], new Map(), index === 0 ? 0 : FIRST_DRIFT);
      const other = layouts[Math.floor(stream.fraction() * layouts.length)];
      return bred(stream.fraction() < OTHER_LAYOUT ? other : parent.layout, parent.leanings, DRIFT);
    });
    await judge(born.flat());
  }
  const lists = leading([...margins.keys()], count).map(({ list }) => list);
  return (await play(lists, "final", 1)).map((games, index) => ({ list: lists[index], games }));
}
