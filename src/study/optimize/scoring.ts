import { InputError } from "../../input/problem.js";
import { countModels } from "../../rules/unit.js";
import { type Measured, weightedSum } from "../../stats/estimates.js";
import { sumBy } from "../../stats/sum.js";
import { type Goal, POINTS_TRADED } from "../goal.js";
import type { Arena } from "../matchups/arena.js";
import { Entrant, type WeightedArmies } from "../matchups/entrant.js";
import type { Opponent } from "../matchups/entrant-factory.js";
import type { Build } from "./builds.js";

/** Points traded add up over a list's units. Any other goal is averaged, by their cost. */
export const addsUp = ({ name }: Goal): boolean => name === POINTS_TRADED;

/** A build against its own cost of an opponent. Several copies of it go in where that would buy less than a model. */
export function forcesOf(
  arena: Arena,
  { unit, points }: Build,
  opponent: Entrant,
): { copies: number; forces: [WeightedArmies, WeightedArmies] } {
  const copies = Math.ceil(opponent.cost(1) / points - 1e-9);
  const size = countModels(unit);
  const forces = arena.forces([new Entrant(unit.name, size, size, () => unit), opponent], copies * points);
  if (forces) return { copies, forces };
  throw new InputError(
    `${unit.name} and ${opponent.name} are too far apart in cost to meet at equal points. Leave one out`,
  );
}

/** The goal for one build, over the field and both sides. */
export async function scoreBuild(
  arena: Arena,
  field: Opponent[],
  build: Build,
  stream: string,
  trials: number,
): Promise<Measured> {
  const terms = field.flatMap(({ entrant, weight }) => {
    const { copies, forces } = forcesOf(arena, build, entrant);
    const share = weight / arena.sides.length / (addsUp(arena.goal) ? copies : 1);
    return arena.sides.map(async (side) => {
      const measured = await arena.matchup(
        side === "attacker" ? forces : [forces[1], forces[0]],
        `${stream} ${side}`,
        trials,
      );
      return [share, arena.goalFor(side, measured)] as const;
    });
  });
  return weightedSum(await Promise.all(terms));
}

export const costOf = (list: Build[]): number => Number(sumBy(list, ({ points }) => points).toFixed(4));

/** A list's score, or its lead over a rival. Builds that they share cancel out, with their sampling error. */
export function scoreList(goal: Goal, scores: Map<string, Measured>, list: Build[], rival: Build[] = []): Measured {
  const weights = new Map<string, number>();
  for (const [sign, builds] of [
    [1, list],
    [-1, rival],
  ] as const) {
    for (const { key, points } of builds) {
      weights.set(key, (weights.get(key) ?? 0) + sign * (addsUp(goal) ? 1 : points / costOf(builds)));
    }
  }
  return weightedSum([...weights].map(([key, weight]) => [weight, scores.get(key) as Measured]));
}
