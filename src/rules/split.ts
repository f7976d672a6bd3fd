import type { Dice } from "../dice/dice.js";
import type { Stage } from "../engine/stages/staging.js";
import { sumBy } from "../stats/sum.js";
import { Split, SplitAgain } from "./special/horrors.js";
import { BLUE, BRIMSTONE, type Offspring } from "./split-models.js";
import type { Battle } from "./state/battle.js";
import type { Combatant, Side } from "./state/combatant.js";
import type { Needs, Parts } from "./state/parts.js";

/** The Horrors of one colour that a unit's losses in this phase create. */
export function createdBy({ atPhaseStart: start, now, unsplit }: Combatant, offspring: Offspring): number {
  const lost =
    offspring === BLUE
      ? start.withSplit - now.withSplit - (unsplit?.withSplit ?? 0)
      : start.withSplitAgain - now.withSplitAgain - (unsplit?.withSplitAgain ?? 0);
  return lost * offspring.each * (start.stats.hasLocusOfCreation ? 2 : 1);
}

/** Adds new Horrors to a living unit, or forms one in a dead unit's place. They were never among its losses. */
export function receive(host: Combatant, models: number, { counters }: Battle, dice: Dice): void {
  const joins = host.now.wounds > 0;
  const unharmed = host.now === host.atPhaseStart;
  if (!joins) host.side.waiting |= host.bit;
  host.now = host.now.joinedBy(models);
  host.atPhaseStart = unharmed ? host.now : host.atPhaseStart.joinedBy(models);
  host.atOnset = host.now;
  (host.states.offspring === BLUE ? counters.blue : counters.brimstone).value += models;
  dice.log?.say(1, `Split: ${models} new ${host.name} ${joins ? "join their unit" : "form a unit nearby"}.`);
}

/** Split for one side, where all its units are within 6" of each other (a policy). */
export class Splitting {
  private readonly takesBlues: Combatant[];
  private readonly takesBrimstones: Combatant[];
  private readonly splits: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly side: Side,
  ) {
    this.takesBlues = side.units.filter(({ states }) => states.offspring === BLUE);
    this.takesBrimstones = side.units.filter(({ states }) => states.offspring === BRIMSTONE);
    this.splits = this.takesBrimstones.length > 0;
  }

  /** Ends the phase for some of the side's units. Losses are counted before any new model is added. */
  play(dice: Dice, units: readonly Combatant[] = this.side.units): void {
    let blues = 0;
    let brimstones = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      if (this.splits && unit.now !== unit.atPhaseStart) {
        blues += createdBy(unit, BLUE);
        brimstones += createdBy(unit, BRIMSTONE);
      }
      if (unit.isActing) unit.beginPhase();
    }
    if (blues > 0) this.deliver(hostAmong(this.takesBlues), blues, dice);
    if (brimstones > 0) this.deliver(hostAmong(this.takesBrimstones), brimstones, dice);
  }

  /** Only a unit that new Horrors can join needs to know of the others. */
  stage(parts: Parts): Stage {
    const { battle, side } = this;
    const needs = (unit: Combatant): Needs => {
      const { offspring } = unit.states;
      if (!offspring) return {};
      const most = battle.mostJoining(unit);
      const parents = side.units.filter(({ states }) => states.everyRule.has(offspring === BLUE ? Split : SplitAgain));
      const created = parents.map((part) => ({ part, most, read: () => createdBy(part, offspring) }));
      const rivals = (offspring === BLUE ? this.takesBlues : this.takesBrimstones).filter((host) => host !== unit);
      return {
        sees: [
          { totals: [created], key: () => sumBy(created, (term) => term.read()) },
          ...rivals.map((part) => ({ part, key: () => mayHost(part) })),
        ],
        forget: parents.includes(unit) ? undefined : () => unit.beginPhase(),
        counters: [battle.counters[offspring.colour]],
      };
    };
    return parts.stage(side.units, (dice) => this.play(dice), needs);
  }

  private deliver(host: Combatant, models: number, dice: Dice): void {
    if (host.isActing) receive(host, models, this.battle, dice);
  }
}

const mayHost = ({ now, hasFled }: Combatant): boolean => now.wounds > 0 && !hasFled;

/** The first living, unfled unit of the name, or else the place of the first. */
function hostAmong(hosts: readonly Combatant[]): Combatant {
  return (hosts.length > 1 && hosts.find(mayHost)) || hosts[0];
}
