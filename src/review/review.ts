import { InputError } from "../input/problem.js";
import type { EditionNumber } from "../rules/editions.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import { DeepStrike } from "../rules/special/movement.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { countModels, type Unit } from "../rules/unit.js";
import type { Estimate } from "../stats/estimates.js";
import { StudyContext, type StudyOptions, type StudyResult } from "../study/context.js";
import { POINTS_TRADED } from "../study/goal.js";
import type { Frontage } from "../study/matchups/arena.js";
import { MATCHUP_FIELDS, setUp } from "../study/matchups/setup.js";
import { matrix } from "../study/matrix.js";
import { anyModelHas } from "../study/sides.js";
import type { Army, Skipped } from "../units/sources.js";
import { numbered } from "../units/whole-roster.js";
import { DROP_NOTE, type Drop, dropsOf } from "./arrival.js";
import { asListed, atLikeCost, type Meeting, meet } from "./fights.js";
import { type InstabilityTest, instabilityOf } from "./instability.js";
import { meansFor } from "./means.js";
import { VOLLEY_NOTE, type WarpCharge, warpChargeIn } from "./warp-charge.js";

export interface ReviewSpec {
  army: Army;
  /** The built-in opponents by default. */
  against?: Army;
  edition?: EditionNumber;
  /** For each fight. */
  trials?: number;
  seed?: string;
  frontage?: Frontage | string;
}

export interface ReviewedUnit {
  name: string;
  /** How many such units the roster has. */
  copies: number;
  models: number;
  points: number;
  matchups: Meeting[];
  /** Points traded in close combat for each 100 fielded, at equal points. Units of one tier are too close to call. */
  value?: Estimate & { rank: number; tier: number };
  instability?: InstabilityTest[];
  arrival?: Drop[];
  unmodelled: string[];
}

interface Listing {
  name: string;
  points: number;
  skipped: Omit<Skipped, "incomplete">[];
}

export interface Review extends Omit<StudyResult<"review">, "name">, Listing {
  against?: Listing;
  frontage: Frontage;
  units: ReviewedUnit[];
  warpCharge: WarpCharge;
}

const TRIALS = 2_000;

/** Each different unit once. A name that stands for only one sort of unit needs no number. */
function differentUnits({ units }: Army): { unit: Unit; copies: number }[] {
  const looks = units.map((unit) => JSON.stringify(unit));
  const labelled = numbered({ units });
  return units.flatMap((unit, index) => {
    const copies = looks.filter((look) => look === looks[index]).length;
    const isOnlySort = units.filter(({ name }) => name === unit.name).length === copies;
    return looks.indexOf(looks[index]) === index ? [{ unit: isOnlySort ? unit : labelled[index], copies }] : [];
  });
}

const listingOf = ({ name, points, skipped }: Army): Listing => ({
  name,
  points,
  skipped: skipped.map(({ name, points, why }) => ({ name, points, why })),
});

const canDeepStrike = (unit: Unit): boolean => unit.models.every((group) => rulesOf(unit, group).has(DeepStrike));

/** What a list builder asks of an army. Throws `InputError`. */
export async function review(
  { army, against, edition = 7, trials = TRIALS, seed, frontage }: ReviewSpec,
  options: StudyOptions = {},
): Promise<Review> {
  for (const each of against ? [army, against] : [army]) {
    if (each.units.length === 0)
      throw new InputError(`${each.name} has no units that can fight. "warpodds import" says why`);
  }
  const own = differentUnits(army);
  const enemies = against && differentUnits(against);
  const spec = { template: { edition }, trials, seed, frontage: frontage as Frontage };
  const context = new StudyContext("a review", MATCHUP_FIELDS, spec, options);
  const { arena, factory, entries } = await setUp(
    context,
    { field: enemies ? undefined : "opponents" },
    { goal: POINTS_TRADED, runs: 1 },
  );
  const opponents =
    enemies?.map(({ unit }) => asListed(unit)) ??
    factory.field(entries.field).map(({ entrant }) => atLikeCost(entrant));
  arena.note(
    [...own.map(({ unit }) => unit), ...opponents.map((opponent) => opponent.against(0)[0])].map((unit) => [unit]),
  );

  const priced = own.map(({ unit }) => unit).filter(({ points }) => points);
  const field = enemies?.filter(({ unit }) => unit.points).map(({ unit, copies }) => ({ ...unit, weight: copies })) ?? [
    "opponents",
  ];
  const valued = priced.length > 0 && field.length > 0;
  const { ranking = [] } = valued
    ? await matrix({ ...spec, units: priced, field }, { ...options, onWarning: context.warn })
    : {};

  const meansOf = meansFor(context, arena.template);
  const units = await context.each(own, async ({ unit, copies }): Promise<ReviewedUnit> => {
    const [matchups, instability, arrival] = await Promise.all([
      Promise.all(opponents.map((opponent) => meet(context, arena, unit, opponent))),
      anyModelHas(unit, DaemonicInstability) ? instabilityOf(unit, edition, meansOf) : undefined,
      canDeepStrike(unit) ? dropsOf(unit, meansOf) : undefined,
    ]);
    const standing = ranking.find(({ name }) => name === unit.name);
    const value = standing && {
      value: standing.value,
      low: standing.low,
      high: standing.high,
      rank: standing.rank,
      tier: standing.tier,
    };
    const { name, points = 0, unmodelled } = unit;
    return { name, copies, models: countModels(unit), points, matchups, value, instability, arrival, unmodelled };
  });
  const warpCharge = await warpChargeIn(
    army.units,
    numbered(army).map(({ name }) => name),
    meansOf,
  );

  const notes = [
    "Matchups and value are of close combat alone. Shooting, psychic powers and objectives count for nothing in them.",
    enemies
      ? "In a matchup, both units are as their rosters list them."
      : "In a matchup, the unit is as listed, and its opponent has the number of models nearest to it in cost, or its smallest legal size.",
    "Value is at equal points: each side has 200, or the dearer unit's cost, in whole and part units. It is averaged over the opponents, and over charging and being charged.",
    "Each character fights alone, so a Herald's locus helps no unit here.",
    arena.frontage === "all"
      ? "Every model fights, which flatters large units."
      : `At most ${arena.frontage} models of each unit fight, and of each that Split creates.`,
    units.some(({ arrival }) => arrival) && DROP_NOTE,
    warpCharge.underFire.length > 0 && VOLLEY_NOTE,
    warpCharge.underFire[0]?.withoutSplit !== undefined &&
      "Horrors that Split creates are credited at their list price. When a test removes a unit, only the models slain earlier in the phase split, which is one of three readings of Split.",
  ];
  return {
    ...context.result("review", arena.template, arena.goal, notes),
    ...listingOf(army),
    ...(against && { against: listingOf(against) }),
    ...{ frontage: arena.frontage, units, warpCharge },
  };
}
