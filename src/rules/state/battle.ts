import type { Dice } from "../../dice/dice.js";
import { Cells } from "../../engine/cells.js";
import { type Board, Counter, type Memory } from "../../engine/program.js";
import { sum, sumBy } from "../../stats/sum.js";
import type { Strike, Watcher } from "../attack/strike.js";
import type { Edition } from "../editions.js";
import type { Timing } from "../effects/timings.js";
import type { Readings } from "../readings.js";
import { HornOfNurglesRot } from "../special/artefacts.js";
import { ItWillNotDie } from "../special/defending.js";
import { Split, SplitAgain } from "../special/horrors.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import type { RuleSet } from "../special/rule-set.js";
import { BLUE, BRIMSTONE, type Offspring, takesIn } from "../split-models.js";
import type { Unit } from "../unit.js";
import { type Brood, broodOf } from "./brood.js";
import { Combatant, Side, type SideName } from "./combatant.js";
import { unitRulesOf } from "./model.js";
import type { Survivors } from "./survivors.js";
import { StateRegistry, UnitStates } from "./unit-states.js";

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
    grounded: new Counter(),
    explodes: new Counter(),
  };
  watcher: Watcher | undefined = undefined;
  /** Each is told of every strike that does harm, in melee or shooting. */
  readonly harmListeners: ((
    strike: Strike,
    target: Combatant,
    before: Survivors,
    after: Survivors,
    dice: Dice,
  ) => void)[] = [];
  private readonly registry: StateRegistry;
  /** A unit that Split forms has the frontage of its side's first unit that splits. */
  private readonly createdFrontages: Partial<Record<SideName, number>> = {};
  private readonly broods = new Map<Side, Brood>();

  /** Only the sides in `harmed` can be attacked. */
  constructor(
    readonly edition: Edition,
    readonly readings: Readings,
    units: Record<SideName, readonly Unit[]>,
    private readonly harmed: readonly SideName[],
  ) {
    this.registry = new StateRegistry(edition);
    for (const side of [this.attacker, this.defender]) this.enlist(side, units[side.name]);
  }

  /** Adds a unit to a side. With no `unit`, it is a place for new Horrors. */
  add(side: Side, unit: Unit | undefined, offspring: Offspring | undefined): void {
    const combatant = new Combatant(
      side,
      new UnitStates(this.registry, unit, offspring, this.createdFrontages[side.name]),
    );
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

  /** Whether any rule in the battle acts at one of these moments. */
  actsAt(...timings: Timing[]): boolean {
    const acts = ({ special }: Rule): boolean => timings.some((timing) => special.at?.[timing]);
    return this.units.some(({ states }) => states.everyRule.rules.some(acts));
  }

  /** The most Horrors that can ever join or form a unit. */
  mostJoining({ side, states: { offspring } }: Combatant): number {
    return offspring ? (this.broods.get(side) as Brood)[offspring.colour] : 0;
  }

  /** The most wounds that a unit can have at once. */
  mostWounds(unit: Combatant): number {
    const { full, models, mostExtraWounds } = unit.states;
    return full.wounds + mostExtraWounds + this.mostJoining(unit) * models[0].defence.wounds;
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
      const feeds = everyRule.rules.some(({ special }) => special.afterBlows) || this.features(HornOfNurglesRot);
      const regained = feeds ? this.mostWounds(unit) : everyRule.has(ItWillNotDie) ? models.length : 0;
      return this.mostWounds(unit) + rounds * regained;
    };
    const { counters } = this;
    counters.instabilityWounds.most = sum(unstable.map(woundsOf));
    counters.banished.most = unstable.length > 0 && this.edition.instabilityFluctuates ? 1 : 0;
    counters.realityBlinks.most = counters.banished.most;
    counters.blue.most = sum([...this.broods.values()].map(({ blue }) => blue));
    counters.brimstone.most = sum([...this.broods.values()].map(({ brimstone }) => brimstone));
    counters.explodes.most = Number(harmed.some(({ stats }) => stats.isVehicle));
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
    return sumBy(this.units, ({ width }) => width) + this.cells.width;
  }

  save(state: Int32Array, from: number): void {
    const { units } = this;
    let at = from;
    for (let i = 0; i < units.length; at += units[i++].width) units[i].save(state, at);
    this.cells.save(state, at);
  }

  load(state: Int32Array, from: number): void {
    const { units } = this;
    let at = from;
    for (let i = 0; i < units.length; at += units[i++].width) units[i].load(state, at);
    this.cells.load(state, at);
  }

  private enlist(side: Side, units: readonly Unit[]): void {
    const brood = broodOf(this.harmed.includes(side.name) ? units : []);
    const splits = ({ has }: RuleSet): boolean => has(Split) || has(SplitAgain);
    const coming = [BLUE, BRIMSTONE].filter(({ colour }) => brood[colour] > 0);
    if (coming.length > 0) this.createdFrontages[side.name] = units.find((unit) => splits(unitRulesOf(unit)))?.frontage;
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
