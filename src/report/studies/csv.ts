import type { Study } from "../../study/file.js";
import type { Matrix } from "../../study/matrix.js";
import { printable } from "../text.js";
import type { Datum } from "./content.js";
import { studyView } from "./view.js";

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
function csvCell(datum: Datum): string {
  if (typeof datum !== "string") return String(datum ?? "");
  const text = printable(datum).replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf(records: Record<string, Datum>[]): string {
  const names = new Set<string>();
  for (const record of records) for (const name in record) if (record[name] !== undefined) names.add(name);
  const rows = [[...names], ...records.map((record) => [...names].map((name) => record[name]))];
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

/** The study's figures at full precision, a row for each variant, cell, matchup or list. */
export function studyCsv(study: Study): string {
  return csvOf(studyView(study).records());
}

/** A matrix's ranking, a row for each unit. */
export function rankingCsv({ ranking, goal }: Matrix): string {
  return csvOf(
    ranking.map(({ rank, tier, name, value, low, high, points, models, fielded = "", unmodelled }) => ({
      ...{ rank, tier, unit: name, goal: goal.name, score: value, low, high },
      ...{ cost: points, models, fielded, unmodelled: unmodelled.join("; ") },
    })),
  );
}
