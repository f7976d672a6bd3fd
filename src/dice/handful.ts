import { type Dice, NO_CAP } from "./dice.js";
import { Repeated } from "./odds.js";
import { DerivedRoll } from "./roll.js";

/** More dice than this are drawn in several goes, which bounds the size and number of tables. */
export const HANDFUL = 128;

/** A roll that is made many times over, for its total. */
export class SummedRoll extends DerivedRoll {
  private totals: Repeated | undefined = undefined;

  total(count: number, dice: Dice): number {
    let total = 0;
    if (dice.everyDie) for (let left = count; left > 0; left--) total += dice.roll(this);
    else {
      this.totals ??= new Repeated(this.odds());
      for (let left = count; left > 0; left -= HANDFUL) {
        total += dice.draw(this.totals.times(Math.min(left, HANDFUL)), NO_CAP);
      }
    }
    return total;
  }
}
