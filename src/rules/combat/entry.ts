import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import type { Battle } from "../battle/battle.js";
import type { Side } from "../battle/combatant.js";
import type { TargetPolicy } from "../battle/targets.js";
import { CounterAttack } from "../special/assault.js";
import { counterAttack, slowByCover } from "./contact.js";
import { CHARGING, FRESH } from "./stance.js";

export interface CombatOptions {
  charge: boolean;
  chargeThroughCover: boolean;
  spawned: "fight" | "stay-out";
  target: TargetPolicy;
}

const FIRST_ROUND = 0;
const DEFENDERS_TURN = 1;
const ATTACKERS_TURN = 2;

/** Who enters a lone combat as each round begins. */
export class Entry {
  /** Whose turn the next round is. */
  private readonly next: Cell;
  private readonly countering: boolean;
  private readonly reinforces: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly options: CombatOptions,
    /** If it does not, all rounds after the first share their states. */
    private readonly turnMatters: boolean,
  ) {
    this.next = battle.cells.add();
    this.countering = battle.features(CounterAttack);
    this.reinforces = turnMatters && options.spawned === "fight";
  }

  /** Whose turn the round being fought is, where that matters. */
  get active(): Side {
    return this.next.value === DEFENDERS_TURN ? this.battle.attacker : this.battle.defender;
  }

  play(dice: Dice): void {
    const { attacker, defender } = this.battle;
    const turn = this.next.value;
    if (turn === FIRST_ROUND) this.firstContact(dice);
    else if (this.reinforces && turn === DEFENDERS_TURN) this.reinforce(defender, attacker, dice);
    else if (this.reinforces) this.reinforce(attacker, defender, dice);
    this.next.value = turn === DEFENDERS_TURN && this.turnMatters ? ATTACKERS_TURN : DEFENDERS_TURN;
  }

  private firstContact(dice: Dice): void {
    const { attacker, defender } = this.battle;
    const { charge, chargeThroughCover } = this.options;
    enter(defender, defender.fighting, FRESH, dice);
    enter(attacker, attacker.fighting, charge ? FRESH | CHARGING : FRESH, dice);
    if (!charge || attacker.fighting === 0) return;
    if (chargeThroughCover) for (const unit of attacker.among(attacker.fighting)) slowByCover(unit, dice);
    this.counterAttack(defender, dice);
  }

  /** Policy: these charges always arrive. */
  private reinforce(active: Side, other: Side, dice: Dice): void {
    if (active.fighting !== 0 && other.fighting !== 0) {
      if (active.waiting !== 0) enter(active, active.waiting, FRESH | CHARGING, dice);
      return;
    }
    enter(active, active.fighting | active.waiting, FRESH | CHARGING, dice);
    enter(other, other.fighting || other.waiting & -other.waiting, FRESH, dice);
    this.counterAttack(other, dice);
  }

  private counterAttack(side: Side, dice: Dice): void {
    if (this.countering) for (const unit of side.among(side.fighting)) counterAttack(unit, this.battle.edition, dice);
  }
}

function enter(side: Side, units: number, stance: number, dice: Dice): void {
  side.fighting |= units;
  side.waiting &= ~units;
  for (let bits = units; bits !== 0; bits &= bits - 1) {
    side.first(bits).stance |= stance;
    if (stance & CHARGING) dice.log?.say(1, `${side.first(bits).name}: charging.`);
  }
}
