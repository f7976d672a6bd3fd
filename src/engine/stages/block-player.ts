import { GENERATOR_CELLS, Stream } from "../../dice/stream.js";
import { BLOCK } from "../blocks.js";
import { LoopMemory } from "../generated.js";
import { Packing } from "../packing.js";
import type { Program } from "../program.js";
import { Tally } from "../tally.js";
import { Trials } from "../trials.js";
import type { Compiled } from "../wasm.js";
import { compileFunctions } from "../wasm.js";
import { Draws } from "./draws.js";
import { Endings } from "./endings.js";
import { CELLS, Heap } from "./heap.js";
import { Layout, type Lookup } from "./layout.js";
import { LoopWriter } from "./loops.js";
import { SliceTables } from "./slice-tables.js";
import type { Staging } from "./staging.js";

/**
 * Plays a block of trials side by side, a stage at a time. Only that stage's tables are then in use, and no trial waits on
 * the one before, so the processor overlaps them.
 */
export class BlockPlayer {
  readonly heap: Heap;
  readonly tables: SliceTables;
  private readonly stream: Stream;
  private readonly tally: Tally;
  /** What the loops have counted in this block, laid out as the tally is. */
  private readonly counts: Int32Array;
  private readonly trials: Trials;
  private readonly stages: Lookup[][];
  private readonly loops: Compiled[];
  private readonly endRound: Compiled;
  private readonly countCounters: Compiled;
  private readonly endings: Endings;

  constructor(
    private readonly program: Program,
    readonly staging: Staging,
  ) {
    const layout = new Layout(program, staging);
    const lookups = layout.stages.flat();
    const packing = new Packing(
      program,
      (counter) => lookups.filter(({ counters }) => counters.includes(counter)).length,
    );
    const tally = new Tally(program);
    const width = staging.parts.length + packing.words;
    const memory = new LoopMemory(CELLS, Trials.cellsFor(BLOCK, width) + tally.counts.length);
    const heap = new Heap(memory.cells);
    this.heap = heap;
    this.tally = tally;
    this.counts = memory.allot(tally.counts.length);
    this.stream = new Stream(memory.allot(GENERATOR_CELLS));
    this.tables = new SliceTables(program, layout, heap, new Draws(heap, packing));
    this.trials = new Trials(BLOCK, width, (cells) => memory.allot(cells));
    this.endings = new Endings(staging.parts.length, program.measures.length, this.tables.records, tally);
    this.stages = layout.stages;
    const writer = new LoopWriter(layout, packing, this.trials, this.stream.generator, tally, this.counts);
    const loops = [writer.counters(), writer.roundEnd(), ...layout.stages.map((stage) => writer.stage(stage))];
    [this.countCounters, this.endRound, ...this.loops] = compileFunctions(loops, memory.memory);
  }

  /** The counts of the first trials of a block. They are valid until the next call. */
  play(seed: string, block: number, count: number): Float64Array {
    const { trials, tally, endings } = this;
    const rounds = this.program.rounds.most;
    this.stream.start(seed, block);
    tally.counts.fill(0);
    this.counts.fill(0);
    trials.begin(this.tables.start, count);
    for (let round = 1; trials.going > 0; round++) {
      const going = trials.beginRound();
      for (let stage = 0; stage < this.stages.length; stage++) this.playStage(stage, going);
      for (let at = 0; at < going; at += trials.call)
        this.endRound(at, Math.min(going, at + trials.call), tally.pageOf(round, false), Number(round === rounds));
      tally.recordRounds(round, (going - trials.going) / trials.width);
    }
    for (let at = trials.firstEnded; at < trials.ended; at += trials.call) {
      const end = Math.min(trials.ended, at + trials.call);
      this.countCounters(at, end);
      endings.add(trials.cells, at, end, trials.width);
    }
    endings.record();
    tally.add(this.counts);
    return tally.counts;
  }

  private playStage(stage: number, to: number): void {
    const { trials, tables } = this;
    const loop = this.loops[stage];
    for (let at = 0; at < to; ) {
      const end = Math.min(to, at + trials.call);
      at = loop(at, end);
      if (at < end)
        for (const lookup of this.stages[stage]) tables.find(lookup, trials.cells.subarray(at, at + trials.width));
    }
  }
}
