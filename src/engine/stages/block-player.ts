import { Stream } from "../../dice/stream.js";
import { BLOCK } from "../blocks.js";
import type { Program } from "../program.js";
import { StateSet } from "../state-set.js";
import { Tally } from "../tally.js";
import { Draws } from "./draws.js";
import { Heap } from "./heap.js";
import { Layout } from "./layout.js";
import { compileLoops, type Loops, loopsSource } from "./loops.js";
import { Packing } from "./packing.js";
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
  private readonly loops: Loops;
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
    const packing = new Packing(program, this.layout);
    this.tables = new PartTables(program, this.layout, heap, new Draws(heap, packing));
    this.tally = new Tally(program);
    this.width = staging.parts.length + packing.words;
    this.trials = new Int32Array(2 * BLOCK * this.width);
    this.endings = new StateSet(staging.parts.length);
    const arrays = { cells: heap.cells, trials: this.trials, generator: stream.generator, counts: this.tally.counts };
    this.loops = compileLoops(loopsSource(this.layout, packing, this.tally), arrays);
  }

  /** The counts of the first trials of a block. They are valid until the next call. */
  play(seed: string, block: number, count: number): Float64Array {
    const { trials, width, loops, tally } = this;
    const rounds = this.program.rounds.most;
    const firstEnded = BLOCK * width;
    this.stream.start(seed, block);
    tally.counts.fill(0);
    trials.fill(0, 0, width).set(this.tables.start);
    for (let made = width; made < count * width; made *= 2) trials.copyWithin(made, 0, made);
    let going = count * width;
    let ended = firstEnded;
    for (let round = 1; going > 0; round++) {
      for (let stage = 0; stage < loops.stages.length; stage++) this.playStage(stage, going);
      const kept = loops.settle(0, going, ended, tally.pageOf(round, false), round === rounds ? 1 : 0);
      tally.recordRounds(round, (going - kept) / width);
      ended += going - kept;
      going = kept;
    }
    loops.countCounters(firstEnded, ended);
    this.countMeasures(firstEnded, ended);
    return tally.counts;
  }

  private playStage(stage: number, to: number): void {
    const loop = this.loops.stages[stage];
    for (let at = loop(0, to); at < to; at = loop(at, to)) {
      for (const lookup of this.layout.stages[stage]) this.tables.find(lookup, this.trials, at);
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
