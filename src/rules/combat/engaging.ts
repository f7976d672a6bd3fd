import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import { CounterAttack } from "../special/assault.js";
import { Vehicle } from "../special/vehicles.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Challenge } from "./challenge.js";
import { counterAttack, slowByCover } from "./contact.js";
import { CHARGING, FRESH } from "./stance.js";
import type { FightOptions, RoundStep } from "./steps.js";

export interface CombatOptions extends Omit<FightOptions, "challenges"> {
  charge: boolean;
  chargeThroughCover: boolean;
  spawned: "fight" | "stay-out";
  challenge: Challenge;
}

const FIRST_ROUND = 0;
const DEFENDERS_TURN = 1;
const ATTACKERS_TURN = 2;

/** Who enters a lone combat as each round begins. */
export class Engaging implements RoundStep {
  /** Whose turn the round is. */
  readonly turn: Cell;
  private readonly countering: boolean;
  private readonly hasVehicles: boolean;
  /** Waiting units enter in later rounds. */
  readonly reinforces: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly options: CombatOptions,
    /** If it does not, all rounds after the first share their states. */
    private readonly turnMatters: boolean,
  ) {
    this.turn = battle.cells.add(ATTACKERS_TURN);
    this.hasVehicles = battle.features(Vehicle);
    this.countering = battle.features(CounterAttack);
    this.reinforces = turnMatters && options.spawned === "fight";
  }

  /** Whose turn the round being fought is, where that matters. */
  get active(): Side {
    return this.turn.value === DEFENDERS_TURN ? this.battle.defender : this.battle.attacker;
  }

  get isFirstRound(): boolean {
    return this.turn.value === FIRST_ROUND;
  }

  /** Policy: after the first round, these charges always arrive. */
  play(dice: Dice, units: readonly Combatant[] = this.battle.units): void {
    const isFirst = this.isFirstRound;
    if (!isFirst && !this.reinforces && !this.hasVehicles) return;
    const { active, options } = this;
    const other = this.battle.enemyOf(active);
    const held = this.hasVehicles ? other.among(other.fighting).some(({ stats }) => stats.locks) : other.fighting !== 0;
    const locked = !isFirst && active.fighting !== 0 && held;
    const charging = !isFirst || options.charge;
    const chargers = (locked ? 0 : active.fighting) | (isFirst || !this.reinforces ? 0 : active.waiting);
    const charged = locked ? 0 : other.fighting || firstWaiting(other);
    for (const unit of units) {
      if (unit.side !== active || (chargers & unit.bit) === 0) continue;
      enter(unit, charging ? FRESH | CHARGING : FRESH);
      if (charging && unit.stats.locks) dice.log?.say(1, `${unit.name}: charging.`);
      if (charging && isFirst && options.chargeThroughCover) slowByCover(unit, dice);
    }
    for (const unit of units) {
      if (unit.side !== other || (charged & unit.bit) === 0) continue;
      enter(unit, FRESH);
      if (charging && this.countering) counterAttack(unit, this.battle.edition, dice);
    }
  }

  passTurn(): void {
    this.turn.value = this.turn.value === DEFENDERS_TURN && this.turnMatters ? ATTACKERS_TURN : DEFENDERS_TURN;
  }
}

export const firstWaiting = ({ waiting }: Side): number => waiting & -waiting;

function enter(unit: Combatant, stance: number): void {
  unit.side.fighting |= unit.bit;
  unit.side.waiting &= ~unit.bit;
  unit.addStance(stance);
}
