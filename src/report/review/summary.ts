import type { Review } from "../../review/review.js";
import { type Table, tableLines } from "../table.js";
import { bulletLines, paragraphs, smallPrintLines } from "../terminal.js";
import { wrapped } from "../text.js";
import * as tell from "./tell.js";

/** A review as plain text for a terminal. */
export function summarizeReview(review: Review, width = 80): string {
  const text = (line: string): string[] => wrapped(line, width);
  const part = (heading: string, lead: string, table: Table): string[] =>
    table.rows.length > 0 ? [...text(`${heading}. ${lead}`), ...tableLines(table, width)] : [];
  const own = [...new Set(review.units.flatMap(({ unmodelled }) => unmodelled))];
  const theirs = review.unmodelled.filter((name) => !own.includes(name));
  const blocks = [
    text(tell.titleOf(review)),
    text(tell.answerOf(review)),
    bulletLines(tell.findingsOf(review), width),
    // The best and worst opponents need more room than a terminal has.
    tableLines(tell.only(tell.valueTable(review), [0, 1, 2, 3, 4, 5, 6]), width),
    part("Instability", tell.INSTABILITY_LEAD, tell.instabilityTable(review)),
    part("Arrival", tell.ARRIVAL_LEAD, tell.arrivalTable(review)),
    part("Warp charge", tell.warpChargeLead(review), tell.warpChargeTable(review)),
    ["Assumed", ...bulletLines(review.notes, width)],
    smallPrintLines({ assumptions: [], unmodelled: [...own, ...theirs] }, width),
    text(`${tell.methodOf(review)} The report has each matchup, and the rules that the fights assume.`),
  ];
  return paragraphs(blocks);
}
