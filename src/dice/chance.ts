import { type Dice, NO_CAP } from "./dice.js";
import { Odds } from "./odds.js";

/** Something that happens with a chance that the user states, and that no die stands for. */
export class StatedChance {
  private readonly odds: Odds;

  constructor(private readonly chance: number) {
    this.odds = new Odds([1 - chance, chance]);
  }

  happens(dice: Dice): boolean {
    return dice.everyDie ? dice.fraction() < this.chance : dice.draw(this.odds, NO_CAP) === 1;
  }
}
