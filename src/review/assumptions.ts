import { DEFAULT_READINGS } from "../rules/readings.js";
import { countModels, type Unit } from "../rules/unit.js";
import { type Estimate, estimateOf } from "../stats/estimates.js";
import { type Alternative, otherSplitReadings, USUAL_FRONTAGE } from "../study/alternatives.js";
import { gainOver, type Match, playArmy } from "../study/armies/games.js";
import type { StudyContext } from "../study/context.js";
import { splits } from "../study/sides.js";

/** The army's games under another reading of Split, or another frontage. */
export interface Reconsidered extends Pick<Alternative, "assumption" | "value"> {
  /** What that adds to its chance of winning. The intervals of them all hold together. */
  change: Estimate;
}

type Side = { units: Unit[] };
type Variant = Pick<Alternative, "assumption" | "value"> & { readings?: Match["readings"]; fielded(side: Side): Side };

function variantsFor(units: Unit[]): Variant[] {
  const value = units.some(({ frontage }) => frontage) ? "all" : USUAL_FRONTAGE;
  const frontage = value === "all" ? undefined : value;
  const widths: Variant[] = [
    {
      assumption: "frontage",
      value,
      fielded: (side) => ({ units: side.units.map((unit) => ({ ...unit, frontage })) }),
    },
  ];
  const readings = otherSplitReadings(DEFAULT_READINGS).map(
    (reading): Variant => ({
      ...{ assumption: "splitWhenTestRemovesUnit", value: reading },
      ...{ readings: { splitWhenTestRemovesUnit: reading }, fielded: (side) => side },
    }),
  );
  const isWide = (unit: Unit): boolean => splits(unit) || countModels(unit) > (unit.frontage ?? USUAL_FRONTAGE);
  return [...(units.some(isWide) ? widths : []), ...(units.some(splits) ? readings : [])];
}

/** Plays each opponent's games again on the same dice, under each assumption that could change them. */
export async function reconsider(
  context: StudyContext,
  army: Side,
  opponents: { enemy: Side; match: Match; scores: number[] }[],
): Promise<Reconsidered[]> {
  const variants = variantsFor([army, ...opponents.map(({ enemy }) => enemy)].flatMap(({ units }) => units));
  const wins = (scores: number[]): number[] => scores.map((score) => Number(score === 1));
  const base = opponents.map(({ scores }) => wins(scores));
  return Promise.all(
    variants.map(async ({ assumption, value, readings, fielded }) => {
      const played = await context.each(opponents, ({ enemy, match }) =>
        playArmy(context, fielded(army), fielded(enemy), { ...match, ...(readings && { readings }) }),
      );
      const again = played.map(({ score }) => wins(score));
      return { assumption, value, change: estimateOf(gainOver(again, base), variants.length) };
    }),
  );
}
