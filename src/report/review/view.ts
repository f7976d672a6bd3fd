import type { Meeting } from "../../review/fights.js";
import { meanOf } from "../../review/record.js";
import type { Review, ReviewedUnit } from "../../review/review.js";
import { EDITIONS, ordinalOf } from "../../rules/editions.js";
import { counted, few } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { average, grouped, percent, plain, trialsIn } from "../numbers.js";
import type { Table } from "../table.js";

export const labelOf = ({ name, copies }: ReviewedUnit): string => (copies > 1 ? `${name} ×${copies}` : name);

export const signed = (value: number): string => `${Math.round(value) > 0 ? "+" : ""}${Math.round(value) + 0}`;

export const whole = (chance: number): string => percent(chance, 0);

/** Best value first. A unit with no cost has no value, and comes last. */
export const byValue = ({ units }: Review): ReviewedUnit[] =>
  units.toSorted((a, b) => (a.value?.rank ?? units.length + 1) - (b.value?.rank ?? units.length + 1));

/** Wounds lost to Instability in an average fight, where the opponents take no such tests. */
function instabilityInFights({ matchups }: ReviewedUnit): number | undefined {
  const wounds = matchups
    .flatMap(({ charging, charged }) => [charging, charged])
    .flatMap((fight) => fight?.instabilityWounds?.value ?? []);
  return wounds.length > 0 ? meanOf(wounds) : undefined;
}

const penaltyOf = ({ edition }: Review, penalty = 0): string =>
  EDITIONS[edition].moralePenalty === "margin" ? `Lost by ${penalty}` : `Outnumbered ${penalty} to 1`;

export const methodOf = ({ trials, games, mission, seed, edition }: Review): string =>
  `${ordinalOf(edition)} edition, for ${mission === "objectives" ? "objectives" : "kill points"}. ${grouped(games)} games against each army and ${trialsIn(trials)} for each fight, seed "${seed}". Ranges are 95% intervals, and more games narrow them.`;

/** The selections that cost points and took no part. */
export function leftOut({ name, skipped }: Pick<Review, "name" | "skipped">): string[] {
  const costly = skipped.filter(({ points }) => points !== 0);
  const names = few([...new Set(costly.map((each) => each.name))]);
  return costly.length > 0
    ? [`Left out of ${name}, at ${plain(sumBy(costly, ({ points }) => points))} points: ${names}.`]
    : [];
}

/** For each unit, the enemy that it does best against in each way, and the one that it should keep from. */
export function targetTable(review: Review): Table {
  const rows = byValue(review).map((unit) => {
    const best = (by: (meeting: Meeting) => number | undefined, sign = 1): string => {
      const [found] = unit.matchups
        .filter((each) => sign * (by(each) ?? 0) >= 0.5)
        .sort((a, b) => sign * ((by(b) ?? 0) - (by(a) ?? 0)));
      return found ? `${found.opponent}: ${signed(by(found) ?? 0)}` : "";
    };
    return [
      labelOf(unit),
      best(({ shooting }) => shooting?.points),
      best(({ charging }) => charging?.pointsTraded.value),
      best(({ charged }) => charged?.pointsTraded.value, -1),
    ];
  });
  return {
    columns: ["Unit", "Best to shoot", "Best to charge", "Worst to be charged by"],
    rows: rows.filter((row) => row.slice(1).some(Boolean)),
    left: [0, 1, 2, 3],
  };
}

export const TARGET_LEAD =
  "The figures are the points that a turn's fire destroys, or those gained or lost over a whole combat.";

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
