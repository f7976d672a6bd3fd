import type { Results } from "../results/results.js";
import { wrapped } from "./columns.js";

export function widthOf({ width = 80 }: { width?: number }): number {
  return Math.max(40, width);
}

export function bulletLines(texts: readonly string[], width: number): string[] {
  return texts.flatMap((text) => wrapped(text, width - 4).map((line, index) => (index ? "    " : "  - ") + line));
}

export function smallPrintLines(print: Pick<Results, "assumptions" | "unmodelled">, width: number): string[] {
  const { assumptions, unmodelled } = print;
  return [
    ...(assumptions.length > 0 ? ["Assumed"] : []),
    ...bulletLines(assumptions, width),
    ...(unmodelled.length > 0 ? wrapped(`Not modelled: ${unmodelled.join(", ")}.`, width) : []),
  ];
}

/** Blocks of lines, with a blank line between those that are not empty. */
export function paragraphs(blocks: readonly string[][]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
