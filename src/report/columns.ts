/** Text by its width on screen. These libraries are slow to load, so they stand apart from what every command needs. */

import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "./text.js";

export function shortened(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  return `${wrapAnsi(text, columns - 1, { hard: true, wordWrap: false }).split("\n")[0]}…`;
}

/** Printable lines of at most `columns`, broken at spaces where there are any. */
export function wrapped(text: string, columns: number): string[] {
  return wrapAnsi(printable(text).replace(/ +/g, " "), columns, { hard: true }).split("\n").filter(Boolean);
}
