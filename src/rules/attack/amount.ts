import { type Dice, NO_CAP } from "../../dice/dice.js";
import { Repeated } from "../../dice/odds.js";
import { DerivedRoll } from "../../dice/roll.js";
import type { Amount } from "../unit.js";

/** More dice than this are drawn in several goes, which bounds the size and number of tables. */
export const HANDFUL = 128;

function dieOf(sides: number): { roll: DerivedRoll; totals: Repeated } {
  const roll = new DerivedRoll((dice) => {
    const face = Math.ceil((dice.d6() * sides) / 6);
    dice.log?.add(` D${sides} ${face};`);
    return face;
  });
  return { roll, totals: new Repeated(roll.odds()) };
}

const DICE: Record<string, ReturnType<typeof dieOf>> = { 3: dieOf(3), 6: dieOf(6) };

/** How many attacks or shots one model makes. Each model rolls its own dice. */
export class PerModel {
  readonly fixed: number;
  readonly dice: number;
  private readonly die: ReturnType<typeof dieOf>;

  constructor(amount: Amount, bonus = 0) {
    const random = /^(\d*)D([36])([+-]\d+)?$/.exec(String(amount));
    this.fixed = Number(random ? (random[3] ?? 0) : amount) + bonus;
    this.dice = random ? Number(random[1] || 1) : 0;
    this.die = DICE[random?.[2] ?? 6];
  }

  total(models: number, dice: Dice): number {
    return this.dice === 0 ? models * this.fixed : models * this.fixed + this.rolled(models * this.dice, dice);
  }

  private rolled(count: number, dice: Dice): number {
    let total = 0;
    if (dice.everyDie) for (let left = count; left > 0; left--) total += dice.roll(this.die.roll);
    else {
      for (let left = count; left > 0; left -= HANDFUL) {
        total += dice.draw(this.die.totals.times(Math.min(left, HANDFUL)), NO_CAP);
      }
    }
    return total;
  }
}
