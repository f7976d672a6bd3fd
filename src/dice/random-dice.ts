import type { Log, Roll, RolledDice, TableDice } from "./dice.js";
import { D6, type Odds } from "./odds.js";
import type { Stream } from "./stream.js";

/** The reference method's dice. */
export class EveryDie implements RolledDice {
  readonly everyDie = true;

  constructor(
    private readonly stream: Stream,
    readonly log: Log | undefined = undefined,
  ) {}

  fraction(): number {
    return this.stream.fraction();
  }

  d6(): number {
    return 1 + Math.floor(this.fraction() * 6);
  }

  roll(roll: Roll): number {
    return roll.resolve(this);
  }
}

/** The sampler's dice: one random word for a whole roll or volley. */
export class SampledDice implements TableDice {
  readonly everyDie = false;
  readonly log = undefined;

  constructor(private readonly stream: Stream) {}

  fraction(): number {
    return this.stream.fraction();
  }

  d6(): number {
    return D6.pick(this.stream.next());
  }

  roll(roll: Roll): number {
    return roll.odds().pick(this.stream.next());
  }

  draw(odds: Odds, most: number): number {
    return Math.min(most, odds.pick(this.stream.next()));
  }
}
