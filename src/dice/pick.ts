import type { Dice } from "./dice.js";
import { NO_CAP } from "./dice.js";
import { Odds } from "./odds.js";

const evenOdds: Odds[] = [];

/** One of so many things, each as likely as the next. Up to six, it is a D6 that is rolled again if it shows more. */
export function pick(count: number, dice: Dice): number {
  if (count === 1) return 0;
  if (!dice.everyDie) {
    evenOdds[count] ??= new Odds(Array.from({ length: count }, () => 1 / count));
    return dice.draw(evenOdds[count], NO_CAP);
  }
  if (count > 6) return Math.floor(dice.fraction() * count);
  for (;;) {
    const face = dice.d6();
    if (face <= count) return face - 1;
  }
}
