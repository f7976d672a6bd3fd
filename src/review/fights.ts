import type { Scenario } from "../kinds/scenario.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import { UNIT_TYPES } from "../rules/special/unit-types.js";
import type { Unit } from "../rules/unit.js";
import { countModels } from "../rules/unit.js";
import { clamped, type Estimate, estimateOf } from "../stats/estimates.js";
import type { StudyContext } from "../study/context.js";
import { POINTS_TRADED } from "../study/goal.js";
import { anyModelHas } from "../study/sides.js";
import type { Fire } from "./appraise.js";
import { fireAt, isFlyer } from "./appraise.js";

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
  /** The army that the opponent is of. */
  army: string;
  /** Each is absent where that charge cannot be made. */
  charging?: Fight;
  charged?: Fight;
  /** Absent for a unit with no guns. */
  shooting?: Fire;
}

export interface Opponent {
  army: string;
  unit: Unit;
}

const mayCharge = (unit: Unit, target: Unit): boolean =>
  !isFlyer(target) && unit.models.every(({ type }) => UNIT_TYPES[type].vehicle !== "none");

const INSTABILITY = "instabilityWounds";

export async function meet(
  context: StudyContext,
  { template, frontage }: { template: Scenario; frontage: number | "all" },
  unit: Unit,
  opponent: Opponent,
): Promise<Meeting> {
  const enemies = [opponent.unit];
  const [own, theirs] = [[unit], enemies].map((side) =>
    side.map((each) => ({ points: 0, ...each, ...(frontage !== "all" && { frontage }) })),
  );
  const isOnlyUnstable =
    anyModelHas(unit, DaemonicInstability) && !enemies.some((enemy) => anyModelHas(enemy, DaemonicInstability));
  const fight = async (charging: boolean): Promise<Fight> => {
    const [attacker, defender] = charging ? [own, theirs] : [theirs, own];
    const seed = [template.seed, "review", attacker[0].name, defender[0].name]
      .map((part) => part.slice(0, 400))
      .join("/");
    const names = [
      ...(charging ? ["attackerWins", "defenderWins"] : ["defenderWins", "attackerWins"]),
      POINTS_TRADED,
      INSTABILITY,
    ];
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
  const [charging, charged] = await Promise.all([
    mayCharge(unit, opponent.unit) ? fight(true) : undefined,
    mayCharge(opponent.unit, unit) ? fight(false) : undefined,
  ]);
  const { name, points = 0 } = opponent.unit;
  const shooting = fireAt(unit, opponent.unit, template.edition);
  return {
    opponent: name,
    army: opponent.army,
    models: countModels(opponent.unit),
    points,
    charging,
    charged,
    shooting,
  };
}
