import type { Meeting } from "../../review/fights.js";
import type { Review, ReviewedUnit } from "../../review/review.js";
import { EDITIONS, ordinalOf } from "../../rules/editions.js";
import { counted } from "../../rules/words.js";
import { sum, sumBy } from "../../stats/sum.js";
import { average, percent, plain, trialsIn } from "../numbers.js";
import { few } from "../studies/words.js";
import type { Table } from "../table.js";

const labelOf = ({ name, copies }: ReviewedUnit): string => (copies > 1 ? `${name} ×${copies}` : name);

export const signed = (value: number): string => `${Math.round(value) > 0 ? "+" : ""}${Math.round(value) + 0}`;

const whole = (chance: number): string => percent(chance, 0);

/** Best value first. A unit with no cost has no value, and comes last. */
export const byValue = ({ units }: Review): ReviewedUnit[] =>
  units.toSorted((a, b) => (a.value?.rank ?? units.length + 1) - (b.value?.rank ?? units.length + 1));

export const opposition = ({ against }: Review): string => against?.name ?? "the built-in field";

const meanOf = (values: number[]): number => sum(values) / values.length;

/** Wounds lost to Instability in an average fight, where the opponents take no such tests. */
function instabilityInFights({ matchups }: ReviewedUnit): number | undefined {
  const wounds = matchups
    .flatMap(({ charging, charged }) => [charging, charged])
    .flatMap((fight) => fight.instabilityWounds?.value ?? []);
  return wounds.length > 0 ? meanOf(wounds) : undefined;
}

const penaltyOf = ({ edition }: Review, penalty = 0): string =>
  EDITIONS[edition].moralePenalty === "margin" ? `Lost by ${penalty}` : `Outnumbered ${penalty} to 1`;

export function answerOf(review: Review): string {
  const ranked = byValue(review).flatMap(({ name, value }) => (value ? [{ name, ...value }] : []));
  const opening = `In close combat against ${opposition(review)}`;
  if (ranked.length === 0) return `${opening}, no unit can be valued, since one side has no costs.`;
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const measure = "points traded for each 100 fielded";
  if (ranked.length === 1) return `${opening}, ${best.name} scores ${signed(best.value)} in ${measure}.`;
  const named = (tier: number): string => {
    const names = ranked.filter((unit) => unit.tier === tier).map(({ name }) => name);
    return names.length > 1 ? `a close call between ${few(names)}` : names[0];
  };
  if (worst.tier === 1)
    return `${opening}, the units are too close to call, at about ${signed(best.value)} ${measure}.`;
  return `${opening}, the best value is ${named(1)} (${signed(best.value)} ${measure}), and the worst is ${named(worst.tier)} (${signed(worst.value)}).`;
}

export function findingsOf(review: Review): string[] {
  const { units, warpCharge, skipped, against } = review;
  // These figures are exact, so units that are alike tie, and all of them are named.
  const most = (
    of: (unit: ReviewedUnit) => number | undefined,
  ): { names: string; unit: ReviewedUnit; figure: number } | undefined => {
    const figure = Math.max(...units.map((unit) => of(unit) ?? -1));
    const tied = units.filter((unit) => (of(unit) ?? -1) > figure - 1e-9);
    return figure < 0 ? undefined : { names: few(tied.map(({ name }) => name)), unit: tied[0], figure };
  };
  const unstable = most(({ instability }) => instability?.[1].modelsLost);
  const risky = most(({ arrival }) => arrival?.[1].mishap);
  const later = warpCharge.underFire[4];
  const absent = (list: Review["skipped"], owner: string): string | false => {
    const costly = list.filter(({ points }) => points !== 0);
    const points = plain(sumBy(costly, (each) => each.points));
    return (
      costly.length > 0 &&
      `Left out of ${owner}, at ${points} points: ${few([...new Set(costly.map(({ name }) => name))])}.`
    );
  };
  return [
    unstable &&
      `Instability costs ${unstable.names} the most: ${average(unstable.figure, 1)} models in one test at full strength (${penaltyOf(review, unstable.unit.instability?.[1].lostBy).toLowerCase()}).`,
    risky &&
      `The riskiest Deep Strike is that of ${risky.names}: a ${whole(risky.figure)} chance of a mishap at ${risky.unit.arrival?.[1].distance}" from the enemy.`,
    warpCharge.total > 0 &&
      `The army makes ${warpCharge.total} warp charge${later ? `, and ${average(later.warpCharge, 1)} after its Horrors take ${later.volleys} volleys of boltgun fire` : ""}${later?.withoutSplit === undefined ? "" : ` (${average(later.withoutSplit, 1)} if they did not split)`}.`,
    absent(skipped, review.name),
    against && absent(against.skipped, against.name),
  ].filter((finding) => typeof finding === "string");
}

