import { isUnstable } from "../../rules/instability.js";
import type { PointsTraded } from "../../rules/points.js";
import type { Readings } from "../../rules/readings.js";
import type { Covered } from "../../rules/shooting/covered.js";
import { modelsUnder } from "../../rules/shooting/covered.js";
import { FeelNoPain } from "../../rules/special/defending.js";
import { Warpflame } from "../../rules/special/flames.js";
import { ApocalypticBlast, Blast, Hellstorm, LargeBlast, MassiveBlast, Template } from "../../rules/special/guns.js";
import type { SpecialRule } from "../../rules/special/rule.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Combatant } from "../../rules/state/combatant.js";
import type { PlacedModel } from "../../rules/table.js";
import { assume } from "../assumptions.js";
import type { Policy, Sentence } from "../small-print.js";

export const anyHas = (units: readonly Combatant[], rule: SpecialRule): boolean =>
  units.some(({ states }) => states.models.some(({ rules }) => rules.has(rule)));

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

export function casualtyPolicy(units: readonly Combatant[]): Sentence {
  return (
    units.some(({ states }) => states.models.length > 1 || states.full.wounds > states.full.models) &&
    "Casualties come from the first group listed, so leaders go last, and a wounded model takes the next wound."
  );
}

export function splitPolicy(units: readonly Combatant[]): Sentence {
  return (
    units.some(({ states }) => states.offspring) &&
    'All units of a side are within 6" of each other, so new Horrors join a living unit of their colour.'
  );
}

export function pointsPolicy({ units }: Battle, points: PointsTraded | undefined): Policy {
  if (points?.rounded) return assume("roundedPoints", 1 / points.scale);
  const costed = units.some(({ states }) => states.unit?.points !== undefined);
  return !points && costed && "Points traded are left out, as not every unit has a cost.";
}

export function markerPolicies(battle: Battle, covered: Covered): Policy[] {
  return [
    battle.features(Blast) && assume("blast", Blast.name, covered.blast),
    battle.features(LargeBlast) && assume("blast", LargeBlast.name, covered.largeBlast),
    battle.features(MassiveBlast) && assume("blast", MassiveBlast.name, modelsUnder("massiveBlast", covered)),
    battle.features(ApocalypticBlast) &&
      assume("blast", ApocalypticBlast.name, modelsUnder("apocalypticBlast", covered)),
    battle.features(Template) && assume("template", covered.template),
    battle.features(Hellstorm) && "A Hellstorm covers twice as many models as a Template.",
  ];
}

export const FORMATION_POLICY =
  "Bases are discs, packed in rings about the centre. The formation is not rotated to fit.";

export function idlePlacedRules(who: string, models: readonly PlacedModel[]): Sentence {
  return models.some(({ rules }) => rules.length > 0) && `The rules of ${who} have no effect on this arrival.`;
}

export const WEAPON_POLICY =
  "A model fires the first weapon in range that it lists. A monster fires its best two, and a weapon its best mode.";
