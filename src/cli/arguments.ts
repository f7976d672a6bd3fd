import { InvalidArgumentError } from "commander";
import { LIMITS } from "../input/limits.js";
import { fold } from "../input/names.js";
import { readCount, readNumber, separatorHint } from "../input/numbers.js";

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = readCount(text);
    if (count !== undefined && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most.toLocaleString("en")}${separatorHint(text)}.`);
  };
}

export const trialCount = countUpTo(LIMITS.trials);

export function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) => {
    const choice = choices.find((name) => fold(name) === fold(text));
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}

/** A bare number above this is more likely a percentage that lost its sign. */
const COARSEST_FRACTION = 0.05;

export function precision(text: string): number {
  const [, digits, percent] = /^(?:±|\+\/?-)?\s*(\d*\.?\d+(?:e-\d+)?)\s*(%?)$/i.exec(text.trim()) ?? [];
  if (digits === undefined) throw new InvalidArgumentError(`Write it as 0.1% or 0.001${separatorHint(text)}.`);
  if (percent) return Number((Number(digits) / 100).toPrecision(12));
  if (Number(digits) <= COARSEST_FRACTION) return Number(digits);
  throw new InvalidArgumentError(`That could be a fraction or a percentage. Add the sign, as in ${digits}%.`);
}

export function inchesApart(text: string): number {
  const inches = readNumber(text.trim().replace(/\s*(?:"|in|inch|inches)$/i, ""));
  if (inches !== undefined && inches > 0) return inches;
  throw new InvalidArgumentError(`Give a number of inches above 0, such as 0.5${separatorHint(text)}.`);
}

export function edition(text: string): number {
  return Number(oneOf(["7", "6", "3"])(text.replace(/(?:th|rd)$/i, "")));
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
