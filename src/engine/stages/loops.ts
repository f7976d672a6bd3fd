/** The loops that play a layout. In `trials`, a trial is a record for each part and then the words of its counters. */

import { addressOf, Loop } from "../generated.js";
import type { Packing } from "../packing.js";
import type { Tally } from "../tally.js";
import type { Trials } from "../trials.js";
import type { Code } from "../wasm.js";
import {
  add,
  and,
  breakIf,
  cell,
  equal,
  increment,
  less,
  multiply,
  or,
  select,
  shiftRightUnsigned,
  when,
  xor,
} from "../wasm.js";
import type { KeyCell, Layout, Lookup, Slot } from "./layout.js";

type Generated = ReturnType<Loop["over"]>;

/** Writes the loops of one layout. A trial's cells are read into the variables `part0`, `part1`… and `sum0`, `sum1`… */
export class LoopWriter {
  private readonly variables: string[];

  constructor(
    private readonly layout: Layout,
    private readonly packing: Packing,
    private readonly trials: Trials,
    private readonly generator: Int32Array,
    private readonly tally: Tally,
    /** Laid out as the tally's own. */
    private readonly counts: Int32Array,
  ) {
    const sums = Array.from({ length: packing.words }, (_, word) => `sum${word}`);
    this.variables = [...layout.rests.map(({ part }) => `part${part}`), ...sums];
  }

  /** It stops at a trial that lacks a table. Stages that shared a loop would be slower, as each waits on the last. */
  stage(lookups: readonly Lookup[]): Generated {
    const loop = new Loop(this.trials, this.generator);
    const written = lookups.flatMap(({ from, counters }) => [
      `part${from.part}`,
      ...this.packing.wordsOf(counters).map((word) => `sum${word}`),
    ]);
    const seen = lookups.flatMap(({ keyCells }) =>
      keyCells.flatMap(({ places }) => places.map(({ part }) => `part${part}`)),
    );
    const each = (names: string[], write: (name: string, slot: number) => Code): Code[] =>
      this.variables.flatMap((name, slot) => (names.includes(name) ? [write(name, slot)] : []));
    return loop.over([
      ...each([...written, ...seen], (name, slot) => loop.set(name, loop.ofTrial(slot))),
      ...this.playing(loop, lookups),
      ...each(written, (name, slot) => loop.setOfTrial(slot, loop.get(name))),
    ]);
  }

  /** Counts the gauges, and sorts the trials that are over from the rest. */
  roundEnd(): Generated {
    const { layout, tally, variables } = this;
    const loop = new Loop(this.trials, this.generator, ["firstPage", "isLastRound"]);
    const [over, page] = [loop.get("over"), loop.get("page")];
    return loop.over([
      ...variables.map((name, slot) => loop.set(name, loop.ofTrial(slot))),
      loop.set("over", or(cellAt(loop, layout.over), loop.get("isLastRound"))),
      loop.set("page", add(loop.get("firstPage"), multiply(over, tally.page))),
      ...layout.gauges.flatMap((gauge, i) => this.counting(loop, add(page, cellAt(loop, gauge)), tally.gaugeStarts[i])),
      ...loop.sort(
        over,
        variables.map((name) => loop.get(name)),
      ),
    ]);
  }

  counters(): Generated {
    const loop = new Loop(this.trials, this.generator);
    const total = loop.get("total");
    return loop.over(
      this.packing.fields.flatMap(({ word, shift, bits, most }, counter) => [
        loop.set("total", and(shiftRightUnsigned(loop.ofTrial(this.layout.rests.length + word), shift), 2 ** bits - 1)),
        ...this.counting(loop, select(less(total, most), total, most), this.tally.counterStarts[counter]),
      ]),
    );
  }

  private counting(loop: Loop, bin: Code, start: number): Code[] {
    return [loop.set("bin", bin), increment(loop.get("bin"), addressOf(this.counts) + start)];
  }

  /** Finds every table of a stage, and then takes a move from each. */
  private playing(loop: Loop, stage: readonly Lookup[]): Code[] {
    const keyCells = [...new Set(stage.flatMap((lookup) => lookup.keyCells))];
    const finding = ({ via, from, root, keyCells: keys }: Lookup, i: number): Code[] => {
      const seen = keys.map((key) => loop.get(`seen${keyCells.indexOf(key)}`));
      return [
        loop.set(`record${i}`, via ? cellAt(loop, via) : loop.get(`part${from.part}`)),
        loop.set(
          `table${i}`,
          seen.reduce((row, key) => cell(add(row, key)), cell(loop.get(`record${i}`), root)),
        ),
        breakIf(equal(loop.get(`table${i}`), 0)),
      ];
    };
    return [
      ...keyCells.map((keyCell, i) => loop.set(`seen${i}`, numberOf(loop, keyCell))),
      ...stage.flatMap(finding),
      ...stage.flatMap((lookup, i) => this.moving(loop, lookup, i)),
    ];
  }

  /** Takes a move from a table, as `Draws` keeps them. */
  private moving(loop: Loop, { action, from, spare, counters }: Lookup, i: number): Code[] {
    const [part, table] = [`part${from.part}`, loop.get(`table${i}`)];
    const taking = (move: Code): Code[] => [
      loop.set(part, cell(move)),
      ...this.packing
        .wordsOf(counters)
        .map((word, index) => loop.set(`sum${word}`, add(loop.get(`sum${word}`), cell(move, 1 + index)))),
    ];
    if (!action.rolls) return counters.length > 0 ? taking(table) : [loop.set(part, table)];
    const drawn = [
      ...loop.draw("move", table),
      loop.set("move", add(cell(loop.get(`record${i}`), spare), loop.get("move"))),
      ...taking(loop.get("move")),
    ];
    return [when(less(table, 0), [loop.set(part, xor(table, -1))], drawn)];
  }
}

const cellAt = (loop: Loop, { part, slot }: Slot): Code => cell(loop.get(`part${part}`), slot);

function numberOf(loop: Loop, { places, base }: KeyCell): Code {
  const [first = 0, ...others] = places.map((place) => cellAt(loop, place));
  return base === 0 ? add(first) : cell(add(first, ...others), base);
}
