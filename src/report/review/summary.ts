import type { Review } from "../../review/review.js";
import { type Table, tableLines } from "../table.js";
import { bulletLines, paragraphs, smallPrintLines } from "../terminal.js";
import { wrapped } from "../text.js";
import * as view from "./view.js";

/** A review as plain text for a terminal. */
export function summarizeReview(review: Review, width = 80): string {
  const text = (line: string): string[] => wrapped(line, width);
  const part = (heading: string, lead: string, table: Table): string[] =>
    table.rows.length > 0 ? [...text(`${heading}. ${lead}`), ...tableLines(table, width)] : [];
  const own = [...new Set(review.units.flatMap(({ unmodelled }) => unmodelled))];
  const theirs = review.unmodelled.filter((name) => !own.includes(name));
  const blocks = [
    text(view.titleOf(review)),
    text(view.answerOf(review)),
    bulletLines(view.findingsOf(review), width),
    // The best and worst opponents need more room than a terminal has.
    tableLines(view.only(view.valueTable(review), [0, 1, 2, 3, 4, 5, 6]), width),
    part("Instability", view.INSTABILITY_LEAD, view.instabilityTable(review)),
    part("Arrival", view.ARRIVAL_LEAD, view.arrivalTable(review)),
    part("Warp charge", view.warpChargeLead(review), view.warpChargeTable(review)),
    ["Assumed", ...bulletLines(review.notes, width)],
    smallPrintLines({ assumptions: [], unmodelled: [...own, ...theirs] }, width),
    text(`${view.methodOf(review)} The report has each matchup, and the rules that the fights assume.`),
  ];
  return paragraphs(blocks);
}
