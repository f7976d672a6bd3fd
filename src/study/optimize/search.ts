import type { Measured } from "../../stats/estimates.js";
import { type Goal, signOf } from "../goal.js";
import type { Build, Builds } from "./builds.js";
import { type Budget, bestLists } from "./lists.js";
import { addsUp } from "./scoring.js";

export interface Search {
  goal: Goal;
  slots: { builds: Builds; least: number; most: number }[];
  budget: Budget;
  /** How many lists are wanted. */
  lists: number;
  /** Try every build, and not only those that the search is led to. */
  exhaustive: boolean;
  /** Scores builds afresh: on few trials at level 0, and on more at level 1. */
  score(builds: Build[], level: number): Promise<Measured[]>;
}

/** A build is a clear loser if it reaches no top list even when credited with this many standard errors. */
const BENEFIT_OF_DOUBT = 3;
/** The builds that are best for their cost are explored even where they fit no top list as they are. */
const BEST_VALUE = 6;

/**
 * Races the builds. Those that could be in a top list get more trials. Those that still could then have their
 * neighbours tried, until nothing new comes near the top.
 */
export async function searchLists({
  goal,
  slots,
  budget,
  lists,
  exhaustive,
  score,
}: Search): Promise<{ finalists: Build[][]; tried: number }> {
  const known = new Map<string, Measured & { level: number }>();
  const items = slots.map(({ builds }) => new Set(exhaustive ? builds.all() : builds.starters()));
  const explored = new Set<Build>();
  const distinct = (builds: Build[]): Build[] => [...new Map(builds.map((build) => [build.key, build])).values()];
  const measure = async (builds: Build[], level: number): Promise<void> => {
    const due = distinct(builds).filter(({ key }) => (known.get(key)?.level ?? -1) < level);
    for (const [index, measured] of (await score(due, level)).entries())
      known.set(due[index].key, { ...measured, level });
  };
  const worth = ({ key, points }: Build, errors: number): number => {
    const { mean, variance } = known.get(key) as Measured;
    return (signOf(goal) * mean + errors * Math.sqrt(variance)) * (addsUp(goal) ? 1 : points);
  };
  const top = (errors: number): Build[][] => {
    const filled = slots.map(({ least, most }, index) => ({ items: [...items[index]], least, most }));
    // A locked unit and a free one can make the same list in two ways.
    const found = bestLists(filled, budget, 2 * lists, {
      worth: (build) => worth(build, errors),
      score: (sum, points) => (addsUp(goal) ? sum : sum / points),
    });
    const keyOf = (list: Build[]): string =>
      list
        .map(({ key }) => key)
        .sort()
        .join();
    return [...new Map(found.map((list) => [keyOf(list), list])).values()];
  };

  for (;;) {
    const everything = items.flatMap((each) => [...each]);
    await measure(everything, 0);
    const byValue = everything.sort((a, b) => worth(b, 0) / b.points - worth(a, 0) / a.points);
    const finalists = top(0).slice(0, lists);
    const contenders = new Set([...top(BENEFIT_OF_DOUBT).flat(), ...finalists.flat(), ...byValue.slice(0, BEST_VALUE)]);
    const unproven = [...contenders].filter(({ key }) => known.get(key)?.level === 0);
    await measure(unproven, 1);
    if (unproven.length > 0) continue;
    const fresh = [...contenders].filter((build) => !explored.has(build));
    if (fresh.length === 0) return { finalists, tried: known.size };
    for (const build of fresh) {
      explored.add(build);
      const index = items.findIndex((each) => each.has(build));
      for (const neighbour of slots[index].builds.neighbours(build)) items[index].add(neighbour);
    }
  }
}
