import { Brancher } from "../branching.js";
import { begin, type Program } from "../program.js";
import { FIRST_COUNTER, Snapshots } from "../snapshots.js";
import { type Heap, Outgrown, WIDEST_ROW } from "./heap.js";
import type { KeyCell, Layout, Lookup } from "./layout.js";
import { Records } from "./records.js";

/** Every way that an action can go. */
export interface Outcomes {
  /** For each in turn: the part's next record, then what it adds to each of the action's counters. */
  rows: number[];
  chances: readonly number[];
}

/** How the user of the tables wants them kept. */
export interface TableStore {
  /** Paths less likely than this are dropped. */
  readonly cutoff: number;
  /** Any number but 0, by which it can find these outcomes again. */
  keep(lookup: Lookup, record: number, outcomes: Outcomes): number;
}

/** A dependency's keys, numbered from 1 as they are met. The rows that it indexes are `width` cells long. */
interface Numbering {
  numbers: Map<unknown, number>;
  width: number;
}

interface Follower {
  snapshots: Snapshots;
  brancher: Brancher;
}

/**
 * A table for each action, in each state of its part and for each thing that it can see, made when it is first wanted.
 * A table is the same whichever board first wanted it, so what is held never changes a result.
 */
export class SliceTables {
  readonly records: Records;
  /** Each part's record as a trial begins. */
  readonly start: Int32Array;
  /** How many times a step has been run. */
  paths = 0;
  limits: { paths: number; pathsATable: number } | undefined = undefined;
  private readonly cells: Int32Array;
  private readonly numberings = new Map<KeyCell, Numbering>();
  private readonly followers = new Map<Lookup, Follower>();

  constructor(
    program: Program,
    private readonly layout: Layout,
    private readonly heap: Heap,
    private readonly store: TableStore,
  ) {
    this.cells = heap.cells;
    this.records = new Records(layout.staging.parts, heap);
    heap.take(layout.end - heap.used);
    for (const lookup of layout.stages.flat()) {
      for (const keyCell of lookup.keyCells) this.numberings.set(keyCell, { numbers: new Map(), width: 2 });
      const counters = lookup.counters.map((counter) => program.counters[counter]);
      const snapshots = new Snapshots({ ...program, counters }, lookup.action.part);
      this.followers.set(lookup, { snapshots, brancher: new Brancher(snapshots) });
    }
    begin(program);
    this.start = Int32Array.from(layout.rests, (point) => this.records.now(point));
  }

  /** What the store gave for an action's outcomes in a trial. */
  find(lookup: Lookup, trial: Int32Array): number {
    const { cells } = this;
    const { via, from, root, keyCells } = lookup;
    const held = trial[from.part];
    let found = cells[(via ? cells[held + via.slot] : held) + root];
    for (let i = 0; i < keyCells.length; i++) found = cells[found + cells[this.cellOf(keyCells[i], trial)]];
    return found || this.make(lookup, trial);
  }

  private cellOf({ places, base }: KeyCell, trial: Int32Array): number {
    if (base === 0) return trial[places[0].part] + places[0].slot;
    let cell = base;
    for (let i = 0; i < places.length; i++) cell += this.cells[trial[places[i].part] + places[i].slot];
    return cell;
  }

  private make(lookup: Lookup, trial: Int32Array): number {
    const { cells, heap, records } = this;
    const { action, via, from, root, keyCells } = lookup;
    records.enter(trial, 0);
    for (const keyCell of keyCells) cells[this.cellOf(keyCell, trial)] ||= this.numberOf(keyCell);
    let record = trial[from.part];
    if (via) {
      action.forget?.();
      record = cells[record + via.slot] ||= records.now(from);
    }
    let cell = record + root;
    for (const keyCell of keyCells) {
      cells[cell] ||= heap.take((this.numberings.get(keyCell) as Numbering).width);
      cell = cells[cell] + cells[this.cellOf(keyCell, trial)];
    }
    cells[cell] ||= this.store.keep(lookup, record, this.follow(lookup));
    return cells[cell];
  }

  /** Runs an action on every path, from the board as it is. */
  private follow(lookup: Lookup): Outcomes {
    const { action, to, counters } = lookup;
    const { snapshots, brancher } = this.followers.get(lookup) as Follower;
    for (const counter of action.counters) counter.value = 0;
    snapshots.save(snapshots.start);
    const { limits, store } = this;
    const maxPaths = limits ? Math.min(limits.paths - this.paths, limits.pathsATable) : Number.POSITIVE_INFINITY;
    const branched = brancher.follow(snapshots.start, action.steps, { cutoff: store.cutoff, maxPaths });
    if (!branched) throw new Outgrown();
    const { ends, paths } = branched;
    if (!action.rolls && ends.chances.length > 1) throw new Error("An action that should not roll has rolled.");
    this.paths += paths;
    const rows: number[] = [];
    for (let outcome = 0; outcome < ends.chances.length; outcome++) {
      const first = outcome * snapshots.width + FIRST_COUNTER;
      rows.push(this.records.of(to, ends.states.rows, first + counters.length));
      for (let i = 0; i < counters.length; i++) rows.push(ends.states.rows[first + i]);
    }
    return { rows, chances: ends.chances };
  }

  private numberOf(keyCell: KeyCell): number {
    const numbering = this.numberings.get(keyCell) as Numbering;
    const key = keyCell.dependency.key();
    const number = numbering.numbers.get(key) ?? numbering.numbers.size + 1;
    if (number === numbering.width) this.widen(keyCell, numbering);
    numbering.numbers.set(key, number);
    return number;
  }

  /** Moves every row that a dependency indexes to one twice as wide. */
  private widen(keyCell: KeyCell, numbering: Numbering): void {
    const { cells, heap } = this;
    const { width } = numbering;
    if (width === WIDEST_ROW) throw new Outgrown();
    const visit = (cell: number, keyCells: KeyCell[], depth: number): void => {
      const row = cells[cell];
      if (row === 0) return;
      if (keyCells[depth] === keyCell) {
        cells[cell] = heap.take(2 * width);
        cells.copyWithin(cells[cell], row, row + width);
        return;
      }
      const { size } = (this.numberings.get(keyCells[depth]) as Numbering).numbers;
      for (let number = 1; number <= size; number++) visit(row + number, keyCells, depth + 1);
    };
    for (const { from, root, keyCells } of this.layout.stages.flat()) {
      if (keyCells.includes(keyCell)) for (const record of this.records.at(from)) visit(record + root, keyCells, 0);
    }
    numbering.width *= 2;
  }
}
