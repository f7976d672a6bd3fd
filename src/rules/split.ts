import type { Dice } from "../dice/dice.js";
import { LocusOfCreation } from "./special/loci.js";
import { BLUE, BRIMSTONE, type Offspring } from "./split-models.js";
import type { Battle } from "./state/battle.js";
import type { Combatant, Side } from "./state/combatant.js";

/** The Horrors of one colour that a unit's losses in this phase create. */
export function createdBy({ atPhaseStart: start, now, unsplit }: Combatant, offspring: Offspring): number {
  const lost =
    offspring === BLUE
      ? start.withSplit - now.withSplit - (unsplit?.withSplit ?? 0)
      : start.withSplitAgain - now.withSplitAgain - (unsplit?.withSplitAgain ?? 0);
  return lost && lost * offspring.each * (start.stats.has(LocusOfCreation) ? 2 : 1);
}

/** Adds new Horrors to a living unit, or forms one in a dead unit's place. They were never among its losses. */
export function receive(host: Combatant, models: number, { counters }: Battle, dice: Dice): void {
  const joins = host.now.wounds > 0;
  const unharmed = host.now === host.atPhaseStart;
  if (!joins) host.side.waiting |= host.bit;
  host.set(host.now.joinedBy(models));
  host.atPhaseStart = unharmed ? host.now : host.atPhaseStart.joinedBy(models);
  host.atOnset = host.now;
  (host.states.offspring === BLUE ? counters.blue : counters.brimstone).value += models;
  dice.log?.say(1, `Split: ${models} new ${host.name} ${joins ? "join their unit" : "form a unit nearby"}.`);
}

export const mayHost = ({ now, hasFled }: Combatant): boolean => now.wounds > 0 && !hasFled;

/** Split with no table, where all of a side's units are within 6" of each other (a policy). */
export class Splitting {
  /** Each side's places for Horrors of each colour, Blue first. */
  readonly places: { side: Side; offspring: Offspring; hosts: Combatant[]; created: number }[];

  constructor(private readonly battle: Battle) {
    this.places = [battle.attacker, battle.defender]
      .flatMap((side) =>
        [BLUE, BRIMSTONE].map((offspring) => {
          const hosts = side.units.filter(({ states }) => states.offspring === offspring);
          return { side, offspring, hosts, created: 0 };
        }),
      )
      .filter(({ hosts }) => hosts.length > 0);
  }

  /** Ends the phase for some units, which take in whatever Horrors are due to them. */
  play(dice: Dice, units: readonly Combatant[] = this.battle.units): void {
    if (this.places.length > 0) this.settle(this.battle.units, units, units, dice);
    else for (let i = 0; i < units.length; i++) units[i].beginPhase();
  }

  /** For a unit that is wiped out before its phase ends. */
  splitAtOnce(unit: Combatant, dice: Dice): void {
    this.settle([unit], [unit], this.battle.units, dice);
  }

  /** Losses are counted before any new model is added. */
  private settle(parents: Units, ending: Units, receivers: Units, dice: Dice): void {
    for (const place of this.places) {
      place.created = 0;
      for (const unit of parents) {
        if (unit.side === place.side && unit.now !== unit.atPhaseStart)
          place.created += createdBy(unit, place.offspring);
      }
    }
    for (let i = 0; i < ending.length; i++) ending[i].beginPhase();
    for (const { hosts, created } of this.places) {
      // They join the first living, unfled unit of their name, or else take the place of the first.
      const host = (hosts.length > 1 && hosts.find(mayHost)) || hosts[0];
      if (created > 0 && receivers.includes(host)) receive(host, created, this.battle, dice);
    }
  }
}

type Units = readonly Combatant[];
