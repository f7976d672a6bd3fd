import { FIRST_COUNTER, type Quantity, type State } from "../../engine/program.js";
import type { Watcher } from "../attack/strike.js";
import type { Edition } from "../editions.js";
import type { Readings } from "../readings.js";
import { LocusOfCreation, Split, SplitAgain } from "../special/horrors.js";
import type { SpecialRule } from "../special/rule.js";
import { BLUE, BRIMSTONE, type Offspring, takesIn } from "../split-models.js";
import type { Unit } from "../unit.js";
import { COMBATANT_SLOTS, Combatant, Side, type SideName } from "./combatant.js";
import { modelsOf } from "./model.js";
import { type Muster, Roster } from "./roster.js";

const COUNTERS = ["instabilityWounds", "banished", "realityBlinks", "blue", "brimstone", "shotWounds"] as const;
type CounterName = (typeof COUNTERS)[number];

const slotOf = (counter: CounterName): number => FIRST_COUNTER + COUNTERS.indexOf(counter);
export const INSTABILITY_WOUNDS = slotOf("instabilityWounds");
export const WAS_BANISHED = slotOf("banished");
export const REALITY_BLINKED = slotOf("realityBlinks");
export const BLUES_CREATED = slotOf("blue");
export const BRIMSTONES_CREATED = slotOf("brimstone");
export const SHOT_WOUNDS = slotOf("shotWounds");

/** The most Horrors of each colour that a side's losses can create. */
type Brood = Record<Offspring["colour"], number>;

function broodOf(units: readonly Unit[]): Brood {
  const doubling = (unit: Unit): number => (modelsOf(unit).some(({ rules }) => rules.has(LocusOfCreation)) ? 2 : 1);
  const parents = (rule: SpecialRule): number =>
    units
      .flatMap((unit) => modelsOf(unit).map(({ rules, group }) => (rules.has(rule) ? group.count * doubling(unit) : 0)))
      .reduce((total, count) => total + count, 0);
  const blue = BLUE.each * parents(Split);
  const hostDoubling = Math.max(1, ...units.filter((unit) => takesIn(unit, BLUE)).map(doubling));
  return { blue, brimstone: BRIMSTONE.each * (parents(SplitAgain) + blue * hostDoubling) };
}

/** Two sides laid out in a trial's state, with a place ready for each unit that Split can create. */
export class Battle {
  readonly attacker: Side;
  readonly defender: Side;
  readonly units: Combatant[] = [];
  watcher: Watcher | undefined = undefined;
  private readonly muster: Muster;
  private readonly broods = new Map<Side, Brood>();
  private slots = FIRST_COUNTER + COUNTERS.length;

  /** Only the sides in `harmed` can lose models. */
  constructor(
    readonly edition: Edition,
    readonly readings: Readings,
    units: Record<SideName, readonly Unit[]>,
    private readonly harmed: readonly SideName[],
  ) {
    this.muster = { survivors: [], makeups: [], startingSizeMatters: edition.moralePenalty === "outnumbering" };
    this.attacker = this.enlist("attacker", units.attacker);
    this.defender = this.enlist("defender", units.defender);
  }

  /** Reserves slots in the state, and gives the first. */
  reserve(count: number): number {
    this.slots += count;
    return this.slots - count;
  }

  /** Every unit at full strength, and in the fight unless it is marked as waiting. Slots must be reserved first. */
  start(): State {
    const state = new Int32Array(this.slots);
    for (const unit of this.units) {
      state[unit.roster.unit?.waiting ? unit.side.waiting : unit.side.fighting] |= unit.bit;
      unit.become(state, unit.roster.full);
      unit.beginPhase(state);
    }
    return state;
  }

  /** The most Horrors that can ever join or form a unit. */
  mostJoining({ side, roster: { offspring } }: Combatant): number {
    return offspring ? (this.broods.get(side) as Brood)[offspring.colour] : 0;
  }

  /** The counters, in slot order, with the most that each can reach. */
  counters(phase: { tests(unit: Combatant): boolean; shots: boolean }): Record<CounterName, Quantity> {
    const harmed = this.units.filter(({ side }) => this.harmed.includes(side.name));
    const unstable = harmed.filter(phase.tests);
    const woundsOf = (units: Combatant[]): number =>
      units.reduce(
        (total, unit) =>
          total + unit.roster.full.wounds + this.mostJoining(unit) * unit.roster.models[0].group.profile.w,
        0,
      );
    const created = (colour: Offspring["colour"]): number =>
      [...this.broods.values()].reduce((total, brood) => total + brood[colour], 0);
    const fluctuates = unstable.length > 0 && this.edition.instabilityFluctuates ? 1 : 0;
    return {
      instabilityWounds: { most: woundsOf(unstable) },
      banished: { most: fluctuates },
      realityBlinks: { most: fluctuates },
      blue: { most: created("blue") },
      brimstone: { most: created("brimstone") },
      shotWounds: { most: phase.shots ? woundsOf(harmed) : 0 },
    };
  }

  private enlist(name: SideName, units: readonly Unit[]): Side {
    const side = new Side(name, this.reserve(1), this.reserve(1));
    const brood = broodOf(this.harmed.includes(name) ? units : []);
    const coming = [BLUE, BRIMSTONE].filter(({ colour }) => brood[colour] > 0);
    const add = (unit: Unit | undefined, offspring: Offspring | undefined): void => {
      const roster = new Roster(this.muster, unit, offspring);
      side.units.push(new Combatant(side, roster, this.reserve(COMBATANT_SLOTS), this.muster.survivors));
    };
    for (const unit of units) {
      add(
        unit,
        coming.find((offspring) => takesIn(unit, offspring)),
      );
    }
    for (const offspring of coming) if (!units.some((unit) => takesIn(unit, offspring))) add(undefined, offspring);
    this.broods.set(side, brood);
    this.units.push(...side.units);
    return side;
  }
}
