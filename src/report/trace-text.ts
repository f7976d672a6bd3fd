import type { Trace } from "../run/trace.js";
import { wrapped } from "./columns.js";
import { grouped, plain } from "./numbers.js";
import { spaced } from "./text.js";

/** A trace as indented text. */
export function traceText({ trial, seed, lines, events, metrics }: Trace, width: number): string {
  const totals = Object.entries(metrics).map(([name, value]) => `${spaced(name)} ${plain(value)}`);
  // Of "by turn 2", "by turn 3" and so on, the first says it all.
  const stem = (name: string | undefined): string | undefined => name?.replace(/\d+$/, "");
  const happened = events.filter((name, index) => stem(name) !== stem(events[index - 1]));
  const all = [
    { depth: 0, text: `Trial ${grouped(trial)} of seed "${seed}", die by die` },
    ...lines,
    ...(events.length + totals.length > 0 ? [{ depth: 0, text: "In the end" }] : []),
    ...(events.length > 0 ? [{ depth: 1, text: `What happened: ${happened.map(spaced).join("; ")}.` }] : []),
    ...(totals.length > 0 ? [{ depth: 1, text: `Totals: ${totals.join("; ")}.` }] : []),
  ];
  const indented = all.flatMap(({ depth, text }) => [
    ...(depth === 0 ? [""] : []),
    ...wrapped(text, Math.max(30, width - 2 * depth - 2)).map(
      (line, index) => "  ".repeat(depth + Math.sign(index)) + line,
    ),
  ]);
  return indented.slice(1).join("\n");
}
