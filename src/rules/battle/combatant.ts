import type { State } from "../../engine/program.js";
import type { Roster } from "./roster.js";
import type { Survivors } from "./survivors.js";

export type SideName = "attacker" | "defender";

/** A combatant's slots, from its first. */
const NOW = 0;
const AT_PHASE_START = 1;
const STANCE = 2;
export const COMBATANT_SLOTS = 3;

/** One side's units, and its slots in the state. */
export class Side {
  readonly units: Combatant[] = [];

  constructor(
    readonly name: SideName,
    /** The living units in the fight, and the living ones waiting, as a bit each. A living unit in neither has fled. */
    readonly fighting: number,
    readonly waiting: number,
  ) {}

  /** The first unit among some bits. */
  first(bits: number): Combatant {
    return this.units[31 - Math.clz32(bits & -bits)];
  }
}

/** A unit's place in a trial. */
export class Combatant {
  readonly name: string;
  readonly bit: number;

  constructor(
    readonly side: Side,
    readonly roster: Roster,
    private readonly slot: number,
    private readonly survivors: readonly Survivors[],
  ) {
    this.name = roster.name;
    this.bit = 1 << side.units.length;
  }

  now(state: State): Survivors {
    return this.survivors[state[this.slot + NOW]];
  }

  atPhaseStart(state: State): Survivors {
    return this.survivors[state[this.slot + AT_PHASE_START]];
  }

  hasChanged(state: State): boolean {
    return state[this.slot + NOW] !== state[this.slot + AT_PHASE_START];
  }

  /** A unit with nobody left is neither fighting nor waiting. */
  become(state: State, survivors: Survivors): void {
    state[this.slot + NOW] = survivors.id;
    if (survivors.wounds > 0) return;
    state[this.side.fighting] &= ~this.bit;
    state[this.side.waiting] &= ~this.bit;
  }

  /** Flags that last for one round of combat. */
  stance(state: State): number {
    return state[this.slot + STANCE];
  }

  adopt(state: State, flags: number): void {
    state[this.slot + STANCE] |= flags;
  }

  /** Forgets the last phase, so that trials which differ only in how they got here are in one state. */
  beginPhase(state: State): void {
    state[this.slot + AT_PHASE_START] = state[this.slot + NOW];
    state[this.slot + STANCE] = 0;
  }

  hasFled(state: State): boolean {
    return this.now(state).wounds > 0 && ((state[this.side.fighting] | state[this.side.waiting]) & this.bit) === 0;
  }
}
