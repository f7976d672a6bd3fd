import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { Attacks } from "../attack/attacks.js";
import { automaticHit } from "../attack/profile.js";
import type { StrikeSource } from "../attack/strike.js";
import { Strike } from "../attack/strike.js";
import { cached } from "../cached.js";
import { BlueHorrors, Split, SplitAgain } from "../special/horrors.js";
import { LocusOfTransmogrification } from "../special/loci.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { inMelee } from "./fighter.js";

const isHorror = ({ group, rules }: Model): boolean =>
  rules.has(Split) || rules.has(SplitAgain) || /horror/i.test(group.name);

const slaysOutright = ({ living, models }: UnitStats, { defence }: Model): boolean =>
  living.some((group) => inMelee(models[group]).profile.s >= 2 * defence.toughness);

type Reprisal = NonNullable<SpecialRule["reprisal"]> & { name: string };

/** Where there are Blue Horrors counters, the Locus of Transmogrification multiplies those instead. */
function reprisalsOf(model: Model): Reprisal[] {
  const { rules, group } = model;
  const transmogrifies = rules.has(LocusOfTransmogrification) && isHorror(model) && !rules.has(BlueHorrors);
  return [
    ...(transmogrifies ? [{ name: LocusOfTransmogrification.name, hits: 1, s: group.profile.s }] : []),
    ...rules.rules.flatMap(({ special: { name, reprisal } }) => (reprisal ? [{ name, ...reprisal }] : [])),
  ];
}

/** The wounds that one unit's blows have taken from a group that strikes back. */
interface Debt {
  killer: Combatant;
  source: Pick<StrikeSource, "unit" | "group" | "model">;
  wounds: number;
}

/** Hits that a unit suffers for each unsaved wound that it deals in melee. */
export class Reprisals {
  /** Each list is kept once, so that a unit's state holds only its index, as `owed`. */
  private readonly lists: Debt[][] = [[]];
  private readonly indexes = new Map<string, number>();
  private readonly strikes = new Map<Debt["source"], Map<number, Strike[]>>();

  constructor(private readonly battle: Battle) {
    const strikesBack = ({ special }: Rule): boolean => !!special.reprisal || special === LocusOfTransmogrification;
    for (const unit of battle.units) unit.strikesBack = unit.states.everyRule.rules.some(strikesBack);
  }

  note(killer: Combatant, unit: Combatant, before: Survivors, after: Survivors): void {
    const { id, models } = unit.stats;
    models.forEach((model, group) => {
      const lost = before.left[group] - after.left[group];
      if (lost === 0 || reprisalsOf(model).length === 0) return;
      // Instant Death takes all of a model's wounds with one unsaved wound.
      const wounds = slaysOutright(killer.stats, model) ? before.counts[group] - after.counts[group] || lost : lost;
      const key = `${unit.owed} ${this.battle.units.indexOf(killer)} ${id} ${group} ${wounds}`;
      const longer = (): number =>
        this.lists.push([...this.lists[unit.owed], { killer, source: { unit, group, model }, wounds }]) - 1;
      unit.owed = cached(this.indexes, key, longer);
    });
  }

  /** Deals what a unit owes, to its killers or to just one of them. */
  repay(unit: Combatant, initiative: number, dice: Dice, only?: Combatant): void {
    for (const { killer, source, wounds } of this.lists[unit.owed]) {
      if (only && killer !== only) continue;
      const { stats } = killer;
      const strikes = cached(
        cached(this.strikes, source, () => new Map()),
        16 * stats.id + initiative,
        () =>
          reprisalsOf(source.model).map(({ name, hits, ...hit }) => {
            const why = [`${hits} for each unsaved wound`];
            return new Strike(
              { ...source, weapon: name, initiative, why },
              new Attacks(source.model, new PerModel(hits), automaticHit(hit, stats), stats),
            );
          }),
      );
      for (const strike of strikes) killer.become(strike.make(wounds, killer.now, dice, this.battle.watcher));
    }
  }
}
