import type { Dice } from "../../dice/dice.js";
import { SummedRoll } from "../../dice/handful.js";
import type { Amount } from "../unit.js";

function dieOf(sides: number): SummedRoll {
  return new SummedRoll((dice) => {
    const face = Math.ceil((dice.d6() * sides) / 6);
    dice.log?.add(` D${sides} ${face};`);
    return face;
  });
}

export const D3 = dieOf(3);
export const D6 = dieOf(6);

const DICE = /^(\d*)D([36])([+-]\d+)?$/;

export const meanOf = (amount: Amount): number => new PerModel(amount).mean;

/** `D6+1` plus 2 is `D6+3`. */
export function plus(dice: string, bonus: number): string {
  const [, count, sides, added = 0] = DICE.exec(dice) as string[];
  const total = Number(added) + bonus;
  return `${count}D${sides}${total > 0 ? `+${total}` : total || ""}`;
}

/** How many attacks or shots one model makes. Each model rolls its own dice. */
export class PerModel {
  readonly mean: number;
  readonly most: number;
  private readonly fixed: number;
  private readonly dice: number;
  private readonly die: SummedRoll;

  constructor(amount: Amount, bonus = 0) {
    const random = typeof amount === "string" ? DICE.exec(amount) : undefined;
    this.fixed = Number(random ? (random[3] ?? 0) : amount) + bonus;
    this.dice = random ? Number(random[1] || 1) : 0;
    this.die = random?.[2] === "3" ? D3 : D6;
    const sides = this.die === D3 ? 3 : 6;
    this.mean = this.fixed + (this.dice * (sides + 1)) / 2;
    this.most = this.fixed + this.dice * sides;
  }

  /** Equal amounts have one key. */
  get key(): string {
    return `${this.fixed} ${this.dice} ${this.most}`;
  }

  total(models: number, dice: Dice): number {
    return this.dice === 0 ? models * this.fixed : models * this.fixed + this.die.total(models * this.dice, dice);
  }
}
