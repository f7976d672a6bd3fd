import type { Dice } from "../../dice/dice.js";
import type { Measure, Step } from "../../engine/program.js";
import type { Action, Dependency, Stage, StateSlice, Term } from "../../engine/stages/staging.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";

/** What a step needs, to be played for one unit. */
export type Needs = Partial<Pick<Action, "sees" | "forget" | "counters" | "rolls">>;

/** A battle cut into one slice for each unit and one for the clock, with the terms in which to say what a step reads. */
export class Slices {
  readonly clock: StateSlice;

  constructor(readonly battle: Battle) {
    const { cells } = battle;
    this.clock = {
      width: 1 + cells.width,
      save(state, at) {
        state[at] = Number(battle.over);
        cells.save(state, at + 1);
      },
      load(state, at) {
        battle.over = state[at] !== 0;
        cells.load(state, at + 1);
      },
    };
  }

  /** How many of some units something is true of. */
  count(units: readonly Combatant[], holds: (unit: Combatant) => boolean): Term[] {
    return units.map((part) => ({ part, most: 1, read: () => Number(holds(part)) }));
  }

  fighting({ units }: Side): Term[] {
    return this.count(units, ({ isFighting }) => isFighting);
  }

  /** The sum over some units of a number that never passes the most wounds that the unit can have. */
  wounds(units: readonly Combatant[], read: (unit: Combatant, most: number) => number): Term[] {
    return units.map((part) => {
      const most = this.battle.mostWounds(part);
      return { part, most, read: () => read(part, most) };
    });
  }

  /** One of the battle's cells. */
  cell(cell: Measure): Term[] {
    return [{ part: this.clock, most: cell.most, read: () => cell.read() }];
  }

  actionOn(unit: Combatant, steps: readonly Step[], needs: Needs): Action {
    return { part: unit, sees: [], forget: undefined, counters: [], rolls: false, ...needs, steps };
  }

  /** One step, played for each of some units alone. */
  stage(
    units: readonly Combatant[],
    play: (dice: Dice, units: readonly Combatant[]) => void,
    needs: (unit: Combatant) => Needs,
  ): Stage {
    return units.map((unit) => this.actionOn(unit, [(dice) => play(dice, [unit])], needs(unit)));
  }

  clockStage(step: Step, sees: Dependency[]): Stage {
    return [{ part: this.clock, sees, steps: [step], counters: [], rolls: false }];
  }
}
