import { type Dice, NO_CAP, type Roll } from "../../dice/dice.js";
import { addChance, Odds } from "../../dice/odds.js";
import { DerivedRoll } from "../../dice/roll.js";
import { cosine, sine } from "../../geometry/direction.js";
import type { Census, Survey } from "../../geometry/survey.js";
import { roll2d6 } from "../leadership.js";
import type { Position } from "../table.js";

export type ScatterDice = "2D6" | "D6" | "none";

function scatterRoll(distance: (dice: Dice) => number): Roll {
  return new DerivedRoll((dice) => {
    const hit = dice.d6() <= 2;
    dice.log?.add(hit ? " a Hit, so it stays on target." : " an arrow,");
    return hit ? 0 : distance(dice);
  });
}

/** Inches scattered; 0 on a Hit. */
export const SCATTER: Record<ScatterDice, Roll> = {
  "2D6": scatterRoll(roll2d6),
  D6: scatterRoll((dice) => {
    const face = dice.d6();
    dice.log?.add(` rolled ${face} on the one D6 that an Icon leaves,`);
    return face;
  }),
  none: new DerivedRoll((dice) => {
    dice.log?.add(" none, as its god's Icon or another beacon guides it.");
    return 0;
  }),
};

/** Where one scatter from a point ends. */
export function rollScatter(fromX: number, fromY: number, scatter: ScatterDice, dice: Dice): { x: number; y: number } {
  dice.log?.say(1, "Scatter:");
  const distance = dice.roll(SCATTER[scatter]);
  if (distance === 0) return { x: fromX, y: fromY };
  const direction = dice.fraction();
  const x = fromX + distance * cosine(direction);
  const y = fromY + distance * sine(direction);
  dice.log?.add(` so ${distance}" at ${Math.round(direction * 360)}°, to [${x.toFixed(1)}, ${y.toFixed(1)}].`);
  return { x, y };
}

/** Directions at one distance, in turns, that all have the same outcome. */
export interface Arc {
  distance: number;
  from: number;
  to: number;
  chance: number;
  outcome: number;
}

/** One scatter of a formation from a point. `judge` says what follows from where its slots lie, as a small number. */
export class Scatter {
  private table: Odds | undefined = undefined;
  private swept: Arc[] | undefined = undefined;

  constructor(
    readonly centre: Position,
    readonly dice: ScatterDice,
    private readonly survey: Survey,
    private readonly judge: (census: Census) => number,
  ) {}

  roll(dice: Dice): number {
    if (!dice.everyDie) return dice.draw(this.odds(), NO_CAP);
    const { x, y } = rollScatter(...this.centre, this.dice, dice);
    return this.judge(this.survey.at(x, y));
  }

  arcs(): Arc[] {
    this.swept ??= ([] as Arc[]).concat(
      ...SCATTER[this.dice].odds().chances.map((chance, distance) => this.ring(distance, chance)),
    );
    return this.swept;
  }

  private odds(): Odds {
    if (this.table) return this.table;
    const chances: number[] = [];
    for (const { outcome, chance } of this.arcs()) addChance(chances, outcome, chance);
    this.table = new Odds(chances);
    return this.table;
  }

  private ring(distance: number, chance: number): Arc[] {
    const [x, y] = this.centre;
    if (chance === 0) return [];
    if (distance === 0) return [{ distance, from: 0, to: 1, chance, outcome: this.judge(this.survey.at(x, y)) }];
    return this.survey
      .around(x, y, distance, this.judge)
      .map(({ from, to, outcome }) => ({ distance, from, to, chance: chance * (to - from), outcome }));
  }
}
