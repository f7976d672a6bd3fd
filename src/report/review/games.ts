import type { Change } from "../../review/changes.js";
import type { Outcome } from "../../review/record.js";
import type { Review } from "../../review/review.js";
import { few, listed } from "../../rules/words.js";
import { type Estimate, scaled } from "../../stats/estimates.js";
import { zFor } from "../../stats/quantiles.js";
import { sumBy } from "../../stats/sum.js";
import { SIMPLE_PLAYERS } from "../../study/armies/opposing.js";
import { plain } from "../numbers.js";
import { meaningOf } from "../parts/readings.js";
import type { Table } from "../table.js";
import { byValue, labelOf, leftOut, signed } from "./view.js";

/** What a review's whole games show, in a player's words. */

/** A share of the games played, which may well be none or all of them. */
export const share = (value: number): string => `${Math.round(value * 100)}%`;
export const shareRange = ({ low, high }: Estimate): string => `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`;
export const range = ({ low, high }: Estimate): string => `${signed(low)} to ${signed(high)}`;
const chance = (estimate: Estimate): string => `${share(estimate.value)} (${shareRange(estimate)})`;
const figure = (estimate?: Estimate): string => (estimate ? `${signed(estimate.value)} (${range(estimate)})` : "");

export function answerOf({ outcomes, wins, changes, pending }: Review): string {
  if (!wins) return "The first games are being played.";
  const ranked = outcomes.toSorted((a, b) => b.wins.value - a.wins.value);
  const each = listed(ranked.map(({ opponent, wins }) => `${share(wins.value)} against ${opponent}`));
  const record =
    outcomes.length === 1
      ? `Against ${ranked[0].opponent}, it wins ${chance(wins)} of its games and loses ${share(ranked[0].loses.value)}.`
      : `It wins ${chance(wins)} of its games: about ${each}.`;
  if (pending.includes("changes")) return record;
  const advice =
    changes.length > 0
      ? `One change that clearly helps: ${changes[0].label.replace(/^./, (first) => first.toLowerCase())}.`
      : "No change that was tried clearly helps.";
  return `${record} ${advice}`;
}

export function caveatsOf(review: Review): string[] {
  const { legality = [], against } = review;
  return [
    ...(legality.length > 0 ? [legality.join(" ")] : []),
    ...leftOut(review),
    ...(against ? leftOut(against) : []),
    `${SIMPLE_PLAYERS}${against ? "" : " The opposing lists are model-written."}`,
  ];
}

export function outcomeTable({ outcomes }: Review): Table {
  const rows = outcomes.map(({ opponent, points, wins, loses, destroyed, lost }) => [
    ...[opponent, plain(points), chance(wins)],
    ...[loses.value, destroyed, lost].map(share),
  ]);
  return {
    columns: ["Against", "Points", "Wins", "Loses", "Enemy destroyed", "Own army lost"],
    rows,
    left: [0],
  };
}

/** Fewer defeats than this show no pattern. */
const LEAST_DEFEATS = 5;
/** A unit is named as the main threat if it does this share of the harm, and as out of reach if it loses less than this of itself. */
const NOTABLE = { harm: 0.2, unhurt: 1 / 3, points: 0.1 };

