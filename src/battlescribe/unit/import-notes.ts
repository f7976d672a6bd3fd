import { fold, nearest } from "../../input/names.js";
import type { Effect } from "../../rules/effects/effect.js";
import { type Effects, effectOf } from "../../units/effects.js";
import type { Report } from "../../units/library/request.js";
import { isHarmless } from "./harmless.js";
import { ruleName } from "./spelling.js";

/** A user's effects, which remembers the names that it has been asked for. */
export class UserEffects {
  private readonly keys: Map<string, string>;
  private readonly used = new Set<string>();
  private readonly asked = new Set<string>();
  private readonly effects: Record<string, Effect>;

  constructor(effects: Effects = {}) {
    this.effects = Object.fromEntries(Object.entries(effects).map(([name, typed]) => [name, effectOf(name, typed)]));
    this.keys = new Map(
      Object.keys(effects).map((name) => [fold(name.replace(/\((in part|army rule|weapon)\)$/i, "")), name]),
    );
  }

  /** The effect for a thing that goes by any of these names. */
  find(...names: string[]): Effect | undefined {
    for (const name of names) this.asked.add(name);
    const key = names
      .map((name) => this.keys.get(fold(name)) ?? this.keys.get(fold(ruleName(name).name)))
      .find(Boolean);
    if (key === undefined) return undefined;
    this.used.add(key);
    return this.effects[key];
  }

  /** Reports each effect that names nothing in `where`. */
  reportUnused(report: Report, where: string): void {
    for (const name of Object.keys(this.effects).filter((key) => !this.used.has(key))) {
      report.error(
        ["effects", name],
        `nothing in ${where} is named "${name}". Did you mean "${nearest(name, [...this.asked])}"?`,
      );
    }
  }
}

/** What is gathered while one unit is read, beside its models. */
export class ImportNotes {
  readonly assumed = new Set<string>();
  readonly unmodelled = new Set<string>();

  constructor(readonly effects: UserEffects) {}

  assume(text: string): void {
    this.assumed.add(text);
  }

  /** Lists a thing, or a `part` of it, as not modelled, unless it cannot matter or the user has said what it does. */
  leaveOut(name: string, part?: string): void {
    const clean = ruleName(name).name;
    const text = part ? `${clean} (${part})` : clean;
    if (this.effects.find(name, text) || isHarmless(clean)) return;
    if (![...this.unmodelled].some((listed) => fold(listed) === fold(text))) this.unmodelled.add(text);
  }
}
