import type { Html } from "../html.js";
import type { Table } from "../table.js";

export type Datum = string | number | boolean | null | undefined;

/** One study in a player's words. The terminal summary, the report and the CSV file all show it. */
export interface StudyContent {
  topic: string;
  /** For a study with no name. */
  title: string;
  /** The conclusion, in one sentence. */
  answer: string;
  /** Further findings, as sentences. */
  findings: (string | false | undefined)[];
  /** The answer under each other reading of Split, as sentences. */
  otherSplits?: string[];
  /** Text that a terminal shows line for line, to be copied. */
  listing?: string;
  /** What `trials` counts for: `a variant`. */
  each: string;
  /** For the terminal. */
  table: Table;
  /** For the CSV file: a record a row, at full precision. */
  records(): Record<string, Datum>[];
  sections(): Html;
}
