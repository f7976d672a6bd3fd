import { NO_CAP, type Roll, type TableDice } from "./dice.js";
import { D6, type Odds } from "./odds.js";
import type { Stream } from "./stream.js";

/** One draw on the current path, made once for each trial that reached it. */
class Fork {
  /** By outcome: the trials that drew it, and have yet to be played. */
  trials = new Int32Array(64);
  left = 0;
  taken = 0;
}

/**
 * Dice for a group of trials that are in one state. Each trial makes its own draws, and those that draw alike share a run
 * of the rules. Run a procedure, read `trials`, and run it again while `next()` is true.
 */
export class GroupDice implements TableDice {
  readonly everyDie = false;
  readonly log = undefined;
  /** How many took the path just run. */
  trials = 1;
  private readonly forks: Fork[] = [];
  private length = 0;
  private depth = 0;

  constructor(private readonly stream: Stream) {}

  /** Every path of the last group must have been run. */
  begin(trials: number): void {
    this.trials = trials;
  }

  next(): boolean {
    const { forks } = this;
    this.depth = 0;
    while (this.length > 0 && forks[this.length - 1].left === 0) this.length--;
    if (this.length === 0) return false;
    this.advance(forks[this.length - 1]);
    return true;
  }

  d6(): number {
    return this.draw(D6, NO_CAP);
  }

  fraction(): never {
    throw new Error("Trials that draw a fraction share no path.");
  }

  roll(roll: Roll): number {
    return this.draw(roll.odds(), NO_CAP);
  }

  draw(odds: Odds, most: number): number {
    if (this.depth === this.length) {
      if (this.trials === 1) return Math.min(most, odds.pick(this.stream.next()));
      this.fork(odds, most);
    }
    return this.forks[this.depth++].taken;
  }

  private fork(odds: Odds, most: number): void {
    if (this.length === this.forks.length) this.forks.push(new Fork());
    const fork = this.forks[this.length++];
    if (fork.trials.length < odds.chances.length) fork.trials = new Int32Array(2 * odds.chances.length);
    fork.left = this.trials;
    fork.taken = 0;
    odds.count(this.stream, this.trials, most, fork.trials);
    this.advance(fork);
  }

  private advance(fork: Fork): void {
    const { trials } = fork;
    let { taken } = fork;
    while (trials[taken] === 0) taken++;
    fork.taken = taken;
    this.trials = trials[taken];
    fork.left -= trials[taken];
    trials[taken] = 0;
  }
}
