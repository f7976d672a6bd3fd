import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { automaticHit } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant } from "../battle/combatant.js";
import type { Survivors } from "../battle/survivors.js";
import { BlueHorrors } from "../special/horrors.js";
import { LocusOfTransmogrification } from "../special/loci.js";

/** The Locus of Transmogrification: each wound that a Horror loses is a hit on its killer, at the Horror's Strength. */
export class Reprisals {
  pending = false;
  private owed: { killer: Combatant; unit: Combatant; group: number; hits: number }[] = [];
  private readonly strikes = new Map<string, Strike>();

  constructor(private readonly battle: Battle) {}

  note(killer: Combatant, unit: Combatant, before: Survivors, after: Survivors): void {
    unit.roster.models.forEach(({ isCharacter, rules }, group) => {
      const hits = before.left[group] - after.left[group];
      // Where there are counters, the locus multiplies those instead.
      if (hits === 0 || isCharacter || rules.has(BlueHorrors)) return;
      this.owed.push({ killer, unit, group, hits });
      this.pending = true;
    });
  }

  play(initiative: number, dice: Dice): void {
    for (const { killer, unit, group, hits } of this.owed) {
      const { makeup, now } = killer;
      const key = `${unit.bit} ${group} ${makeup.id}`;
      const source = {
        unit,
        group,
        weapon: LocusOfTransmogrification.name,
        initiative,
        why: ["one hit for each wound lost"],
      };
      const { s } = unit.roster.models[group].group.profile;
      const strike = this.strikes.get(key) ?? new Strike(source, new PerModel(1), automaticHit({ s }, makeup), makeup);
      this.strikes.set(key, strike);
      killer.become(strike.make(hits, now, dice, this.battle.watcher));
    }
    this.owed = [];
    this.pending = false;
  }
}
