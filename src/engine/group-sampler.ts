import { GroupDice } from "../dice/group-dice.js";
import { Stream } from "../dice/stream.js";
import { BLOCK, playOn, type Sampler, type Span } from "./blocks.js";
import { StateChances } from "./branching.js";
import type { Memory, Program } from "./program.js";
import { Snapshots, type State } from "./snapshots.js";
import { Tally } from "./tally.js";
import { trialMeter } from "./trial-meter.js";

/** So few trials in a state do not repay its saving and loading, and each is played to its end alone. */
const FEW = 2;

/**
 * Plays a block's trials a step at a time, by the rules and with no tables. Trials that are in one state and draw alike share
 * a run of the step, so a block costs as much as its different paths do.
 */
export class GroupSampler implements Sampler {
  private readonly stream = new Stream();
  private readonly dice = new GroupDice(this.stream);
  private readonly snapshots: Snapshots;
  private readonly state: State;
  /** The trials in each state, before and after the step being played. */
  private before: StateChances;
  private after: StateChances;

  constructor(
    private readonly program: Program,
    memory: Memory,
    private readonly seed: string,
  ) {
    this.snapshots = new Snapshots(program, memory);
    const { width } = this.snapshots;
    this.state = new Int32Array(width);
    this.before = new StateChances(width);
    this.after = new StateChances(width);
  }

  run({ from, to }: Span, tally = new Tally(this.program)): Float64Array {
    for (let first = from; first < to; first += BLOCK) {
      const trials = Math.min(BLOCK, to - first);
      this.stream.start(this.seed, first / BLOCK);
      this.before.add(this.snapshots.start, trials);
      for (let round = 1; this.before.chances.length > 0; round++)
        for (let step = 0; step < this.program.steps.length; step++) this.playStep(round, step, tally);
      trialMeter.onTrials?.(trials);
    }
    return tally.counts;
  }

  private playStep(round: number, step: number, tally: Tally): void {
    const { before, after } = this;
    for (let group = 0; group < before.chances.length; group++) {
      const trials = before.chances[group] | 0;
      const at = group * this.snapshots.width;
      if (trials > FEW) this.playGroup(at, trials, round, step, tally);
      else for (let trial = 0; trial < trials; trial++) this.playAlone(at, round, step, tally);
    }
    before.clear();
    this.before = after;
    this.after = before;
  }

  private playGroup(at: number, trials: number, round: number, step: number, tally: Tally): void {
    const { dice, snapshots, state, after } = this;
    const { steps } = this.program;
    dice.begin(trials);
    do {
      snapshots.load(this.before.states.rows, at);
      steps[step](dice);
      if (step === steps.length - 1 && tally.record(round, dice.trials)) tally.recordTotals(dice.trials);
      else {
        snapshots.save(state);
        after.add(state, dice.trials);
      }
    } while (dice.next());
  }

  private playAlone(at: number, round: number, step: number, tally: Tally): void {
    const { dice, program } = this;
    const { steps } = program;
    dice.begin(1);
    this.snapshots.load(this.before.states.rows, at);
    for (let next = step; next < steps.length; next++) steps[next](dice);
    if (!tally.record(round, 1)) playOn(program, round, dice, tally);
    tally.recordTotals(1);
  }
}
