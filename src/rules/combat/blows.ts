import type { Dice } from "../../dice/dice.js";
import type { State } from "../../engine/program.js";
import type { Strike } from "../attack/strike.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { Survivors } from "../battle/survivors.js";
import { strikesAt } from "./melee.js";
import { AS_TARGET, STANCES } from "./stance.js";

/** By the striker's stance and then the target's. */
type ByStances = (Strike[] | undefined)[];

/** One Initiative step. Both sides strike at once, each at the first living enemy unit in the fight (a policy). */
export class Blows {
  /** By the striker's makeup, then the target's. */
  private readonly known: (ByStances | undefined)[][] = [];
  private announced = false;

  constructor(
    private readonly battle: Battle,
    private readonly step: number,
    /** The units of each side that might strike at this step, as bits. */
    private readonly attackers: number,
    private readonly defenders: number,
  ) {}

  play(state: State, dice: Dice): void {
    const { attacker, defender } = this.battle;
    const attacking = state[attacker.fighting];
    const defending = state[defender.fighting];
    if (attacking === 0 || defending === 0) return;
    const attackersTarget = defender.first(defending);
    const defendersTarget = attacker.first(attacking);
    this.announced = false;
    // Neither loss is written until both sides have struck.
    const defenderLeft = this.strike(attacker, attacking & this.attackers, attackersTarget, state, dice);
    const attackerLeft = this.strike(defender, defending & this.defenders, defendersTarget, state, dice);
    attackersTarget.become(state, defenderLeft);
    defendersTarget.become(state, attackerLeft);
  }

  private strike(side: Side, strikers: number, target: Combatant, state: State, dice: Dice): Survivors {
    let left = target.now(state);
    const { makeup } = left;
    const targetStance = target.stance(state) & AS_TARGET;
    for (let bits = strikers; bits !== 0; bits &= bits - 1) {
      const unit = side.first(bits);
      const self = unit.now(state);
      const stances = unit.stance(state) * (AS_TARGET + 1) + targetStance;
      const strikes =
        this.known[self.makeup.id]?.[makeup.id]?.[stances] ?? this.work(unit, self.makeup, makeup, stances);
      for (let i = 0; i < strikes.length; i++) {
        const models = self.fighting[strikes[i].group];
        if (models === 0) continue;
        if (dice.log) this.announce(dice);
        left = strikes[i].make(models, left, dice, this.battle.watcher);
      }
    }
    return left;
  }

  private announce({ log }: Dice): void {
    if (!this.announced) log?.say(1, `Initiative ${this.step}`);
    this.announced = true;
  }

  private work(unit: Combatant, makeup: Makeup, target: Makeup, stances: number): Strike[] {
    const self = { makeup, stance: Math.floor(stances / (AS_TARGET + 1)) };
    const strikes = strikesAt(
      this.step,
      unit,
      self,
      { makeup: target, stance: stances & AS_TARGET },
      this.battle.edition,
    );
    while (this.known.length <= makeup.id) this.known.push([]);
    const targets = this.known[makeup.id];
    while (targets.length <= target.id) targets.push(undefined);
    const byStances = targets[target.id] ?? Array.from({ length: STANCES * (AS_TARGET + 1) }, () => undefined);
    targets[target.id] = byStances;
    byStances[stances] = strikes;
    return strikes;
  }
}
