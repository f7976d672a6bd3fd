import { LIMITS } from "../input/limits.js";
import type { Scenario } from "../kinds/scenario.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import type { Unit } from "../rules/unit.js";
import { clamped, type Estimate, estimateOf } from "../stats/estimates.js";
import { sumBy } from "../stats/sum.js";
import type { StudyContext } from "../study/context.js";
import { POINTS_TRADED } from "../study/goal.js";
import { type Arena, LOSSES, WINS } from "../study/matchups/arena.js";
import { type Entrant, modelsIn } from "../study/matchups/entrant.js";
import { anyModelHas } from "../study/sides.js";

/** One close combat, from the side of the reviewed unit. */
export interface Fight {
  wins: Estimate;
  loses: Estimate;
  /** The opponent's points lost, less its own. */
  pointsTraded: Estimate;
  /** Wounds that it lost to failed tests. Absent unless it is the only side with Daemonic Instability. */
  instabilityWounds?: Estimate;
}

/** A unit as it is listed, against one opponent. */
export interface Meeting {
  opponent: string;
  models: number;
  points: number;
  charging: Fight;
  charged: Fight;
}

/** What stands against a unit of a given cost. */
export interface Opponent {
  name: string;
  against(points: number): Unit[];
}

export const asListed = (unit: Unit): Opponent => ({ name: unit.name, against: () => [unit] });

/** The whole number of models nearest in cost, and never fewer than a legal unit. */
export function atLikeCost(entrant: Entrant): Opponent {
  const against = (points: number): Unit[] => {
    const miss = (models: number): number => Math.abs(entrant.cost(models) - points);
    let models = entrant.smallest;
    while (models < LIMITS.unitsPerSide * entrant.largest && miss(models + 1) < miss(models)) models++;
    return entrant.army(models);
  };
  return { name: entrant.name, against };
}

const INSTABILITY = "instabilityWounds";

export async function meet(
  context: StudyContext,
  { template, frontage }: Arena,
  unit: Unit,
  opponent: Opponent,
): Promise<Meeting> {
  const enemies = opponent.against(unit.points ?? 0);
  const [own, theirs] = [[unit], enemies].map((side) =>
    side.map((each) => ({ ...each, ...(frontage !== "all" && { frontage }) })),
  );
  const isOnlyUnstable =
    anyModelHas(unit, DaemonicInstability) && !enemies.some((enemy) => anyModelHas(enemy, DaemonicInstability));
  const fight = async (charging: boolean): Promise<Fight> => {
    const [attacker, defender] = charging ? [own, theirs] : [theirs, own];
    const seed = [template.seed, "review", attacker[0].name, defender[0].name]
      .map((part) => part.slice(0, 400))
      .join("/");
    const names = [...(charging ? [WINS, LOSSES] : [LOSSES, WINS]), POINTS_TRADED, INSTABILITY];
    const scenario = { ...template, attacker, defender, seed } as Scenario;
    const means = await context.run({ want: "means", scenario, method: context.method, names });
    const sign = (name: string): number => (name === POINTS_TRADED && !charging ? -1 : 1);
    const [wins, loses, pointsTraded, wounds] = means.map(([mean, variance], index) =>
      estimateOf({ mean: sign(names[index]) * mean + 0, variance }),
    );
    const instabilityWounds = clamped(wounds, 0, Number.POSITIVE_INFINITY);
    return {
      wins: clamped(wins, 0, 1),
      loses: clamped(loses, 0, 1),
      pointsTraded,
      ...(isOnlyUnstable && { instabilityWounds }),
    };
  };
  const [charging, charged] = await Promise.all([fight(true), fight(false)]);
  const points = sumBy(enemies, (enemy) => enemy.points ?? 0);
  return { opponent: opponent.name, models: modelsIn(enemies), points, charging, charged };
}
