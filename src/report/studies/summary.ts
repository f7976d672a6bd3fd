import type { Study } from "../../study/file.js";
import { wrapped } from "../columns.js";
import { grouped } from "../numbers.js";
import { tableLines } from "../table.js";
import { paragraphs, smallPrintLines, widthOf } from "../terminal.js";
import { printable } from "../text.js";
import { MOST_ASSUMPTIONS, studyView } from "./view.js";

const MOST_ROWS = 120;

/** The conclusion, the figures and the small print as plain text for a terminal, `width` (80) columns wide. */
export function summarizeStudy(study: Study, options: { width?: number } = {}): string {
  const width = widthOf(options);
  const { answer, findings, listing, table, edition, method } = studyView(study);
  const { notes, assumptions, unmodelled } = study;
  const first = assumptions.slice(0, MOST_ASSUMPTIONS);
  const more = (count: number, noun: string): string[] =>
    count > 0 ? [`${grouped(count)} more ${noun} are in the report.`] : [];
  const blocks = [
    wrapped(answer, width),
    findings.flatMap((finding) => wrapped(finding, width)),
    listing?.trimEnd().split("\n").map(printable) ?? [],
    table.rows.length > 0 ? tableLines({ ...table, rows: table.rows.slice(0, MOST_ROWS) }, width) : [],
    more(table.rows.length - MOST_ROWS, "rows"),
    smallPrintLines(
      { assumptions: [...notes, ...first, ...more(assumptions.length - first.length, "assumptions")], unmodelled },
      width,
    ),
    wrapped(`${edition}. ${method}`, width),
  ];
  return paragraphs(blocks);
}
