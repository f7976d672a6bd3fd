import type { Program } from "../program.js";
import { WIDEST_ROW } from "./heap.js";
import type { Action, Dependency, Staging, Term } from "./staging.js";

/** The first slot of every record holds its state's number. */
export const NUMBER = 0;

/** Read off the board to fill a slot of a new record. */
type Fill = () => number;
const LATER: Fill = () => 0;

/**
 * What is recorded of a state slice at one point in the round, between one of its actions and the next. Each state that
 * it has there gets a record, with only the slots that are read there. A trial holds a record's address for each slice.
 */
export class RecordLayout {
  readonly fills = [LATER];

  constructor(readonly part: number) {}

  add(fill = LATER): Slot {
    return { part: this.part, slot: this.fills.push(fill) - 1 };
  }
}

/** A slot of the record that a trial holds for a part. */
export interface Slot {
  part: number;
  slot: number;
}

/** Where the number of a dependency's key is found: in one slot, or in the cell at `base` plus the sum of the slots. */
export interface KeyCell {
  dependency: Dependency;
  places: Slot[];
  /** 0 for a dependency of one part. */
  base: number;
}

/** How an action's table is found: start at the row that a record's `root` points to, and index by each key in turn. */
export interface Lookup {
  action: Action;
  /** Where the action forgets, the slot that points to the record of what is left. */
  via?: Slot;
  from: RecordLayout;
  root: number;
  /** Another slot of that record, for the user of the tables. */
  spare: number;
  keyCells: KeyCell[];
  to: RecordLayout;
  /** Its counters, by their positions in the program. */
  counters: number[];
}

function checked(term: Term): number {
  const value = term.read();
  if (value < 0 || value > term.most) throw new RangeError(`A term is ${value}, outside 0 to ${term.most}.`);
  return value;
}

/** Where everything is kept, for one staging. */
export class Layout {
  /** By part: between rounds. */
  readonly rests: RecordLayout[];
  readonly stages: Lookup[][];
  readonly over: Slot;
  readonly gauges: Slot[];
  /** The end of the cells that totals index. */
  end = WIDEST_ROW;

  constructor(
    program: Program,
    readonly staging: Staging,
  ) {
    const { parts, stages } = staging;
    this.rests = parts.map((_, part) => new RecordLayout(part));
    const points = [...this.rests];
    this.stages = stages.map((stage) => {
      const dependencies = [...new Set(stage.flatMap(({ sees }) => sees))];
      const keyCells = dependencies.map((dependency) => this.keyCellOf(dependency, points));
      return stage.map((action) => {
        const part = parts.indexOf(action.part);
        const via = action.forget && points[part].add();
        const from = via ? new RecordLayout(part) : points[part];
        const isLast = stages.flat().findLast((other) => other.part === action.part) === action;
        points[part] = isLast ? this.rests[part] : new RecordLayout(part);
        return {
          action,
          via,
          from,
          root: from.add().slot,
          spare: action.rolls ? from.add().slot : NUMBER,
          keyCells: action.sees.map((dependency) => keyCells[dependencies.indexOf(dependency)]),
          to: points[part],
          counters: action.counters.map((counter) => program.counters.indexOf(counter)).filter((index) => index >= 0),
        };
      });
    });
    this.over = this.rests[parts.indexOf(staging.clock)].add(() => Number(program.board.over));
    this.gauges = program.gauges.map((gauge, i) =>
      this.rests[parts.indexOf(staging.gauged[i])].add(() => gauge.read()),
    );
  }

  /** Totals are the digits of one mixed-radix number, so each part adds a single slot to it. */
  private keyCellOf(dependency: Dependency, points: readonly RecordLayout[]): KeyCell {
    const { parts } = this.staging;
    if ("part" in dependency) return { dependency, places: [points[parts.indexOf(dependency.part)].add()], base: 0 };
    let size = 1;
    const weighted = dependency.totals.flatMap((total) => {
      const weight = size;
      size *= total.reduce((values, { most }) => values + most, 1);
      return total.map((term) => ({ term, weight }));
    });
    const places = parts.flatMap((part, index) => {
      const own = weighted.filter(({ term }) => term.part === part);
      const fill = (): number => own.reduce((sum, { term, weight }) => sum + checked(term) * weight, 0);
      return own.length > 0 ? [points[index].add(fill)] : [];
    });
    this.end += size;
    return { dependency, places, base: this.end - size };
  }
}
