import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";

/** What an army wants, and which of it the army has so far. */
export class Wishes {
  constructor(
    readonly names: readonly string[],
    /** A bit for each name. */
    readonly had: Cell,
  ) {}

  lacks(name: string): boolean {
    const index = this.names.indexOf(name);
    return index >= 0 && (this.had.value & (1 << index)) === 0;
  }

  /** Gives whether it was wanted and new. */
  gain(name: string, dice: Dice): boolean {
    if (!this.lacks(name)) return false;
    dice.log?.add(" That is wanted.");
    this.had.value |= 1 << this.names.indexOf(name);
    return true;
  }
}
