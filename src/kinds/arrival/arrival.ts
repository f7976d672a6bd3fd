import type { Dice } from "../../dice/dice.js";
import { FIRST_COUNTER, type Measure, OVER, type Program, type State } from "../../engine/program.js";
import { FIRST_ARRIVAL_TURN } from "../../rules/arrival/reserves.js";
import type { EventSource } from "../compiled.js";

/** The slots of an arrival's state. A kind's own start at `OWN`. */
const TURNS_PLAYED = FIRST_COUNTER;
const ARRIVED_IN = FIRST_COUNTER + 1;
const LOST = FIRST_COUNTER + 2;
export const OWN = FIRST_COUNTER + 3;

export const slotMeasure = (slot: number, most: number): Measure => ({ most, read: (state) => state[slot] });

/** What the kinds about one unit's arrival share. A round is a turn, from the second on. */
export class Arrival {
  readonly lost: Measure;
  private readonly arrivedIn: Measure;

  constructor(
    private readonly turns: number,
    models: number,
  ) {
    this.lost = slotMeasure(LOST, models);
    this.arrivedIn = slotMeasure(ARRIVED_IN, turns);
  }

  /** The kind has one slot of its own for each of `measures`. */
  program(measures: Measure[], playTurn: (turn: number, state: State, dice: Dice) => void): Program {
    return {
      start: new Int32Array(OWN + measures.length),
      steps: [(state, dice) => playTurn(FIRST_ARRIVAL_TURN + state[TURNS_PLAYED]++, state, dice)],
      rounds: { most: this.turns - FIRST_ARRIVAL_TURN + 1 },
      counters: [],
      measures: [this.lost, this.arrivedIn, ...measures],
      gauges: [],
    };
  }

  /** Ends a trial. `turn` is 0 if the unit never reached the table. */
  end(state: State, turn: number, lost: number): void {
    state[ARRIVED_IN] = turn;
    state[LOST] = lost;
    state[OVER] = 1;
  }

  /** An event for each turn: the unit has arrived by then. */
  byTurn(prefix: string): Record<string, EventSource> {
    const events: Record<string, EventSource> = {};
    for (let turn = FIRST_ARRIVAL_TURN; turn <= this.turns; turn++) {
      events[prefix + turn] = { of: this.arrivedIn, when: (arrived) => arrived > 0 && arrived <= turn };
    }
    return events;
  }
}

export const turnHeading = (round: number): string => `Turn ${round - 1 + FIRST_ARRIVAL_TURN}`;
