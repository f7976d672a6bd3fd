import { sumBy } from "../../stats/sum.js";
import { cached } from "../cached.js";
import type { Rule } from "../special/rule.js";
import type { Timing } from "./timings.js";

/** The conditions that a unit is under. A battle makes each such set once, so that a board holds only its `id`. */
export class Conditions {
  /** 0 for the empty set. */
  readonly id: number;
  readonly fearPenalty: number;
  /** Some of them end at a set moment. */
  private readonly end: boolean;
  private readonly toggled = new Map<Rule, Conditions>();
  private readonly outlasting = new Map<Timing, Conditions>();

  /** With no arguments, this is the empty set of a new battle. `all` holds that battle's sets by their ids. */
  constructor(
    readonly rules: readonly Rule[] = [],
    readonly all: Conditions[] = [],
    private readonly byNames = new Map<string, Conditions>(),
  ) {
    this.fearPenalty = sumBy(rules, ({ special }) => special.fearPenalty ?? 0);
    this.end = rules.some(({ special }) => special.until);
    this.id = all.push(this) - 1;
    byNames.set(namesOf(rules), this);
  }

  with(condition: Rule): Conditions {
    return this.rules.includes(condition) ? this : this.toggle(condition);
  }

  without(condition: Rule): Conditions {
    return this.rules.includes(condition) ? this.toggle(condition) : this;
  }

  /** Those that do not end at this moment. */
  after(timing: Timing): Conditions {
    return this.end ? (this.outlasting.get(timing) ?? this.findAfter(timing)) : this;
  }

  private findAfter(timing: Timing): Conditions {
    return cached(this.outlasting, timing, () =>
      this.setOf(this.rules.filter(({ special }) => special.until !== timing)),
    );
  }

  private toggle(condition: Rule): Conditions {
    let toggled = this.toggled.get(condition);
    if (!toggled) {
      const others = this.rules.filter((rule) => rule !== condition);
      toggled = this.setOf(others.length < this.rules.length ? others : [...others, condition]);
      this.toggled.set(condition, toggled);
    }
    return toggled;
  }

  private setOf(rules: readonly Rule[]): Conditions {
    const sorted = rules.toSorted((a, b) => (a.text < b.text ? -1 : 1));
    return this.byNames.get(namesOf(sorted)) ?? new Conditions(sorted, this.all, this.byNames);
  }
}

const namesOf = (rules: readonly Rule[]): string => rules.map(({ text }) => text).join();
