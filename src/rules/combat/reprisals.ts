import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { automaticHit } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import { cached } from "../cached.js";
import { BlueHorrors, Split, SplitAgain } from "../special/horrors.js";
import { LocusOfTransmogrification } from "../special/loci.js";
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

/** The Locus of Transmogrification: each unsaved wound on a Horror is a hit on its killer, at the Horror's Strength. */
export class Reprisals {
  pending = false;
  private owed: { killer: Combatant; unit: Combatant; group: number; hits: number }[] = [];
  private readonly strikes = new Map<string, Strike>();

  constructor(private readonly battle: Battle) {}

  note(killer: Combatant, unit: Combatant, before: Survivors, after: Survivors): void {
    unit.states.models.forEach((model, group) => {
      const lost = before.left[group] - after.left[group];
      // Where there are counters, the locus multiplies those instead.
      if (lost === 0 || !isHorror(model) || model.rules.has(BlueHorrors)) return;
      // Instant Death takes both of a Brimstone's wounds with one unsaved wound.
      const hits = slaysOutright(killer.stats, model) ? before.counts[group] - after.counts[group] || lost : lost;
      this.owed.push({ killer, unit, group, hits });
      this.pending = true;
    });
  }

  play(initiative: number, dice: Dice): void {
    for (const { killer, unit, group, hits } of this.owed) {
      const { stats, now } = killer;
      const key = `${unit.bit} ${group} ${stats.id}`;
      const model = unit.states.models[group];
      const source = {
        unit,
        group,
        model,
        weapon: LocusOfTransmogrification.name,
        initiative,
        why: ["one hit for each unsaved wound"],
      };
      const strike = cached(
        this.strikes,
        key,
        () => new Strike(source, new PerModel(1), automaticHit(model.group.profile, stats), stats),
      );
      killer.become(strike.make(hits, now, dice, this.battle.watcher));
    }
    this.owed = [];
    this.pending = false;
  }
}
