import type { Memory } from "../../engine/program.js";
import type { Bearer, Rule } from "../special/rule.js";
import { Conditions, NO_CONDITIONS } from "./condition-set.js";
import type { Survivors } from "./survivors.js";
import type { UnitStates } from "./unit-states.js";
import type { UnitStats } from "./unit-stats.js";

export type SideName = "attacker" | "defender";

/** A side's units are bits of one small integer. */
export const MOST_UNITS = 30;
export const EVERY_UNIT = -1;

export class Side {
  readonly units: Combatant[] = [];
  /** The living units in the fight, and the living ones waiting, as a bit each. A living unit in neither has fled. */
  fighting = 0;
  waiting = 0;
  /** Units that were still in reserve when a game stopped early. */
  spared = 0;
  /** Units that have failed their Morale check, until Sweeping Advance settles them. */
  broken = 0;
  /** The units that a step of combat is played for: all, except while one unit's tables are being made. */
  acting = EVERY_UNIT;

  constructor(readonly name: SideName) {}

  /** The first unit among some bits. */
  first(bits: number): Combatant {
    return this.units[31 - Math.clz32(bits & -bits)];
  }

  among(bits: number): Combatant[] {
    return this.units.filter(({ bit }) => bits & bit);
  }
}

const NOBODY = -1;
const withBit = (bits: number, bit: number, set: number): number => (set ? bits | bit : bits & ~bit);

/** A unit in a trial. As a memory it holds all that is its own, at any point of a round. */
export class Combatant implements Bearer, Memory {
  readonly width = 11;
  readonly name: string;
  readonly bit: number;
  now: Survivors;
  atPhaseStart: Survivors;
  /** As the blows or the shots now being resolved began. */
  atOnset: Survivors;
  /** Models that a test removed with their unit, and that do not split. They are forgotten within the step. */
  unsplit: Survivors | undefined = undefined;
  /** Who will be left when the blows of this Initiative step land, once any have been struck. */
  struck: Survivors | undefined = undefined;
  /** The groups whose wounded model those blows concuss, as a bit each. */
  concussed = 0;
  /** Flags that last for one round of combat. */
  stance = 0;
  conditions: Conditions = NO_CONDITIONS;
  /** The conditions that it starts a trial with. */
  initial: Conditions = NO_CONDITIONS;
  /** The groups whose wounded model is Initiative 1 in this round, and in the next, as a bit each. */
  dazed = 0;
  dazedNext = 0;

  constructor(
    readonly side: Side,
    readonly states: UnitStates,
  ) {
    this.name = states.name;
    this.bit = 1 << side.units.length;
    this.now = states.full;
    this.atPhaseStart = states.full;
    this.atOnset = states.full;
  }

  get stats(): UnitStats {
    return this.statsAs(this.now);
  }

  statsAs({ stats }: Survivors): UnitStats {
    return this.conditions === NO_CONDITIONS ? stats : stats.under(this.conditions);
  }

  get isFighting(): boolean {
    return (this.side.fighting & this.bit) !== 0;
  }

  get isWaiting(): boolean {
    return (this.side.waiting & this.bit) !== 0;
  }

  get isActing(): boolean {
    return (this.side.acting & this.bit) !== 0;
  }

  get hasFled(): boolean {
    return this.now.wounds > 0 && ((this.side.fighting | this.side.waiting | this.side.spared) & this.bit) === 0;
  }

  /** A unit with nobody left is neither fighting nor waiting. */
  become(survivors: Survivors): void {
    if ((this.dazed | this.dazedNext) !== 0) this.forgetDazed(survivors.groupsThinnedSince(this.now));
    this.now = survivors;
    if (survivors.wounds > 0) return;
    this.side.fighting &= ~this.bit;
    this.side.waiting &= ~this.bit;
  }

  /** Forgets the last phase, so that trials which differ only in how they got here are in one state. */
  beginPhase(): void {
    this.atPhaseStart = this.now;
    this.atOnset = this.now;
    this.unsplit = undefined;
    this.stance = 0;
    if (this.conditions !== NO_CONDITIONS) this.shedConditions();
  }

  /** As a trial starts, with these models. */
  start(survivors: Survivors): void {
    this.dazed = 0;
    this.dazedNext = 0;
    this.concussed = 0;
    this.struck = undefined;
    this.conditions = this.initial;
    this.become(survivors);
    this.beginPhase();
  }

  bears(condition: Rule): boolean {
    return this.conditions !== NO_CONDITIONS && this.conditions.rules.includes(condition);
  }

  gain(condition: Rule): void {
    this.conditions = this.conditions.with(condition);
  }

  lose(condition: Rule): void {
    this.conditions = this.conditions.without(condition);
  }

  save(state: Int32Array, at: number): void {
    const { side, bit } = this;
    state[at] = this.now.id;
    state[at + 1] = this.atPhaseStart.id;
    state[at + 2] = this.atOnset.id;
    state[at + 3] = this.struck?.id ?? NOBODY;
    state[at + 4] = this.unsplit?.id ?? NOBODY;
    state[at + 5] = (side.fighting & bit ? 1 : 0) | (side.waiting & bit ? 2 : 0) | (side.broken & bit ? 4 : 0);
    state[at + 6] = this.stance;
    state[at + 7] = this.conditions.id;
    state[at + 8] = this.dazed;
    state[at + 9] = this.dazedNext;
    state[at + 10] = this.concussed;
  }

  load(state: Int32Array, at: number): void {
    const { side, bit } = this;
    const { survivors } = this.states.registry;
    this.now = survivors[state[at]];
    this.atPhaseStart = survivors[state[at + 1]];
    this.atOnset = survivors[state[at + 2]];
    this.struck = state[at + 3] === NOBODY ? undefined : survivors[state[at + 3]];
    this.unsplit = state[at + 4] === NOBODY ? undefined : survivors[state[at + 4]];
    side.fighting = withBit(side.fighting, bit, state[at + 5] & 1);
    side.waiting = withBit(side.waiting, bit, state[at + 5] & 2);
    side.broken = withBit(side.broken, bit, state[at + 5] & 4);
    this.stance = state[at + 6];
    this.conditions = Conditions.withId(state[at + 7]);
    this.dazed = state[at + 8];
    this.dazedNext = state[at + 9];
    this.concussed = state[at + 10];
  }

  private forgetDazed(groups: number): void {
    this.dazed &= ~groups;
    this.dazedNext &= ~groups;
  }

  private shedConditions(): void {
    this.conditions = this.now.wounds > 0 ? this.conditions.lasting() : NO_CONDITIONS;
  }
}
