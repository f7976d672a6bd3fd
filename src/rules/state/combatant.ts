import type { Dice } from "../../dice/dice.js";
import type { Memory } from "../../engine/program.js";
import { afterHazard } from "../attack/hazard.js";
import { STANCE_BITS } from "../combat/stance.js";
import type { Conditions } from "../effects/conditions.js";
import type { Timing } from "../effects/timings.js";
import type { Bearer, Hazard, LivingModel, Rule } from "../special/rule.js";
import { UNDAMAGED } from "../vehicles/damage.js";
import { livingModel } from "./living-model.js";
import type { Survivors } from "./survivors.js";
import type { UnitStates } from "./unit-states.js";
import type { UnitStats } from "./unit-stats.js";

export type SideName = "attacker" | "defender";

/** The units of a side in one fight are bits of one small integer. */
export const MOST_UNITS = 30;

export class Side {
  /** While an engagement fights a combat, these are that combat's units alone. */
  units: Combatant[] = [];
  /** The living units in the fight, and the living ones waiting, as a bit each. A living unit in neither has fled. */
  fighting = 0;
  waiting = 0;
  /** Units that have failed their Morale check, until Sweeping Advance settles them. */
  broken = 0;
  /** One of its units has failed a Morale check in this turn of an engagement. */
  failedMorale = false;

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
/** One saved number holds where the unit stands on its side, then its stance, and then its conditions. */
const STANCE_SHIFT = 3;
const CONDITIONS_SHIFT = STANCE_SHIFT + STANCE_BITS;
const ids = new Int32Array(3);

// These two have no branch, which would be mispredicted. `withBit` reads the lowest bit of `set`.
const hasBit = (bits: number, bit: number): number => (0 - (bits & bit)) >>> 31;
const withBit = (bits: number, bit: number, set: number): number => (bits & ~bit) | (bit & (0 - (set & 1)));

/** Is told when a unit's models, conditions or stance change. */
export interface Observer {
  unitChanged(): void;
}

/** A unit in a trial. As a memory it holds all that is its own, at any point of a round. */
export class Combatant implements Bearer, Memory {
  // Only its own methods may change these three, since they tell the observer.
  now: Survivors = this.states.full;
  conditions: Conditions = this.states.registry.noConditions;
  /** Flags that last for one round of combat. */
  stance = 0;
  /** Under conditions they are found when first wanted, since a unit often gains several in a row. */
  private knownStats: UnitStats | undefined = undefined;
  /** No rule of it acts, and no condition ends, at any set moment. */
  private isInert = false;
  observer: Observer | undefined = undefined;
  readonly name: string;
  /** In an engagement it is 0, except while the unit's combat is fought. */
  bit: number;
  atPhaseStart: Survivors;
  /** As the blows or the shots now being resolved began. */
  atOnset: Survivors;
  /** Models that a test removed with their unit, and that do not split. They are forgotten within the step. */
  unsplit: Survivors | undefined = undefined;
  /** Who will be left when the blows of this Initiative step land, once any have been struck. */
  struck: Survivors | undefined = undefined;
  /** The groups whose wounded model those blows concuss, as a bit each. */
  concussed = 0;
  /** One of its vehicles has Exploded. Only an engagement asks, so it is no part of a saved state. */
  hasExploded = false;
  /** The conditions that it starts a trial with. */
  initial: Conditions;
  /** Concussive can affect it, so the three sets of groups that it marks are part of its state. */
  dazable = false;
  /** Its wounds can bring reprisals, so what it owes is part of its state. */
  strikesBack = false;
  /** The reprisals that this step's blows on it have earned, as `Reprisals` numbers them. */
  owed = 0;
  /** The Initiative steps at which it could ever strike, as a bit each. */
  steps = 0;
  /** The groups whose wounded model is Initiative 1 in this round, and in the next, as a bit each. */
  dazed = 0;
  dazedNext = 0;

  constructor(
    readonly side: Side,
    readonly states: UnitStates,
  ) {
    this.name = states.name;
    this.bit = 1 << side.units.length;
    this.atPhaseStart = states.full;
    this.atOnset = states.full;
    this.initial = this.conditions;
    this.isInert = this.stats.hooks === undefined;
  }

  get stats(): UnitStats {
    return this.knownStats ?? this.findStats();
  }

  private findStats(): UnitStats {
    this.knownStats = this.statsAs(this.now);
    return this.knownStats;
  }

  /** Unlike `become`, it leaves a dead unit in the fight. */
  set(survivors: Survivors, conditions = this.conditions): void {
    if (survivors === this.now && conditions === this.conditions) return;
    this.now = survivors;
    this.conditions = conditions;
    this.knownStats = conditions.id === 0 ? survivors.stats : undefined;
    this.isInert = conditions.id === 0 && survivors.stats.hooks === undefined;
    this.observer?.unitChanged();
  }

  addStance(flags: number): void {
    this.stance |= flags;
    this.observer?.unitChanged();
  }

  /** What it would be with other survivors, under its present conditions. */
  statsAs(survivors: Survivors): UnitStats {
    return this.conditions.id === 0 ? survivors.stats : survivors.under(this.conditions);
  }

  get isFighting(): boolean {
    return (this.side.fighting & this.bit) !== 0;
  }

  get isWaiting(): boolean {
    return (this.side.waiting & this.bit) !== 0;
  }

  get hasFled(): boolean {
    return this.now.wounds > 0 && ((this.side.fighting | this.side.waiting) & this.bit) === 0;
  }

  /** A unit with nobody left is neither fighting nor waiting. */
  become(survivors: Survivors): void {
    if ((this.dazed | this.dazedNext) !== 0) this.forgetDazed(survivors.groupsThinnedSince(this.now));
    this.set(survivors);
    if (survivors.wounds > 0) return;
    this.side.fighting &= ~this.bit;
    this.side.waiting &= ~this.bit;
  }

