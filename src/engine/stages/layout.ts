import type { Program } from "../program.js";
import { WIDEST_ROW } from "./heap.js";
import type { Action, Dependency, Staging, Term } from "./staging.js";

/** The first slot of every record holds its state's number. */
export const NUMBER = 0;

/** Read off the board to fill a slot of a new record. */
type Fill = () => number;
const LATER: Fill = () => 0;

/**
 * A part, between one of its actions and the next. Each state that it has there gets a record, with only the slots that
 * are read there. A trial holds the address of a record for each part.
 */
export class Point {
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

/** A sight, as the cell that holds its key's number: the one place, or else `base` plus the sum of the places. */
export interface Digit {
  sight: Dependency;
  places: Slot[];
  /** 0 for a sight of one part. */
  base: number;
}

/** An action, as rows to pass through: from the one that a record's `root` points to, by each digit in turn. */
export interface Lookup {
  action: Action;
  /** Where the action forgets, the slot that points to the record of what is left. */
  via?: Slot;
  from: Point;
  root: number;
  /** Another slot of that record, for the user of the tables. */
  spare: number;
  digits: Digit[];
  to: Point;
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
  readonly rests: Point[];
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
    this.rests = parts.map((_, part) => new Point(part));
    const points = [...this.rests];
    this.stages = stages.map((stage) => {
      const sights = [...new Set(stage.flatMap(({ sees }) => sees))];
      const digits = sights.map((sight) => this.digitOf(sight, points));
      return stage.map((action) => {
        const part = parts.indexOf(action.part);
        const via = action.forget && points[part].add();
        const from = via ? new Point(part) : points[part];
        const isLast = stages.flat().findLast((other) => other.part === action.part) === action;
        points[part] = isLast ? this.rests[part] : new Point(part);
        return {
          action,
          via,
          from,
          root: from.add().slot,
          spare: action.rolls ? from.add().slot : NUMBER,
          digits: action.sees.map((sight) => digits[sights.indexOf(sight)]),
          to: points[part],
          counters: action.counters.map((counter) => program.counters.indexOf(counter)).filter((index) => index >= 0),
        };
      });
    });
    this.over = this.rests[parts.indexOf(staging.clock)].add(() => Number(program.board.over));
    this.gauges = staging.gauged.map((part, i) => this.rests[parts.indexOf(part)].add(() => program.gauges[i].read()));
  }

  /** Totals are the digits of one mixed-radix number, so each part adds a single slot to it. */
  private digitOf(sight: Dependency, points: readonly Point[]): Digit {
    const { parts } = this.staging;
    if ("part" in sight) return { sight, places: [points[parts.indexOf(sight.part)].add()], base: 0 };
    let size = 1;
    const weighted = sight.totals.flatMap((total) => {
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
    return { sight, places, base: this.end - size };
  }
}
