import type { KindName, Scenario } from "../kinds/scenario.js";
import type { Chance, Metric, Results } from "../results/results.js";
import type { Unit } from "../rules/unit.js";
import type { Html } from "./html.js";
import type { Figures } from "./numbers.js";
import type { Colour } from "./style.js";
import type { Table } from "./table.js";

export interface OddsRow {
  label: string;
  chance: Chance;
  colour: Colour;
}

export interface OddsGroup {
  heading: string;
  rows: OddsRow[];
}

export interface Measure {
  label: string;
  metric: Metric;
  colour: Colour;
  /** The colour of values below 0, where they favour the other side. */
  colourBelowZero?: Colour;
  note?: string;
  /** Its mean stands beside the answer. */
  headline?: boolean;
  /** It concerns only some units, so where it is always 0 it is not mentioned. */
  incidental?: boolean;
}

export interface Force {
  heading: string;
  colour: Colour;
  units: Unit[];
}

/** One result in a player's words. The terminal summary, the report and the index all show it. */
export interface ResultContent {
  /** The kind's name. */
  topic: string;
  /** For a scenario with no name. */
  title: string;
  /** One sentence. */
  answer: string;
  /** The scenario's circumstances, as sentences. */
  setting: string[];
  odds: OddsGroup[];
  /** Odds that the report leaves to `sections`. */
  laterOdds?: OddsGroup;
  /** Exact figures for the terminal. The report shows them in `findings`. */
  tables?: (Table | undefined)[];
  measures: Measure[];
  forces: Force[];
  /** Sections that belong with the answer, ahead of the setup. */
  findings?(): Html | false;
  /** The report's sections that only this kind has. */
  sections?(): Html;
}

export type ResultsOf<Kind extends KindName> = Results & { scenario: Extract<Scenario, { kind: Kind }> };

export type Describer<Kind extends KindName> = (results: ResultsOf<Kind>, figures: Figures) => ResultContent;
