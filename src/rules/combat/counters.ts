import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import { PerModel } from "../attack/amount.js";
import { Attacks } from "../attack/attacks.js";
import { automaticHit } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import { BlueHorrors } from "../special/horrors.js";
import { LocusOfTransmogrification } from "../special/loci.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { chooseTarget, type TargetPolicy } from "../state/targets.js";
import type { UnitStats } from "../state/unit-stats.js";

const STRENGTH = 2;

/** Blue Horrors counters: each model slain with the rule scores one hit, even if its own unit is gone. */
export class Counters {
  /** Each unit that can make counters, with those that it holds, and its hits by the target's stats. */
  private readonly makers: { unit: Combatant; counters: Cell; strikes: Strike[] }[];

  static of(battle: Battle, policy: TargetPolicy): Counters | undefined {
    const units = battle.units.filter(({ states }) => states.full.withCounters > 0);
    return units.length > 0 ? new Counters(battle, policy, units) : undefined;
  }

  private constructor(
    private readonly battle: Battle,
    private readonly policy: TargetPolicy,
    units: Combatant[],
  ) {
    this.makers = units.map((unit) => ({ unit, counters: battle.cells.add(), strikes: [] }));
  }

  /** UnitSlots a counter for each model slain so far this round. */
  count(): void {
    for (const { unit, counters } of this.makers) counters.value = unit.atOnset.withCounters - unit.now.withCounters;
  }

  /** The counters were all placed before any strikes, so both sides' strike at once and make no more. */
  play(dice: Dice): void {
    const { attacker, defender } = this.battle;
    this.strike(attacker, defender, dice);
    this.strike(defender, attacker, dice);
  }

  private strike(side: Side, enemy: Side, dice: Dice): void {
    const target = enemy.fighting === 0 ? undefined : chooseTarget(this.policy, enemy, enemy.fighting);
    const stats = target?.stats;
    for (const { unit, counters, strikes } of this.makers) {
      if (unit.side !== side) continue;
      const slain = counters.value;
      counters.value = 0;
      if (slain === 0 || !target || !stats) continue;
      const transmogrifies = unit.atOnset.stats.has(LocusOfTransmogrification);
      const key = 2 * stats.id + Number(transmogrifies);
      dice.log?.say(1, "Blue Horrors counters");
      strikes[key] ??= counterStrike(unit, stats, transmogrifies);
      target.become(strikes[key].make(slain, target.now, dice, this.battle.watcher));
    }
  }
}

function counterStrike(unit: Combatant, target: UnitStats, transmogrifies: boolean): Strike {
  const group = unit.states.models.findIndex(({ rules }) => rules.has(BlueHorrors));
  const why = [transmogrifies ? "D3 hits for each slain, with the locus" : "one hit for each slain"];
  const source = { unit, group, model: unit.states.models[group], weapon: "Blue Horrors counters", initiative: 1, why };
  const hits = new PerModel(transmogrifies ? "D3" : 1);
  return new Strike(source, new Attacks(source.model, hits, automaticHit({ s: STRENGTH }, target), target));
}
