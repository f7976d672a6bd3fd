import { fold } from "../../input/names.js";
import { EDITION_NUMBERS, ordinalOf } from "../../rules/editions.js";
import { few } from "../../rules/words.js";
import { type Axis, type Crossing, numericAxis } from "../../study/crossings.js";
import { readingAt } from "../../study/paths.js";
import { unitsOf } from "../../study/sides.js";
import type { Sweep } from "../../study/sweep.js";
import { plain } from "../numbers.js";
import { soundsPlural } from "../subject.js";
import { capitalised, spaced } from "../text.js";

export const shown = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value).replace(/"/g, "").replace(/[,:]/g, "$& ");

/** A value as a row, a column or a bar is labelled. */
export function labelOf(path: string, value: unknown): string {
  const edition =
    fold(path) === "edition" && EDITION_NUMBERS.find((number) => number === Number.parseInt(shown(value), 10));
  return edition ? `${ordinalOf(edition)} edition` : readingAt(path) ? spaced(shown(value)).trim() : shown(value);
}

/** `aim x position` for `aim.0`, `defender 2 WS` for `defender.1.profile.ws`. */
function wordsFor(path: string): string {
  const steps = path.replace(/\[(\d+)\]/g, ".$1").split(".");
  const words = steps.flatMap((step, index) => {
    const before = steps[index - 1];
    if (["readings", "profile"].includes(step) && index < steps.length - 1) return [];
    if (before === "profile")
      return step.length > 2 || ["ld", "sv"].includes(step) ? capitalised(step) : step.toUpperCase();
    if (!/^\d+$/.test(step)) return spaced(step);
    if (["aim", "at", "to", "toward"].includes(before)) return `${"xy"[Number(step)]} position`;
    return step === "0" ? [] : String(Number(step) + 1);
  });
  return words.join(" ");
}

/** Puts a sweep's paths in a player's words: `14 Bloodletters` for 14 at `attacker.0.models`. */
export class Names {
  /** The unit whose size a path sets. */
  private readonly sized = new Map<string, string>();

  /** The axis of a reading, if there is just one. */
  readonly reading?: Axis;

  constructor({ axes, cells }: Sweep) {
    const readings = axes.filter(({ path }) => readingAt(path));
    if (readings.length === 1) [this.reading] = readings;
    for (const axis of axes) {
      const [, key, index = 0] = /^(attacker|defender|unit)\.(?:(\d+)\.)?models$/.exec(axis.path) ?? [];
      const side = key === "defender" ? key : "attacker";
      const names = new Set(cells.map(({ result }) => unitsOf(result.scenario, side)[Number(index)]?.name));
      const [name] = names;
      const own = name !== undefined && names.size === 1 && ![...this.sized.values()].includes(name);
      if (key && own && numericAxis([axis])) this.sized.set(axis.path, name);
    }
  }

  of(path: string): string {
    if (path === this.reading?.path) return "reading";
    const unit = this.sized.get(path);
    return unit ? `number of ${counting(unit)}` : wordsFor(path);
  }

  setting(values: Record<string, unknown>): string {
    return few(
      Object.entries(values).map(([path, value]) => this.at(path, shown(value))),
      4,
    );
  }

  at(path: string, value: string): string {
    if (path === this.reading?.path) return `the reading "${labelOf(path, value)}"`;
    if (fold(path) === "edition") return `the ${labelOf(path, value)}`;
    const unit = this.sized.get(path);
    return unit ? `${value} ${counting(unit)}` : `${this.of(path)} ${value}`;
  }

  passing({ path, between, rising, clear }: Crossing, level: string): string {
    const doubt = clear ? "" : ", as near as the trials can tell";
    const span = `${plain(between[0])} and ${plain(between[1])}`;
    return `${rising ? "passes" : "falls below"} ${level} between ${this.at(path, span)}${doubt}`;
  }
}

const counting = (unit: string): string => (soundsPlural(unit) ? unit : `${unit} models`);
