import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Control characters, line separators, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line of text with nothing that a terminal or a page would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `chargedByTurn3` as `charged by turn 3`. */
export function spaced(name: string): string {
  return name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`).replaceAll("-", " ");
}

export function shortened(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  return `${wrapAnsi(text, columns - 1, { hard: true, wordWrap: false }).split("\n")[0]}…`;
}

/** Printable lines of at most `columns`, broken at spaces where there are any. */
export function wrapped(text: string, columns: number): string[] {
  return wrapAnsi(printable(text).replace(/ +/g, " "), columns, { hard: true }).split("\n").filter(Boolean);
}
