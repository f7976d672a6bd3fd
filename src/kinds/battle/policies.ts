import { isUnstable } from "../../rules/instability.js";
import type { PointsTraded } from "../../rules/points.js";
import type { Readings } from "../../rules/readings.js";
import type { Covered } from "../../rules/shooting/cover.js";
import { FeelNoPain } from "../../rules/special/defending.js";
import { Blast, LargeBlast, Template } from "../../rules/special/guns.js";
import { Fearless } from "../../rules/special/morale.js";
import type { SpecialRule } from "../../rules/special/rule.js";
import { Force, Warpflame } from "../../rules/special/weapons.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Combatant } from "../../rules/state/combatant.js";
import type { Line } from "../small-print.js";

export const anyHas = (units: readonly Combatant[], rule: SpecialRule): boolean =>
  units.some(({ states }) => states.models.some(({ rules }) => rules.has(rule)));

/** At some point: one Fearless model holds a unit only while it lives. */
export const canFlee = (unit: Combatant): boolean =>
  !isUnstable(unit) && !unit.states.models.every(({ rules }) => rules.has(Fearless));

/** The readings that matter when these units can take Instability tests. */
export function instabilityReadings(
  battle: Battle,
  units: readonly Combatant[],
): Partial<Record<keyof Readings, boolean>> {
  const unstable = units.filter(isUnstable);
  return {
    leadershipFloor: unstable.length > 0,
    feelNoPainAgainstInstability:
      battle.edition.instabilityFluctuates &&
      (anyHas(unstable, FeelNoPain) || (unstable.length > 0 && battle.features(Warpflame))),
    splitWhenTestRemovesUnit: unstable.some(({ states: { full } }) => full.withSplit + full.withSplitAgain > 0),
  };
}

export function casualtyPolicy(units: readonly Combatant[]): Line {
  return (
    units.some(({ states }) => states.models.length > 1 || states.full.wounds > states.full.models) &&
    "Casualties come from the first group listed, so leaders go last, and a wounded model takes the next wound."
  );
}

export function splitPolicy(units: readonly Combatant[]): Line {
  return (
    units.some(({ states }) => states.offspring) &&
    'All units of a side are within 6" of each other, so new Horrors join a living unit of their colour.'
  );
}

export function pointsPolicy({ units }: Battle, points: PointsTraded | undefined): Line {
  if (points?.rounded) return `Points traded are rounded to steps of ${Number((1 / points.scale).toPrecision(2))}.`;
  const costed = units.some(({ states }) => states.unit?.points !== undefined);
  return !points && costed && "Points traded are left out, as not every unit has a cost.";
}

export function forcePolicy(battle: Battle, force: boolean): Line {
  if (!battle.features(Force)) return !force && "force has no effect, since no weapon has Force.";
  return force
    ? "Force weapons are active throughout. Set force to false to see them without."
    : "Force weapons are not active.";
}

export function markerPolicies(battle: Battle, covered: Covered): Line[] {
  const blast = (name: string, models: number): string =>
    `A ${name} covers ${models} models, if it scatters no further than its radius, and none otherwise. Set covered to change that.`;
  return [
    battle.features(Blast) && blast("Blast", covered.blast),
    battle.features(LargeBlast) && blast("Large Blast", covered.largeBlast),
    battle.features(Template) && `A Template covers ${covered.template} models. Set covered to change that.`,
  ];
}
