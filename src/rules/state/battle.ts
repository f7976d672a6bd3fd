import { Cells } from "../../engine/cells.js";
import { type Board, Counter, type Memory } from "../../engine/program.js";
import { sum } from "../../stats/sum.js";
import type { Watcher } from "../attack/strike.js";
import type { Edition } from "../editions.js";
import type { Readings } from "../readings.js";
import { ItWillNotDie } from "../special/defending.js";
import type { SpecialRule } from "../special/rule.js";
import { BLUE, BRIMSTONE, type Offspring, takesIn } from "../split-models.js";
import type { Unit } from "../unit.js";
import { type Brood, broodOf } from "./brood.js";
import { Combatant, Side, type SideName } from "./combatant.js";
import { Conditions } from "./condition-set.js";
import { type StateRegistry, UnitStates } from "./unit-states.js";

/** A unit's stance and conditions share a slot of the memory. */
const STANCE_BITS = 6;

/** Two sides, with a place ready for each unit that Split can create. */
export class Battle implements Board, Memory {
  over = false;
  readonly attacker = new Side("attacker");
  readonly defender = new Side("defender");
  readonly units: Combatant[] = [];
  /** What the phases have to remember, beyond the units. */
  readonly cells = new Cells();
  readonly counters = {
    instabilityWounds: new Counter(),
    banished: new Counter(),
    realityBlinks: new Counter(),
    blue: new Counter(),
    brimstone: new Counter(),
    shotWounds: new Counter(),
  };
  watcher: Watcher | undefined = undefined;
  /** Units whose concussion has to be remembered. */
  dazable: readonly Combatant[] = [];
  private readonly registry: StateRegistry;
  private readonly broods = new Map<Side, Brood>();

  /** Only the sides in `harmed` can be attacked. */
  constructor(
    readonly edition: Edition,
    readonly readings: Readings,
    units: Record<SideName, readonly Unit[]>,
    private readonly harmed: readonly SideName[],
  ) {
    this.registry = { survivors: [], allStats: [], startingSizeMatters: edition.moralePenalty === "outnumbering" };
    for (const side of [this.attacker, this.defender]) this.enlist(side, units[side.name]);
  }

  /** Adds a unit to a side. With no `unit`, it is a place for new Horrors. */
  add(side: Side, unit: Unit | undefined, offspring: Offspring | undefined): void {
    const combatant = new Combatant(side, new UnitStates(this.registry, unit, offspring));
    side.units.push(combatant);
    this.units.push(combatant);
  }

  enemyOf(side: Side): Side {
    return side === this.attacker ? this.defender : this.attacker;
  }

  /** Whether any model or weapon can ever have a rule. */
  features(rule: SpecialRule): boolean {
    return this.units.some(({ states }) => states.everyRule.has(rule));
  }

  /** The most Horrors that can ever join or form a unit. */
  mostJoining({ side, states: { offspring } }: Combatant): number {
    return offspring ? (this.broods.get(side) as Brood)[offspring.colour] : 0;
  }

  /** The most wounds that a unit can have at once. */
  mostWounds(unit: Combatant): number {
    const { full, models } = unit.states;
    return full.wounds + this.mostJoining(unit) * models[0].defence.wounds;
  }

  /** For a side whose places are filled more than once: all the units that it can ever field. */
  foresee(side: Side, units: readonly Unit[]): void {
    this.broods.set(side, broodOf(units));
  }

  /** Says how high each counter can go, in a trial of so many rounds. */
  boundCounters(rounds: number, phase: { tests(unit: Combatant): boolean; shots: boolean }): Counter[] {
    const harmed = this.units.filter(({ side }) => this.harmed.includes(side.name));
    const unstable = harmed.filter(phase.tests);
    const woundsOf = (unit: Combatant): number => {
      const { models, everyRule } = unit.states;
      return this.mostWounds(unit) + (everyRule.has(ItWillNotDie) ? rounds * models.length : 0);
    };
    const { counters } = this;
    counters.instabilityWounds.most = sum(unstable.map(woundsOf));
    counters.banished.most = unstable.length > 0 && this.edition.instabilityFluctuates ? 1 : 0;
    counters.realityBlinks.most = counters.banished.most;
    counters.blue.most = sum([...this.broods.values()].map(({ blue }) => blue));
    counters.brimstone.most = sum([...this.broods.values()].map(({ brimstone }) => brimstone));
    counters.shotWounds.most = phase.shots ? sum(harmed.map(woundsOf)) : 0;
    return Object.values(counters);
  }

  /** Every unit at full strength, and in the fight unless it is marked as waiting. */
  reset(): void {
    const { attacker, defender, units } = this;
    attacker.fighting = attacker.waiting = defender.fighting = defender.waiting = 0;
    attacker.broken = defender.broken = 0;
    for (let i = 0; i < units.length; i++) {
      const { side, bit, states } = units[i];
      if (states.unit?.waiting) side.waiting |= bit;
      else side.fighting |= bit;
      units[i].start(states.full);
    }
    this.cells.reset();
  }

  get width(): number {
    return 4 + 4 * this.units.length + 2 * this.dazable.length + this.cells.width;
  }

  save(state: Int32Array, from: number): void {
    const { attacker, defender, units, dazable } = this;
    let at = from;
    state[at++] = attacker.fighting;
    state[at++] = attacker.waiting;
    state[at++] = defender.fighting;
    state[at++] = defender.waiting;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      state[at++] = unit.now.id;
      state[at++] = unit.atPhaseStart.id;
      state[at++] = unit.atOnset.id;
      state[at++] = unit.stance | (unit.conditions.id << STANCE_BITS);
    }
    for (let i = 0; i < dazable.length; i++) {
      state[at++] = dazable[i].dazed;
      state[at++] = dazable[i].dazedNext;
    }
    this.cells.save(state, at);
  }

  load(state: Int32Array, from: number): void {
    const { attacker, defender, units, dazable } = this;
    const { survivors } = this.registry;
    let at = from;
    attacker.fighting = state[at++];
    attacker.waiting = state[at++];
    defender.fighting = state[at++];
    defender.waiting = state[at++];
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      unit.now = survivors[state[at++]];
      unit.atPhaseStart = survivors[state[at++]];
      unit.atOnset = survivors[state[at++]];
      unit.stance = state[at] & ((1 << STANCE_BITS) - 1);
      unit.conditions = Conditions.withId(state[at++] >> STANCE_BITS);
    }
    for (let i = 0; i < dazable.length; i++) {
      dazable[i].dazed = state[at++];
      dazable[i].dazedNext = state[at++];
    }
    this.cells.load(state, at);
  }

  private enlist(side: Side, units: readonly Unit[]): void {
    const brood = broodOf(this.harmed.includes(side.name) ? units : []);
    const coming = [BLUE, BRIMSTONE].filter(({ colour }) => brood[colour] > 0);
    for (const unit of units)
      this.add(
        side,
        unit,
        coming.find((offspring) => takesIn(unit, offspring)),
      );
    for (const offspring of coming)
      if (!units.some((unit) => takesIn(unit, offspring))) this.add(side, undefined, offspring);
    this.broods.set(side, brood);
  }
}
