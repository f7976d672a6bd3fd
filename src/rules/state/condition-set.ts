import type { Rule } from "../special/rule.js";

const byKey = new Map<string, Conditions>();
const byId: Conditions[] = [];

/** A set of conditions. Each set is made once, so that a board holds only its `id`. */
export class Conditions {
  readonly id = byId.length;
  private readonly toggled = new Map<Rule, Conditions>();
  private outlasting: Conditions | undefined = undefined;

  private constructor(readonly rules: readonly Rule[]) {}

  static of(rules: readonly Rule[]): Conditions {
    const sorted = rules.toSorted((a, b) => (a.text < b.text ? -1 : 1));
    const key = sorted.map(({ text }) => text).join();
    let conditions = byKey.get(key);
    if (!conditions) {
      conditions = new Conditions(sorted);
      byKey.set(key, conditions);
      byId.push(conditions);
    }
    return conditions;
  }

  static withId(id: number): Conditions {
    return byId[id];
  }

  with(condition: Rule): Conditions {
    return this.rules.includes(condition) ? this : this.toggle(condition);
  }

  without(condition: Rule): Conditions {
    return this.rules.includes(condition) ? this.toggle(condition) : this;
  }

  /** Those that outlast the phase. */
  lasting(): Conditions {
    this.outlasting ??= Conditions.of(this.rules.filter(({ special }) => !special.passing));
    return this.outlasting;
  }

  private toggle(condition: Rule): Conditions {
    let toggled = this.toggled.get(condition);
    if (!toggled) {
      const others = this.rules.filter((rule) => rule !== condition);
      toggled = Conditions.of(others.length < this.rules.length ? others : [...others, condition]);
      this.toggled.set(condition, toggled);
    }
    return toggled;
  }
}

export const NO_CONDITIONS = Conditions.of([]);
