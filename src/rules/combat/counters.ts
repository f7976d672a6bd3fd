import type { Dice } from "../../dice/dice.js";
import type { State } from "../../engine/program.js";
import { PerModel } from "../attack/amount.js";
import { automaticHit } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import type { Survivors } from "../battle/survivors.js";
import { BlueHorrors } from "../special/horrors.js";

const STRENGTH = 2;

/** Blue Horrors counters: each model slain with the rule scores one hit, even if its own unit is gone. */
export class Counters {
  /** Each unit that can make counters, with the slot that holds them and its hit by the target's Toughness. */
  private readonly makers: { unit: Combatant; slot: number; strikes: Strike[] }[];

  static of(battle: Battle): Counters | undefined {
    const units = battle.units.filter(({ roster }) => roster.full.withCounters > 0);
    return units.length > 0 ? new Counters(battle, units) : undefined;
  }

  private constructor(
    private readonly battle: Battle,
    units: Combatant[],
  ) {
    this.makers = units.map((unit) => ({ unit, slot: battle.reserve(1), strikes: [] }));
  }

  /** Places a counter for each model slain so far this round. */
  count(state: State): void {
    for (const { unit, slot } of this.makers) {
      state[slot] = unit.atPhaseStart(state).withCounters - unit.now(state).withCounters;
    }
  }

  /** The counters were all placed before any strikes, so both sides' strike at once and make no more. */
  play(state: State, dice: Dice): void {
    const { attacker, defender } = this.battle;
    this.strike(attacker, defender, state, dice);
    this.strike(defender, attacker, state, dice);
  }

  private strike(side: Side, enemy: Side, state: State, dice: Dice): void {
    const target = state[enemy.fighting] === 0 ? undefined : enemy.first(state[enemy.fighting]);
    const toughness = target?.now(state).makeup.toughness ?? 0;
    for (const { unit, slot, strikes } of this.makers) {
      if (unit.side !== side) continue;
      const counters = state[slot];
      state[slot] = 0;
      if (counters === 0 || !target) continue;
      dice.log?.say(1, "Blue Horrors counters");
      strikes[toughness] ??= counterStrike(unit, toughness);
      const left: Survivors = strikes[toughness].make(counters, target.now(state), dice, this.battle.watcher);
      target.become(state, left);
    }
  }
}

function counterStrike(unit: Combatant, toughness: number): Strike {
  const group = unit.roster.models.findIndex(({ rules }) => rules.has(BlueHorrors));
  const source = { unit, group, weapon: "Blue Horrors counters", initiative: 1, why: ["one hit for each slain"] };
  return new Strike(source, new PerModel(1), automaticHit(STRENGTH, toughness));
}
