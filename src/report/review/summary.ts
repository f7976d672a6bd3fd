import type { Review } from "../../review/review.js";
import { wrapped } from "../columns.js";
import { HEADING } from "../parts/readings.js";
import { type Table, tableLines } from "../table.js";
import { bulletLines, paragraphs, smallPrintLines } from "../terminal.js";
import * as games from "./games.js";
import * as view from "./view.js";

/** A review as plain text for a terminal. */
export function summarizeReview(review: Review, width = 80): string {
  const text = (line: string): string[] => wrapped(line, width);
  const part = (heading: string, lead: string, table: Table): string[] =>
    table.rows.length > 0 ? [...text(`${heading}. ${lead}`), ...tableLines(table, width)] : [];
  const own = [...new Set(review.units.flatMap(({ unmodelled }) => unmodelled))];
  const theirs = review.unmodelled.filter((name) => !own.includes(name));
  const [reasons, changes] = [games.reasonsOf(review), games.changeTable(review)];
  const blocks = [
    text(view.titleOf(review)),
    text(games.answerOf(review)),
    bulletLines(games.caveatsOf(review), width),
    tableLines(games.outcomeTable(review), width),
    reasons.length > 0 ? ["Why it loses", ...bulletLines(reasons, width)] : [],
    part(HEADING, games.RECONSIDERED_LEAD, games.reconsideredTable(review)),
    part("What each unit is worth", games.worthLead(review), games.worthTable(review)),
    part("Targets", view.TARGET_LEAD, view.targetTable(review)),
    part("Instability", view.INSTABILITY_LEAD, view.instabilityTable(review)),
    part("Arrival", view.ARRIVAL_LEAD, view.arrivalTable(review)),
    part("Warp charge", view.warpChargeLead(review), view.warpChargeTable(review)),
    [...text(`Changes. ${games.changesLead(review)}`), ...(changes.rows.length > 0 ? tableLines(changes, width) : [])],
    ["Assumed", ...bulletLines(review.notes, width)],
    smallPrintLines({ assumptions: [], unmodelled: [...own, ...theirs] }, width),
    text(`${view.methodOf(review)} The report has each matchup, and the rules that the games assume.`),
  ];
  return paragraphs(blocks);
}
