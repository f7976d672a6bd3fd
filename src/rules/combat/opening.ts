import type { Dice } from "../../dice/dice.js";
import type { State } from "../../engine/program.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import { FEARPROOF } from "../battle/makeup.js";
import { passesLeadership } from "../leadership.js";
import { AssaultGrenades, CounterAttack } from "../special/assault.js";
import { AFRAID, CHARGING, COUNTERING, FRESH, SLOWED } from "./stance.js";

export interface CombatOptions {
  charge: boolean;
  chargeThroughCover: boolean;
  spawned: "fight" | "stay-out";
}

const FIRST_ROUND = 0;
const DEFENDERS_TURN = 1;
const ATTACKERS_TURN = 2;

/** The start of a round: who enters the fight, Counter-attack, and Fear. */
export class Opening {
  private readonly turn: number;
  /** Whose turn it is matters only if a unit can enter later. Otherwise all later rounds share their states. */
  private readonly latecomers: boolean;
  /** The sides that may have to test. */
  private readonly countering: Side[];
  private readonly fearing: Side[];

  constructor(
    private readonly battle: Battle,
    private readonly options: CombatOptions,
  ) {
    const { units, attacker, defender, edition } = battle;
    this.turn = battle.reserve(1);
    this.latecomers =
      options.spawned === "fight" && units.some(({ roster }) => roster.offspring || roster.unit?.waiting);
    this.countering = [attacker, defender].filter((side) =>
      side.units.some(({ roster }) => roster.full.makeup.rules.has(CounterAttack)),
    );
    this.fearing = [attacker, defender].filter(
      (side) =>
        edition.fear &&
        units.some(
          ({ side: other, roster }) => other !== side && (roster.offspring || roster.full.makeup.causesFear),
        ) &&
        side.units.some(({ roster }) => roster.models.some(({ rules }) => !FEARPROOF.some((rule) => rules.has(rule)))),
    );
  }

  play(state: State, dice: Dice): void {
    const { attacker, defender } = this.battle;
    const turn = state[this.turn];
    if (turn === FIRST_ROUND) this.firstContact(state, dice);
    else if (turn === DEFENDERS_TURN && this.latecomers) this.reinforce(defender, attacker, state, dice);
    else if (turn === ATTACKERS_TURN) this.reinforce(attacker, defender, state, dice);
    state[this.turn] = turn === DEFENDERS_TURN && this.latecomers ? ATTACKERS_TURN : DEFENDERS_TURN;
    for (let i = 0; i < this.fearing.length; i++) {
      const side = this.fearing[i];
      testFear(side, side === attacker ? defender : attacker, state, dice);
    }
  }

  private firstContact(state: State, dice: Dice): void {
    const { attacker, defender } = this.battle;
    const { charge, chargeThroughCover } = this.options;
    enter(defender, state[defender.fighting], FRESH, state, dice);
    enter(attacker, state[attacker.fighting], charge ? FRESH | CHARGING : FRESH, state, dice);
    if (!charge || state[attacker.fighting] === 0) return;
    for (let bits = chargeThroughCover ? state[attacker.fighting] : 0; bits !== 0; bits &= bits - 1) {
      const unit = attacker.first(bits);
      if (unit.now(state).makeup.rules.has(AssaultGrenades)) continue;
      unit.adopt(state, SLOWED);
      dice.log?.say(1, `${unit.name}: slowed by cover to Initiative 1.`);
    }
    this.counterAttack(defender, state, dice);
  }

  /** Policy: these charges always arrive. */
  private reinforce(active: Side, other: Side, state: State, dice: Dice): void {
    if (state[active.fighting] !== 0 && state[other.fighting] !== 0) {
      enter(active, state[active.waiting], FRESH | CHARGING, state, dice);
      return;
    }
    const waiting = state[other.waiting];
    enter(active, state[active.fighting] | state[active.waiting], FRESH | CHARGING, state, dice);
    enter(other, state[other.fighting] || waiting & -waiting, FRESH, state, dice);
    this.counterAttack(other, state, dice);
  }

  /** For a side that was unlocked, and has just been charged. */
  private counterAttack(side: Side, state: State, dice: Dice): void {
    for (let bits = this.countering.includes(side) ? state[side.fighting] : 0; bits !== 0; bits &= bits - 1) {
      const unit = side.first(bits);
      if (!unit.now(state).makeup.rules.has(CounterAttack)) continue;
      if (this.battle.edition.counterAttackNeedsTest && !passesTest(unit, "Counter-attack", state, dice)) continue;
      unit.adopt(state, COUNTERING);
    }
  }
}

function enter(side: Side, units: number, stance: number, state: State, dice: Dice): void {
  state[side.fighting] |= units;
  state[side.waiting] &= ~units;
  for (let bits = units; bits !== 0; bits &= bits - 1) {
    side.first(bits).adopt(state, stance);
    if (stance & CHARGING) dice.log?.say(1, `${side.first(bits).name}: charging.`);
  }
}

function passesTest(unit: Combatant, name: string, state: State, dice: Dice): boolean {
  const { leadership } = unit.now(state).makeup;
  dice.log?.say(1, `${unit.name}: ${name} test at Leadership ${leadership},`);
  return passesLeadership(leadership, dice);
}

function testFear(side: Side, enemy: Side, state: State, dice: Dice): void {
  let causes = state[enemy.fighting];
  while (causes !== 0 && !enemy.first(causes).now(state).makeup.causesFear) causes &= causes - 1;
  if (causes === 0) return;
  for (let bits = state[side.fighting]; bits !== 0; bits &= bits - 1) {
    const unit = side.first(bits);
    if (unit.now(state).makeup.fearproof || passesTest(unit, "Fear", state, dice)) continue;
    unit.adopt(state, AFRAID);
    dice.log?.add(" It is WS 1 this round.");
  }
}
