import { isAbsolute, relative, resolve, sep } from "node:path";
import { type Invocation, NOT_IN_REPORTS } from "../report/parts/reproduce.js";

/** These say how a question is answered or shown. A job that is run again with others is still the same job. */
const SETTINGS = ["trials", "seed", "method", "precision", "step", "static"];

/**
 * What tells one job from another: its command, its arguments and the flags that change its question.
 * Paths are taken from the working folder, so that this is the same on every machine. If `out` climbs out of that
 * folder they are taken from where it climbs to, since `orks/` and `marines/` may both write to `../reports/`.
 */
export function jobOf({ command, args, flags }: Invocation, out: string): string {
  const base = resolve(/^(\.\.[\\/])*/.exec(`${out}/`)?.[0] ?? "");
  const named = (word: unknown): string => {
    const path = relative(base, String(word) || ".");
    return (isAbsolute(String(word)) && path.startsWith("..") ? resolve(String(word)) : path).replaceAll(sep, "/");
  };
  const asked = Object.entries(flags)
    .filter(([name, value]) => value !== undefined && !SETTINGS.includes(name) && !NOT_IN_REPORTS.includes(name))
    .map(([name, value]) => JSON.stringify([name, [value].flat().map(named)]));
  return JSON.stringify([command, args.map(named), asked.sort()]);
}