export const methodOf = ({ trials, seed, edition }: Review): string =>
  `${ordinalOf(edition)} edition. ${trialsIn(trials)} for each fight, seed "${seed}".`;

const edge = ({ charging, charged }: Meeting): number => charging.pointsTraded.value + charged.pointsTraded.value;

export function valueTable(review: Review): Table {
  const units = byValue(review);
  const rows = units.map((unit) => {
    const { value, matchups } = unit;
    const tied = units.filter((other) => value && other.value?.tier === value.tier);
    const ends = matchups.toSorted((a, b) => edge(b) - edge(a)).map(({ opponent }) => opponent);
    return [
      tied.length > 1 ? `=${tied[0].value?.rank}` : `${value?.rank ?? ""}`,
      ...[labelOf(unit), `${unit.models}`, plain(unit.points), value ? signed(value.value) : ""],
      ...(["charging", "charged"] as const).map((side) =>
        whole(meanOf(matchups.map((meeting) => meeting[side].wins.value))),
      ),
      ...(ends.length > 1 ? [ends[0], ends[ends.length - 1]] : ["", ""]),
    ];
  });
  return {
    columns: [
      "Rank",
      "Unit",
      "Models",
      "Points",
      "Value",
      "Wins charging",
      "Wins charged",
      "Best against",
      "Worst against",
    ],
    rows,
    left: [1, 7, 8],
  };
}

export function only({ columns, rows, left }: Table, kept: number[]): Table {
  const pick = (cells: string[]): string[] => kept.map((index) => cells[index]);
  return { columns: pick(columns), rows: rows.map(pick), left: left.map((index) => kept.indexOf(index)) };
}

export function instabilityTable(review: Review): Table {
  const unstable = review.units.filter(({ instability }) => instability);
  const rows = unstable.map((unit) => {
    const wounds = instabilityInFights(unit);
    const tests = (unit.instability ?? []).map(
      ({ modelsLost, wipedOut }) => `${average(modelsLost, 1)} (${whole(wipedOut)})`,
    );
    return [labelOf(unit), ...tests, wounds === undefined ? "" : average(wounds, 1)];
  });
  const penalties = (unstable[0]?.instability ?? []).map(({ lostBy }) => penaltyOf(review, lostBy));
  return { columns: ["Unit", ...penalties, "Wounds a fight"], rows, left: [0] };
}

export const INSTABILITY_LEAD =
  "For one test at full strength: the models lost, and the chance of losing them all. Then the wounds that failed tests cost in an average matchup, counting those of the Horrors that Split creates, and none for Banishment.";

export function arrivalTable({ units }: Review): Table {
  const drops = units.flatMap((unit) => (unit.arrival ? [{ unit, arrival: unit.arrival }] : []));
  const rows = drops.map(({ unit, arrival }) => {
    const { onTableByTurn2, onTableByTurn3 } = arrival[1];
    return [labelOf(unit), ...[...arrival.map(({ mishap }) => mishap), onTableByTurn2, onTableByTurn3].map(whole)];
  });
  const mishaps = (drops[0]?.arrival ?? []).map(({ distance }) => `Mishap at ${distance}"`);
  return { columns: ["Unit", ...mishaps, "Turn 2", "Turn 3"], rows, left: [0] };
}

export const ARRIVAL_LEAD =
  "The chance of a Deep Strike mishap, by the aim's distance from the enemy. Then, at the middle distance, the chance of being on the table by each turn.";

export function warpChargeTable({ warpCharge }: Review): Table {
  const rows = warpCharge.underFire.map(({ volleys, warpCharge, withoutSplit, horrors }) => [
    `${volleys}`,
    ...[warpCharge, withoutSplit, horrors].map((value) => value?.toFixed(1) ?? ""),
  ]);
  return { columns: ["Volleys", "Warp charge", "If none split", "Horrors left"], rows, left: [] };
}

export function warpChargeLead({ warpCharge: { total, sources } }: Review): string {
  return `${total} at the start: ${sources.map(({ name, warpCharge }) => `${name} ${warpCharge}`).join(", ")}.`;
}

export function skippedTable({ skipped }: Pick<Review, "skipped">): Table {
  return {
    columns: ["Selection", "Points", "Why"],
    rows: skipped.map(({ name, points, why }) => [name, plain(points), why]),
    left: [0, 2],
  };
}

export const titleOf = ({ name, points }: Review): string => `${name}, ${counted(points, "point")}`;
