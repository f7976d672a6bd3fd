import { PathDice } from "../dice/path-dice.js";
import type { Step } from "./program.js";
import type { Snapshots, State } from "./snapshots.js";
import { StateSet } from "./state-set.js";

/** Distinct states, each with its chance. */
export class StateChances {
  readonly states: StateSet;
  readonly chances: number[] = [];

  constructor(width: number) {
    this.states = new StateSet(width);
  }

  add(state: State, chance: number): void {
    const number = this.states.numberOf(state);
    if (number === this.chances.length) this.chances.push(chance);
    else this.chances[number] += chance;
  }

  clear(): void {
    this.states.clear();
    this.chances.length = 0;
  }
}

export interface Branched {
  /** Valid until the next call of `follow`. */
  ends: StateChances;
  /** How many times a step was run: the measure of work in every budget. */
  paths: number;
  dropped: number;
}

export interface BranchLimits {
  /** Paths less likely than this are dropped. */
  cutoff: number;
  maxPaths: number;
  /** Gives up as soon as the work looks like passing `maxPaths`. */
  forecasts?: boolean;
  /** Called after each run of a step, with the chance of that path. */
  onPath?: (chance: number) => void;
}

/** So few states are too poor a sample of the rest. */
const FEWEST_TO_FORECAST = 8;
/** The first states tend to be the healthiest, and so the dearest to follow. */
const FORECAST_MARGIN = 2;

/** Whether the states that are left, at the cost of those done, would take far more paths than remain. */
export function looksTooDear(done: number, cost: number, statesLeft: number, pathsLeft: number): boolean {
  return done >= FEWEST_TO_FORECAST && cost * statesLeft > FORECAST_MARGIN * pathsLeft * done;
}

/** Follows every path through some steps, merging equal states after each one. */
export class Brancher {
  private readonly buffers: [StateChances, StateChances];
  private readonly state: State;

  constructor(private readonly snapshots: Snapshots) {
    const { width } = snapshots;
    this.buffers = [new StateChances(width), new StateChances(width)];
    this.state = new Int32Array(width);
  }

  /** Gives up, with `undefined`, past `maxPaths`. */
  follow(start: State, steps: readonly Step[], limits: BranchLimits): Branched | undefined {
    const { cutoff, maxPaths, forecasts, onPath } = limits;
    const { state, snapshots } = this;
    const dice = new PathDice(cutoff);
    let [before, after] = this.buffers;
    let paths = 0;
    before.clear();
    before.add(start, 1);
    for (const step of steps) {
      const earlier = paths;
      after.clear();
      for (let from = 0; from < before.chances.length; from++) {
        if (forecasts && looksTooDear(from, paths - earlier, before.chances.length - from, maxPaths - paths))
          return undefined;
        dice.begin(before.chances[from]);
        do {
          if (++paths > maxPaths) return undefined;
          snapshots.load(before.states.rows, from * snapshots.width);
          step(dice);
          snapshots.save(state);
          after.add(state, dice.weight);
          onPath?.(dice.weight);
        } while (dice.next());
      }
      [before, after] = [after, before];
    }
    return { ends: before, paths, dropped: dice.dropped };
  }
}
