import { Stream } from "../../dice/stream.js";
import { BLOCK } from "../blocks.js";
import { type Compiled, compileLoops, copyFirst, TRIALS_A_CALL } from "../generated.js";
import { Packing } from "../packing.js";
import type { Program } from "../program.js";
import { StateSet } from "../state-set.js";
import { Tally } from "../tally.js";
import { Draws } from "./draws.js";
import { Heap } from "./heap.js";
import { Layout } from "./layout.js";
import { countersLoop, settleLoop, stageLoop } from "./loops.js";
import { PartTables } from "./part-tables.js";
import type { Staging } from "./staging.js";

/** Past this many, the last boards that have been met are forgotten. */
const MOST_ENDINGS = 100_000;

/**
 * Plays a block of trials side by side, a stage at a time. Only that stage's tables are then in use, and no trial waits
 * on the one before, so the processor overlaps them.
 */
export class BlockPlayer {
  readonly heap = new Heap();
  readonly tables: PartTables;
  private readonly layout: Layout;
  private readonly stages: Compiled[];
  private readonly settle: Compiled;
  private readonly countCounters: Compiled;
  private readonly stream = new Stream();
  private readonly tally: Tally;
  private readonly width: number;
  /** Those that are going, and in the second half those that have ended. */
  private readonly trials: Int32Array;
  /** The boards that trials have ended with, and for each in turn where its measures are counted. */
  private readonly endings: StateSet;
  private readonly bins: number[] = [];

  constructor(
    private readonly program: Program,
    staging: Staging,
  ) {
    const { heap, stream } = this;
    this.layout = new Layout(program, staging);
    const lookups = this.layout.stages.flat();
    const packing = new Packing(
      program,
      (counter) => lookups.filter(({ counters }) => counters.includes(counter)).length,
    );
    this.tables = new PartTables(program, this.layout, heap, new Draws(heap, packing));
    this.tally = new Tally(program);
    this.width = staging.parts.length + packing.words;
    this.trials = new Int32Array(2 * BLOCK * this.width);
    this.endings = new StateSet(staging.parts.length);
    const arrays = { cells: heap.cells, trials: this.trials, generator: stream.generator, counts: this.tally.counts };
    const { layout, tally } = this;
    const stages = layout.stages.map((_, index) => stageLoop(layout, index, packing));
    const loops = [settleLoop(layout, packing, tally), countersLoop(layout, packing, tally), ...stages];
    [this.settle, this.countCounters, ...this.stages] = compileLoops(loops, this.width, arrays);
  }

  /** The counts of the first trials of a block. They are valid until the next call. */
  play(seed: string, block: number, count: number): Float64Array {
    const { trials, width, tally } = this;
    const rounds = this.program.rounds.most;
    const call = TRIALS_A_CALL * width;
    const firstEnded = BLOCK * width;
    this.stream.start(seed, block);
    tally.counts.fill(0);
    trials.fill(0, 0, width).set(this.tables.start);
    copyFirst(trials, width, count);
    let going = count * width;
    let ended = firstEnded;
    for (let round = 1; going > 0; round++) {
      for (let stage = 0; stage < this.stages.length; stage++) this.playStage(stage, going);
      const [page, isLast] = [tally.pageOf(round, false), Number(round === rounds)];
      let kept = 0;
      for (let at = 0; at < going; at += call) {
        kept = this.settle(at, Math.min(going, at + call), kept, ended + at - kept, page, isLast);
      }
      tally.recordRounds(round, (going - kept) / width);
      ended += going - kept;
      going = kept;
    }
    for (let at = firstEnded; at < ended; at += call) {
      this.countCounters(at, Math.min(ended, at + call));
      this.countMeasures(at, Math.min(ended, at + call));
    }
    return tally.counts;
  }

  private playStage(stage: number, to: number): void {
    const loop = this.stages[stage];
    for (let at = 0; at < to; ) {
      const end = Math.min(to, at + TRIALS_A_CALL * this.width);
      at = loop(at, end);
      if (at < end) for (const lookup of this.layout.stages[stage]) this.tables.find(lookup, this.trials, at);
    }
  }

  private countMeasures(from: number, to: number): void {
    const { trials, width, endings, bins, tally } = this;
    const { counts } = tally;
    const measures = this.program.measures.length;
    if (endings.size > MOST_ENDINGS) {
      endings.clear();
      bins.length = 0;
    }
    for (let at = from; at < to; at += width) {
      const first = endings.numberOf(trials, at) * measures;
      if (first === bins.length) {
        this.tables.records.enter(trials, at);
        for (let measure = 0; measure < measures; measure++) bins.push(tally.binOf(measure));
      }
      for (let measure = 0; measure < measures; measure++) counts[bins[first + measure]]++;
    }
  }
}
