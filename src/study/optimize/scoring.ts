import { InputError } from "../../input/problem.js";
import { countModels } from "../../rules/unit.js";
import { type Measured, weightedSum } from "../../stats/estimates.js";
import { sumBy } from "../../stats/sum.js";
import type { StudyContext } from "../context.js";
import { type Goal, POINTS_TRADED } from "../goal.js";
import type { Arena } from "../matchups/arena.js";
import { BUDGET, Entrant, type WeightedArmies } from "../matchups/entrant.js";
import type { Opponent } from "../matchups/entrant-factory.js";
import type { Build } from "./builds.js";

/** Points traded add up over a list's units. Any other goal is averaged, by their cost. */
export const addsUp = ({ name }: Goal): boolean => name === POINTS_TRADED;

/** A build in a list. A character's is measured in `host`, and a list that has it needs a squad of that kind. */
export interface Choice {
  build: Build;
  host?: Build;
}

/** What meets the field for a pick: its build, with any host. */
export const fielded = ({ build, host }: Choice): Build => (host && build.of.joining(build, host)) || build;

/**
 * A build against its own cost of an opponent. Several copies of it go in where that would buy less than a model, and on a
 * table as many as make a duel of the usual size.
 */
export function forcesOf(
  arena: Arena,
  { unit, points }: Build,
  opponent: Entrant,
): { copies: number; forces: [WeightedArmies, WeightedArmies] } {
  const copies = Math.max(Math.ceil(opponent.cost(1) / points - 1e-9), arena.onTable ? Math.round(BUDGET / points) : 1);
  const size = countModels(unit);
  const forces = arena.forces([new Entrant(unit.name, size, size, () => unit), opponent], copies * points, true);
  if (forces) return { copies, forces };
  throw new InputError(
    `${unit.name} and ${opponent.name} are too far apart in cost to meet at equal points. Leave one out`,
  );
}

/** Measures builds against a field, each once, on dice of its own. */
export class Scorer {
  private readonly known = new Map<string, Promise<Measured>>();

  constructor(
    private readonly context: StudyContext,
    private readonly arena: Arena,
    private readonly field: Opponent[],
    private readonly stream: string,
  ) {}

  /** The goal for each build, over the field. One that does not add up is multiplied by the build's cost, and then does. */
  totals(builds: Build[]): Promise<Measured[]> {
    return this.context.each(builds, (build) => {
      if (!this.known.has(build.id)) this.known.set(build.id, this.measure(build));
      return this.known.get(build.id) as Promise<Measured>;
    });
  }

  /** What each pick adds to a list: for a character, what its squad gains by it. */
  async gains(picks: Choice[]): Promise<Measured[]> {
    const hosts = picks.flatMap(({ host }) => host ?? []);
    const [whole, alone] = await Promise.all([this.totals(picks.map(fielded)), this.totals(hosts)]);
    return picks.map(({ host }, index) =>
      host
        ? weightedSum([
            [1, whole[index]],
            [-1, alone[hosts.indexOf(host)]],
          ])
        : whole[index],
    );
  }

  private async measure(build: Build): Promise<Measured> {
    const { arena } = this;
    const { sides } = arena;
    const terms = this.field.flatMap(({ entrant, weight }) => {
      const { copies, forces } = forcesOf(arena, build, entrant);
      const share = (weight / sides.length) * (addsUp(arena.goal) ? 1 / copies : build.points);
      return sides.map(async (side) => {
        const stream = `${this.stream} ${build.id} ${side}`;
        const measured = await arena.matchup(side === "attacker" ? forces : [forces[1], forces[0]], stream);
        return [share, arena.goalFor(side, measured)] as const;
      });
    });
    return weightedSum(await Promise.all(terms));
  }
}

export const pointsIn = (list: readonly Choice[]): number =>
  Number(sumBy(list, ({ build }) => build.points).toFixed(4));

/** A list's score, or its lead over a rival. Picks that they share cancel out, with their sampling error. */
export function scoreList(goal: Goal, gains: Map<string, Measured>, list: Choice[], rival: Choice[] = []): Measured {
  const weights = new Map<string, number>();
  for (const [sign, picks] of [
    [1, list],
    [-1, rival],
  ] as const) {
    for (const { id } of picks.map(fielded))
      weights.set(id, (weights.get(id) ?? 0) + sign / (addsUp(goal) ? 1 : pointsIn(picks)));
  }
  return weightedSum([...weights].map(([id, weight]) => [weight, gains.get(id) as Measured]));
}
