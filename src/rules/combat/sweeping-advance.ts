import type { Dice } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import type { Dependency } from "../../engine/stages/staging.js";
import { D3 } from "../attack/amount.js";
import { Crusader } from "../special/morale.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Parts } from "../state/parts.js";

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

function crusade({ now }: Combatant, dice: Dice): number {
  if (!now.stats.has(Crusader)) return 0;
  dice.log?.add(", adding Crusader's");
  return dice.roll(D3);
}

/** Each chaser rolls afresh for each broken unit, and catches it on an equal or higher total. */
function isCaught(unit: Combatant, winner: Side, chasers: number, dice: Dice): boolean {
  const { initiative } = unit.now.stats;
  const face = dice.d6();
  dice.log?.say(2, `Sweeping Advance: ${unit.name} rolled ${face} + I${initiative}`);
  const total = face + initiative + crusade(unit, dice);
  dice.log?.add(` = ${total}.`);
  for (let bits = chasers; bits !== 0; bits &= bits - 1) {
    const chaser = winner.first(bits);
    const speed = chaser.now.stats.initiative;
    dice.log?.add(` ${chaser.name}`);
    const caught = dice.roll(CHASES[Math.max(1, Math.min(7, total - speed - crusade(chaser, dice)))]) === 1;
    dice.log?.add(` + I${speed}: ${caught ? "caught" : "too slow"}.`);
    if (caught) return true;
  }
  return false;
}

const isStillLocked = ({ fighting, broken }: Side): boolean => (fighting & ~broken) !== 0;

/** Settles the broken units: each is destroyed, stays locked, or has fled. */
export function sweepingAdvance(winner: Side, loser: Side, dice: Dice): void {
  const broken = loser.broken & loser.acting;
  let chasers = 0;
  for (let bits = isStillLocked(loser) ? 0 : winner.fighting; bits !== 0; bits &= bits - 1) {
    if (winner.first(bits).now.stats.chases) chasers |= bits & -bits;
  }
  loser.broken &= ~broken;
  for (let bits = broken; bits !== 0; bits &= bits - 1) {
    const unit = loser.first(bits);
    if (chasers === 0 || !isCaught(unit, winner, chasers, dice)) {
      loser.fighting &= ~unit.bit;
      dice.log?.say(2, `${unit.name}: fled${chasers === 0 ? ", with nobody able to chase" : ""}.`);
    } else if (unit.now.stats.knowsNoFear) {
      dice.log?.say(2, `${unit.name}: still locked and unharmed (And They Shall Know No Fear).`);
    } else {
      unit.become(unit.states.none);
      dice.log?.say(2, `${unit.name}: destroyed.`);
    }
  }
}

/** What a broken unit's fate depends on: whether its side still holds the winners, and how each of those chases. */
export function sweepingSights(parts: Parts, winner: Side, loser: Side): Dependency[] {
  const holding = parts.count(loser.units, ({ isFighting, bit }) => isFighting && (loser.broken & bit) === 0);
  const chase = ({ isFighting, now: { stats } }: Combatant): string =>
    isFighting && stats.chases ? `${stats.initiative} ${stats.has(Crusader)}` : "";
  return [
    ...(loser.units.length > 1 ? [{ totals: [holding], key: () => isStillLocked(loser) }] : []),
    ...winner.units.map((part) => ({ part, key: () => chase(part) })),
  ];
}
