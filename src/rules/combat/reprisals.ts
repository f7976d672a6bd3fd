import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { automaticHit } from "../attack/profile.js";
import type { StrikeSource } from "../attack/strike.js";
import { Strike } from "../attack/strike.js";
import { cached } from "../cached.js";
import { BlueHorrors, Split, SplitAgain } from "../special/horrors.js";
import { LocusOfTransmogrification } from "../special/loci.js";
import type { SpecialRule } from "../special/rule.js";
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

/** Hits that a unit suffers for each unsaved wound that it deals in melee. */
export class Reprisals {
  pending = false;
  private owed: { killer: Combatant; source: Pick<StrikeSource, "unit" | "group" | "model">; wounds: number }[] = [];
  private readonly strikes = new Map<Model, Map<UnitStats, Strike[]>>();

  constructor(private readonly battle: Battle) {}

  note(killer: Combatant, unit: Combatant, before: Survivors, after: Survivors): void {
    unit.stats.models.forEach((model, group) => {
      const lost = before.left[group] - after.left[group];
      if (lost === 0) return;
      // Instant Death takes all of a model's wounds with one unsaved wound.
      const wounds = slaysOutright(killer.stats, model) ? before.counts[group] - after.counts[group] || lost : lost;
      this.owed.push({ killer, source: { unit, group, model }, wounds });
      this.pending = true;
    });
  }

  play(initiative: number, dice: Dice): void {
    for (const { killer, source, wounds } of this.owed) {
      const { stats } = killer;
      const strikes = cached(
        cached(this.strikes, source.model, () => new Map()),
        stats,
        () =>
          reprisalsOf(source.model).map(({ name, hits, ...hit }) => {
            const why = [`${hits} for each unsaved wound`];
            return new Strike(
              { ...source, weapon: name, initiative, why },
              new PerModel(hits),
              automaticHit(hit, stats),
              stats,
            );
          }),
      );
      for (const strike of strikes) killer.become(strike.make(wounds, killer.now, dice, this.battle.watcher));
    }
    this.owed = [];
    this.pending = false;
  }
}
