import type { Quantity } from "../engine/program.js";
import type { StageableProgram } from "../engine/stages/staging.js";
import type { Tally } from "../engine/tally.js";
import type { Readings } from "../rules/readings.js";
import type { Assumption } from "./assumptions.js";
import type { Details } from "./details.js";

/** Something that happens in a trial or does not, read off one of the program's quantities. */
export interface EventSource {
  of: Quantity;
  when(value: number): boolean;
}

export interface MetricSource {
  of: Quantity;
  /** For a metric that is not the quantity itself. It must be a straight line that rises. */
  scaled?(value: number): number;
}

/** What a result rests on. `Results` describes each field. */
export interface SmallPrint {
  assumptions: Assumption[];
  readingsUsed: (keyof Readings)[];
  unmodelled: string[];
  warnings: string[];
}

/** A scenario ready to run: the engine's program, and what its numbers mean. */
export interface Compiled {
  program: StageableProgram;
  events: Record<string, EventSource>;
  metrics: Record<string, MetricSource>;
  smallPrint(): SmallPrint;
  details(tally: Tally): Details;
  /** For traces: a round's name, and how things stand after it. */
  heading(round: number): string;
  standing?(): string[];
}

export const is = (of: Quantity, wanted: number): EventSource => ({ of, when: (value) => value === wanted });
export const happened = (of: Quantity): EventSource => ({ of, when: (value) => value > 0 });
