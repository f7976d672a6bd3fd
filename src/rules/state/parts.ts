import type { Dice } from "../../dice/dice.js";
import type { Measure, Step } from "../../engine/program.js";
import type { Action, Dependency, Stage, StateSlice, Term } from "../../engine/stages/staging.js";
import type { Battle } from "./battle.js";
import { type Combatant, EVERY_UNIT, type Side } from "./combatant.js";

/** A piece of a round. */
export interface RoundStep {
  play: Step;
  /** The same, unit by unit. Absent where one roll can change several units. */
  stages?: (parts: Parts) => Stage[];
}

/** What a step needs, to be played for one unit. */
export type Needs = Partial<Pick<Action, "sees" | "forget" | "counters" | "rolls">>;

/** A battle as parts, one for each unit and one for the clock, with the words for saying what a step depends on. */
export class Parts {
  readonly clock: StateSlice;

  constructor(private readonly battle: Battle) {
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

  /** Steps that are played for one unit alone. */
  actionOn(unit: Combatant, steps: readonly Step[], needs: Needs): Action {
    const { attacker, defender } = this.battle;
    const alone = (step: Step) => (dice: Dice) => {
      attacker.acting = defender.acting = 0;
      unit.side.acting = unit.bit;
      step(dice);
      attacker.acting = defender.acting = EVERY_UNIT;
    };
    return { part: unit, sees: [], forget: undefined, counters: [], rolls: false, ...needs, steps: steps.map(alone) };
  }

  /** One step, played for each of some units. */
  stage(units: readonly Combatant[], step: Step, needs: (unit: Combatant) => Needs): Stage {
    return units.map((unit) => this.actionOn(unit, [step], needs(unit)));
  }

  clockStage(step: Step, sees: Dependency[]): Stage {
    return [{ part: this.clock, sees, steps: [step], counters: [], rolls: false }];
  }
}
