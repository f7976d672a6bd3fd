import { NO_CAP, type Roll, type TableDice } from "./dice.js";
import { D6, type Odds } from "./odds.js";

/** One draw on the current path. */
class Fork {
  chances: readonly number[] = D6.chances;
  /** The last outcome, whose chance `tail` takes in all beyond it. */
  last = 0;
  tail = 0.5;
  /** Outcomes less likely than this are dropped. */
  floor = 0.5;
  taken = 0;
  weightBefore = 0.5;
}

/**
 * Dice that take every branch. Run a procedure, read `weight`, and run it again while `next()` is true:
 * each run replays the last path up to its deepest untried fork.
 */
export class PathDice implements TableDice {
  readonly everyDie = false;
  readonly log = undefined;
  /** The chance of the path just run. */
  weight = 1;
  /** The total chance of the paths left out, since these dice were made. */
  dropped = 0;
  private readonly forks: Fork[] = [];
  private length = 0;
  private depth = 0;

  /** Paths less likely than `cutoff` are left out. */
  constructor(private readonly cutoff = 0) {}

  /** Starts on a procedure that is itself reached with this chance. */
  begin(weight: number): void {
    this.weight = weight;
    this.length = 0;
    this.depth = 0;
  }

  next(): boolean {
    this.depth = 0;
    while (this.length > 0 && !this.advance(this.forks[this.length - 1])) this.length--;
    return this.length > 0;
  }

  d6(): number {
    return this.draw(D6, NO_CAP);
  }

  fraction(): never {
    throw new Error("A fraction has no branches to follow.");
  }

  roll(roll: Roll): number {
    return this.draw(roll.odds(), NO_CAP);
  }

  draw(odds: Odds, most: number): number {
    if (this.depth === this.length) this.fork(odds.chances, most);
    return this.forks[this.depth++].taken;
  }

  private fork(chances: readonly number[], most: number): void {
    if (this.length === this.forks.length) this.forks.push(new Fork());
    const fork = this.forks[this.length++];
    const last = Math.min(most, chances.length - 1);
    let tail = 0;
    let likeliest = 0;
    for (let outcome = 0; outcome < chances.length; outcome++) {
      if (outcome >= last) tail += chances[outcome];
      if (chances[outcome] > likeliest) likeliest = chances[outcome];
    }
    fork.chances = chances;
    fork.last = last;
    fork.tail = tail;
    // The procedure is under way and must be given an outcome, so the likeliest is never dropped.
    fork.floor = Math.min(this.cutoff / this.weight, likeliest);
    fork.taken = -1;
    fork.weightBefore = this.weight;
    this.advance(fork);
  }

  private advance(fork: Fork): boolean {
    while (++fork.taken <= fork.last) {
      const chance = fork.taken === fork.last ? fork.tail : fork.chances[fork.taken];
      if (chance > 0 && chance >= fork.floor) {
        this.weight = fork.weightBefore * chance;
        return true;
      }
      this.dropped += fork.weightBefore * chance;
    }
    return false;
  }
}
