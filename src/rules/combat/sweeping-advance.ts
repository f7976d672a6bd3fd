import type { Dice } from "../../dice/dice.js";
import type { Odds } from "../../dice/odds.js";
import { DerivedRoll } from "../../dice/roll.js";
import { D3 } from "../attack/amount.js";
import { cached } from "../cached.js";
import type { Combatant, Side } from "../state/combatant.js";

/** By the face that a chaser needs: whether it rolls that. */
const CHASES = Array.from(
  { length: 8 },
  (_, needs) =>
    new DerivedRoll((dice) => {
      const face = dice.d6();
      dice.log?.add(` rolled ${face}`);
      return face >= needs ? 1 : 0;
    }),
);

function crusade({ stats }: Combatant, dice: Dice): number {
  if (!stats.isCrusader) return 0;
  dice.log?.add(", adding Crusader's");
  return dice.roll(D3);
}

/** Each chaser rolls afresh for each broken unit, and catches it on an equal or higher total. */
function chase(unit: Combatant, winner: Side, chasers: number, dice: Dice): boolean {
  const initiative = unit.stats.unmodifiedInitiative;
  const face = dice.d6();
  dice.log?.say(2, `Sweeping Advance: ${unit.name} rolled ${face} + I${initiative}`);
  const total = face + initiative + crusade(unit, dice);
  dice.log?.add(` = ${total}.`);
  for (let bits = chasers; bits !== 0; bits &= bits - 1) {
    const chaser = winner.first(bits);
    const speed = chaser.stats.unmodifiedInitiative;
    dice.log?.add(` ${chaser.name}`);
    const caught = dice.roll(CHASES[Math.max(1, Math.min(7, total - speed - crusade(chaser, dice)))]) === 1;
    dice.log?.add(` + I${speed}: ${caught ? "caught" : "too slow"}.`);
    if (caught) return true;
  }
  return false;
}

/** All that a chase asks of a unit, as one digit of a key. */
export const paceOf = ({ stats }: Combatant): number => 1 + 2 * stats.unmodifiedInitiative + (stats.isCrusader ? 1 : 0);
const PACES = 32;
/** A chase by more than four is rolled die by die. */
const KEYS = PACES ** 5;
const catches = new Map<number, Odds>();

function oddsOfCatching(key: number, unit: Combatant, winner: Side, chasers: number): Odds {
  return cached(catches, key, () => new DerivedRoll((dice) => Number(chase(unit, winner, chasers, dice))).odds());
}

/** Where dice allow it, the whole chase is one draw. */
function isCaught(unit: Combatant, winner: Side, chasers: number, dice: Dice): boolean {
  let key = paceOf(unit);
  for (let bits = chasers; bits !== 0 && key < KEYS; bits &= bits - 1) key = key * PACES + paceOf(winner.first(bits));
  if (dice.everyDie || key >= KEYS) return chase(unit, winner, chasers, dice);
  return dice.draw(catches.get(key) ?? oddsOfCatching(key, unit, winner, chasers), 1) === 1;
}

export const isStillLocked = ({ fighting, broken }: Side): boolean => (fighting & ~broken) !== 0;

/** Settles the broken units: each is destroyed, stays locked, or has fled. */
export function sweepingAdvance(winner: Side, loser: Side, units: readonly Combatant[], dice: Dice): void {
  let chasers = 0;
  for (let bits = isStillLocked(loser) ? 0 : winner.fighting; bits !== 0; bits &= bits - 1) {
    if (winner.first(bits).stats.chases) chasers |= bits & -bits;
  }
  for (const unit of units) {
    if (unit.side !== loser || (loser.broken & unit.bit) === 0) continue;
    loser.broken &= ~unit.bit;
    if (chasers === 0 || !isCaught(unit, winner, chasers, dice)) {
      loser.fighting &= ~unit.bit;
      dice.log?.say(2, `${unit.name}: fled${chasers === 0 ? ", with nobody able to chase" : ""}.`);
    } else if (unit.stats.knowsNoFear) {
      dice.log?.say(2, `${unit.name}: still locked and unharmed (And They Shall Know No Fear).`);
    } else {
      unit.become(unit.states.none);
      dice.log?.say(2, `${unit.name}: destroyed.`);
    }
  }
}
