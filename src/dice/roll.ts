import type { Dice, Roll } from "./dice.js";
import { addChance, Odds } from "./odds.js";
import { PathDice } from "./path-dice.js";

/** A roll whose odds come from running it on every sequence of faces, so that its rule is written only once. */
export class DerivedRoll implements Roll {
  private derived: Odds | undefined = undefined;

  constructor(readonly resolve: (dice: Dice) => number) {}

  odds(): Odds {
    return this.derived ?? this.derive();
  }

  private derive(): Odds {
    const dice = new PathDice();
    const chances: number[] = [];
    do addChance(chances, this.resolve(dice), dice.weight);
    while (dice.next());
    this.derived = new Odds(chances);
    return this.derived;
  }
}
