import type { Dice } from "../../dice/dice.js";
import { type Cell, Cells } from "../../engine/cells.js";
import type { Measure, Program } from "../../engine/program.js";
import { FIRST_ARRIVAL_TURN } from "../../rules/arrival/reserves.js";
import type { EventSource } from "../compiled.js";

/** An event for each turn from `first` to `last`: a measure, which is a turn or 0 for never, has come by then. */
export function byTurn(prefix: string, of: Measure, first: number, last: number): Record<string, EventSource> {
  const events: Record<string, EventSource> = {};
  for (let turn = first; turn <= last; turn++) events[prefix + turn] = { of, when: (came) => came > 0 && came <= turn };
  return events;
}

/** What the kinds about one unit's arrival share. A round is a turn, from the second on. */
export class Arrival {
  readonly board = new Cells();
  readonly lost: Cell;
  private readonly arrivedIn: Cell;
  private readonly played = this.board.add();

  constructor(
    private readonly turns: number,
    models: number,
  ) {
    this.lost = this.board.add(models);
    this.arrivedIn = this.board.add(turns);
  }

  program(measures: Measure[], playTurn: (turn: number, dice: Dice) => void): Program {
    const { board } = this;
    const step = (dice: Dice): void => {
      const turn = FIRST_ARRIVAL_TURN + this.played.value++;
      if (turn <= this.turns) playTurn(turn, dice);
    };
    const rounds = { most: Math.max(1, this.turns - FIRST_ARRIVAL_TURN + 1) };
    return {
      board,
      memory: board,
      steps: [step],
      rounds,
      counters: [],
      measures: [this.lost, this.arrivedIn, ...measures],
      gauges: [],
    };
  }

  /** Ends a trial. `turn` is 0 if the unit never reached the table. */
  end(turn: number, lost: number): void {
    this.arrivedIn.value = turn;
    this.lost.value = lost;
    this.board.over = true;
  }

  byTurn(prefix: string): Record<string, EventSource> {
    return byTurn(prefix, this.arrivedIn, FIRST_ARRIVAL_TURN, this.turns);
  }
}

export const turnHeading = (round: number): string => `Turn ${round - 1 + FIRST_ARRIVAL_TURN}`;