  /** Forgets the last phase, so that trials which differ only in how they got here are in one state. */
  beginPhase(): void {
    if (this.now.damage !== UNDAMAGED) this.set(this.now.settled);
    this.atPhaseStart = this.now;
    this.atOnset = this.now;
    this.unsplit = undefined;
    this.stance = 0;
    if (this.conditions.id === 0) return;
    this.set(this.now, this.now.wounds > 0 ? this.conditions.after("phaseEnds") : this.states.registry.noConditions);
  }

  /** As a trial starts, with these models. */
  start(survivors: Survivors): void {
    this.dazed = 0;
    this.dazedNext = 0;
    this.concussed = 0;
    this.owed = 0;
    this.struck = undefined;
    this.set(survivors, this.initial);
    this.become(survivors);
    this.beginPhase();
  }

  bears(condition: Rule): boolean {
    return this.conditions.id !== 0 && this.conditions.rules.includes(condition);
  }

  gain(condition: Rule): void {
    this.set(this.now, this.conditions.with(condition));
  }

  lose(condition: Rule): void {
    if (this.conditions.id !== 0) this.set(this.now, this.conditions.without(condition));
  }

  /** Its rules act, and then the conditions that last until this moment end. */
  reach(timing: Timing, dice: Dice): void {
    if (!this.isInert) this.act(timing, dice);
  }

  private act(timing: Timing, dice: Dice): void {
    const { hooks } = this.stats;
    if (hooks) for (const hook of hooks[timing]) if (this.now.wounds > 0) hook(this, dice);
    this.set(this.now, this.conditions.after(timing));
  }

  /** As its own turn starts in a lone fight. What it loses then is no part of the phase that follows. */
  startTurn(dice: Dice): void {
    this.reach("ownTurnStarts", dice);
    this.beginPhase();
  }

  /** As a player's turn ends. Split follows, as after any phase. */
  endTurn(isOwn: boolean, dice: Dice): void {
    this.reach("turnEnds", dice);
    if (isOwn) this.reach("ownTurnEnds", dice);
    if (this.now.damage !== UNDAMAGED) this.set(this.now.afterTurn(isOwn));
  }

  suffer(hazard: Hazard, count: number, dice: Dice): void {
    this.become(afterHazard(hazard, count, this.now, this.stats, dice));
  }

  get isWoundedThisPhase(): boolean {
    return this.now.wounds < this.atPhaseStart.wounds;
  }

  get hasLostAQuarter(): boolean {
    const { models } = this.atPhaseStart;
    return 4 * (models - this.now.models) >= models;
  }

  living(): LivingModel[] {
    return this.stats.living.map((group) => livingModel(this, group));
  }

  /** As an Assault phase ends, last round's concussion wears off. */
  recover(): void {
    this.dazed = this.dazedNext;
    this.dazedNext = 0;
  }

  get width(): number {
    return this.dazable || this.strikesBack ? 8 : 4;
  }

  save(state: Int32Array, at: number): void {
    const { side, bit } = this;
    const standing = hasBit(side.fighting, bit) | (hasBit(side.waiting, bit) << 1) | (hasBit(side.broken, bit) << 2);
    const isSettled = this.atOnset === this.atPhaseStart && this.struck === undefined && this.unsplit === undefined;
    state[at] = this.now.id;
    state[at + 1] = this.atPhaseStart.id;
    state[at + 2] = isSettled ? NOBODY : this.saveUnsettled();
    state[at + 3] = standing | (this.stance << STANCE_SHIFT) | (this.conditions.id << CONDITIONS_SHIFT);
    if (!this.dazable && !this.strikesBack) return;
    state[at + 4] = this.dazed;
    state[at + 5] = this.dazedNext;
    state[at + 6] = this.concussed;
    state[at + 7] = this.owed;
  }

  load(state: Int32Array, at: number): void {
    const { side, bit } = this;
    const { survivors } = this.states.registry;
    const flags = state[at + 3];
    this.set(survivors[state[at]], this.conditions.all[flags >> CONDITIONS_SHIFT]);
    this.atPhaseStart = this.atOnset = survivors[state[at + 1]];
    this.struck = this.unsplit = undefined;
    if (state[at + 2] !== NOBODY) this.loadUnsettled(state[at + 2]);
    side.fighting = withBit(side.fighting, bit, flags);
    side.waiting = withBit(side.waiting, bit, flags >> 1);
    side.broken = withBit(side.broken, bit, flags >> 2);
    this.stance = (flags >> STANCE_SHIFT) & ((1 << STANCE_BITS) - 1);
    if (!this.dazable && !this.strikesBack) return;
    this.dazed = state[at + 4];
    this.dazedNext = state[at + 5];
    this.concussed = state[at + 6];
    this.owed = state[at + 7];
  }

  /** These three seldom outlast a step, so they share one number. */
  private saveUnsettled(): number {
    ids[0] = this.atOnset.id;
    ids[1] = this.struck?.id ?? NOBODY;
    ids[2] = this.unsplit?.id ?? NOBODY;
    return this.states.registry.unsettled.numberOf(ids);
  }

  private loadUnsettled(number: number): void {
    const { survivors, unsettled } = this.states.registry;
    unsettled.read(number, ids);
    this.atOnset = survivors[ids[0]];
    this.struck = ids[1] === NOBODY ? undefined : survivors[ids[1]];
    this.unsplit = ids[2] === NOBODY ? undefined : survivors[ids[2]];
  }

  private forgetDazed(groups: number): void {
    this.dazed &= ~groups;
    this.dazedNext &= ~groups;
  }
}
