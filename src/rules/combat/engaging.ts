import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import type { Stage, Term } from "../../engine/stages/staging.js";
import { CounterAttack } from "../special/assault.js";
import type { Battle } from "../state/battle.js";
import type { Side } from "../state/combatant.js";
import type { Parts, RoundStep } from "../state/parts.js";
import type { TargetPolicy } from "../state/targets.js";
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
export class Engaging implements RoundStep {
  /** Whose turn the round is. */
  readonly turn: Cell;
  private readonly countering: boolean;
  private readonly reinforces: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly options: CombatOptions,
    /** If it does not, all rounds after the first share their states. */
    private readonly turnMatters: boolean,
  ) {
    this.turn = battle.cells.add(ATTACKERS_TURN);
    this.countering = battle.features(CounterAttack);
    this.reinforces = turnMatters && options.spawned === "fight";
  }

  /** Whose turn the round being fought is, where that matters. */
  get active(): Side {
    return this.turn.value === DEFENDERS_TURN ? this.battle.defender : this.battle.attacker;
  }

  readonly play = (dice: Dice): void => {
    const { attacker, defender } = this.battle;
    const turn = this.turn.value;
    if (turn === FIRST_ROUND) this.firstContact(dice);
    else if (this.reinforces && turn === DEFENDERS_TURN) this.reinforce(defender, attacker, dice);
    else if (this.reinforces) this.reinforce(attacker, defender, dice);
  };

  /** After the first round, a unit needs to know only whether each side is fighting, and who is next to. */
  stages(parts: Parts): Stage[] {
    const { units, attacker, defender, edition } = this.battle;
    const sides = this.reinforces ? [attacker, defender] : [];
    const waiting = ({ units }: Side): Term[] =>
      units.map((part) => ({ part, most: part.bit, read: () => part.side.waiting & part.bit }));
    const sight = {
      totals: [parts.cell(this.turn), ...sides.flatMap((side) => [parts.fighting(side), waiting(side)])],
      key: () => `${this.turn.value} ${sides.map((side) => (side.fighting === 0 ? firstWaiting(side) : "locked"))}`,
    };
    const rolls = this.countering && edition.counterAttackNeedsTest;
    return [parts.stage(units, this.play, () => ({ sees: [sight], rolls }))];
  }

  passTurn(): void {
    this.turn.value = this.turn.value === DEFENDERS_TURN && this.turnMatters ? ATTACKERS_TURN : DEFENDERS_TURN;
  }

  private firstContact(dice: Dice): void {
    const { attacker, defender } = this.battle;
    const { charge, chargeThroughCover } = this.options;
    enter(defender, defender.fighting, FRESH, dice);
    enter(attacker, attacker.fighting, charge ? FRESH | CHARGING : FRESH, dice);
    if (!charge || attacker.fighting === 0) return;
    if (chargeThroughCover)
      for (const unit of attacker.among(attacker.fighting & attacker.acting)) slowByCover(unit, dice);
    this.counterAttack(defender, dice);
  }

  /** Policy: these charges always arrive. */
  private reinforce(active: Side, other: Side, dice: Dice): void {
    if (active.fighting !== 0 && other.fighting !== 0) {
      if (active.waiting !== 0) enter(active, active.waiting, FRESH | CHARGING, dice);
      return;
    }
    enter(active, active.fighting | active.waiting, FRESH | CHARGING, dice);
    enter(other, other.fighting || firstWaiting(other), FRESH, dice);
    this.counterAttack(other, dice);
  }

  private counterAttack(side: Side, dice: Dice): void {
    if (!this.countering) return;
    for (const unit of side.among(side.fighting & side.acting)) counterAttack(unit, this.battle.edition, dice);
  }
}

const firstWaiting = ({ waiting }: Side): number => waiting & -waiting;

function enter(side: Side, entering: number, stance: number, dice: Dice): void {
  const units = entering & side.acting;
  side.fighting |= units;
  side.waiting &= ~units;
  for (let bits = units; bits !== 0; bits &= bits - 1) {
    side.first(bits).stance |= stance;
    if (stance & CHARGING) dice.log?.say(1, `${side.first(bits).name}: charging.`);
  }
}