function reasonOf(
  { opponent, games, points, loses, defeats, enemyUnits }: Outcome,
  mission: Review["mission"],
): string[] {
  if (!defeats || loses.value * games < LEAST_DEFEATS - 0.5) return [];
  const { wipedOut, destroyed, lost, victoryPoints, enemyVictoryPoints } = defeats;
  const trade = `destroying ${share(destroyed)} of the enemy and losing ${share(lost)} of itself`;
  const score = `${victoryPoints.toFixed(1)} victory points to ${enemyVictoryPoints.toFixed(1)}`;
  const how =
    wipedOut >= 0.5
      ? `it is wiped out in ${share(wipedOut)} of its defeats, and destroys ${share(destroyed)} of the enemy`
      : lost > destroyed + 0.1
        ? `in its defeats it is outfought, ${trade}, and scores ${score}`
        : `in its defeats it keeps up in the fighting, ${trade}, but ${mission === "objectives" ? "holds too little ground" : "gives up more kills"}, and scores ${score}`;
  const harm = sumBy(enemyUnits, ({ dealt }) => dealt);
  const threats = enemyUnits.filter(({ dealt }, index) => harm > 0 && (index === 0 || dealt >= NOTABLE.harm * harm));
  const unhurt = enemyUnits.filter((unit) => unit.lost < NOTABLE.unhurt && unit.points >= NOTABLE.points * points);
  const sentences = [
    `${opponent}: ${how}.`,
    enemyUnits.length > 1 &&
      threats.length > 0 &&
      `The most harm comes from ${listed(threats.map(({ name, dealt }) => `${name} (${share(dealt / harm)})`))}.`,
    unhurt.length > 0 &&
      `It does little to ${listed(unhurt.map(({ name, lost }) => `${name} (${share(lost)} destroyed)`))}.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

/** Why it loses to each army that often beats it, the worst first. */
export const reasonsOf = ({ outcomes, mission }: Review): string[] =>
  outcomes.toSorted((a, b) => b.loses.value - a.loses.value).flatMap((outcome) => reasonOf(outcome, mission));

/** A unit is singled out only if its whole interval, widened for the number of units, is above or below the army's mean. */
export function worthLead(review: Review): string {
  const valued = byValue(review).flatMap(({ name, value, points, copies }) =>
    value ? { name, ...value, spent: points * copies } : [],
  );
  const meaning =
    "Value is what the army loses without a unit, in kills and ground held, for each 100 points that it costs. A unit's kills include those of its characters, and of the units that it makes. Holds is how often it ends the game with an objective.";
  if (valued.length < 2) return meaning;
  const mean = sumBy(valued, ({ value, spent }) => value * spent) / sumBy(valued, ({ spent }) => spent);
  const widened = zFor(valued.length) / zFor();
  const clear = valued.filter(({ value, high }) => Math.abs(value - mean) > widened * (high - value));
  const [above, below] = [
    clear.filter(({ value }) => value > mean),
    clear.filter(({ value }) => value < mean).reverse(),
  ];
  const named = (side: string, some: typeof valued): string | false =>
    some.length > 0 &&
    `Clearly ${side} it: ${few(
      some.map(({ name }) => name),
      4,
    )}.`;
  const verdicts = [named("above", above), named("below", below)].filter(Boolean);
  return `${meaning} The army's average is ${signed(mean)}. ${verdicts.join(" ") || "No unit is clearly above or below it in so many games."}`;
}

export function worthTable(review: Review): Table {
  const rows = byValue(review).map((unit) => {
    const { deeds, value, points } = unit;
    const done = deeds
      ? [`${Math.round(deeds.dealt)}`, share(deeds.survives), deeds.holds === undefined ? "" : share(deeds.holds)]
      : ["joined", "", ""];
    return [labelOf(unit), plain(points), figure(value), ...done];
  });
  const columns = ["Unit", "Points", "Value", "Points killed", "Survives", "Holds"];
  return { columns, rows: review.pending.includes("worth") ? [] : rows, left: [0] };
}

export const RECONSIDERED_LEAD =
  "The same games, played again with one assumption changed. The change in wins is in percentage points.";

export function reconsideredTable({ reconsidered = [], wins }: Review): Table {
  const rows = reconsidered.map(({ change, ...other }) => [
    `${meaningOf(other)}`,
    share((wins?.value ?? 0) + change.value),
    figure(scaled(change, 100)),
  ]);
  return { columns: ["If", "Wins", "Change"], rows, left: [0] };
}

export function changesLead({ changes, unclearChanges, wins }: Review): string {
  const tried = changes.length + unclearChanges.length;
  if (tried === 0) return "No legal swap at the same points was found to try.";
  const verdict =
    changes.length === 0 ? "None is clear." : `${changes.length} clearly ${changes.length === 1 ? "helps" : "help"}.`;
  const played = tried === 1 ? "The most promising legal swap was" : `The ${tried} most promising legal swaps were`;
  return `${played} played on fresh seeds. ${verdict} The gain is in points, of kills and ground held. As it is, the army wins ${wins ? share(wins.value) : ""}.`;
}

export function changeTable({ changes, unclearChanges }: Review): Table {
  const verdict = ({ gain }: Change): string => (gain.low > 0 ? "Helps" : gain.high < 0 ? "Hurts" : "Unclear");
  const rows = [...changes, ...unclearChanges].map((change) => [
    change.label,
    verdict(change),
    figure(change.gain),
    chance(change.wins),
  ]);
  return { columns: ["Change", "Verdict", "Gain", "Wins"], rows, left: [0, 1] };
}
