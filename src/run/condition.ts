import { fold, guessAt } from "../input/names.js";
import { InputError } from "../input/problem.js";
import type { Compiled, EventSource } from "../kinds/compiled.js";

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  ">=": (value, bound) => value >= bound,
  "<=": (value, bound) => value <= bound,
  "!=": (value, bound) => value !== bound,
  "==": (value, bound) => value === bound,
  "=": (value, bound) => value === bound,
  ">": (value, bound) => value > bound,
  "<": (value, bound) => value < bound,
};

/** Reads an event (`banished`), its opposite (`not banished`), or a bound on a metric (`rounds>=5`). */
export function readCondition(text: string, { events, metrics }: Pick<Compiled, "events" | "metrics">): EventSource {
  const negated = /^\s*(?:not\s+|!)(.*)$/is.exec(text);
  if (negated) {
    const { of, when } = readCondition(negated[1], { events, metrics });
    return { of, when: (value) => !when(value) };
  }
  const [typed, comparison, bound] = text.split(/([<>!=]=|[<>=])(.*)/s);
  const names = [...Object.keys(events), ...Object.keys(metrics)];
  const name = names.find((known) => fold(known) === fold(typed));
  if (!name) {
    throw new InputError(
      `"${typed.trim()}" is not a result of this kind.${guessAt(typed, names)} ` +
        `Its events are ${Object.keys(events).join(", ")}. Its metrics are ${Object.keys(metrics).join(", ")}`,
    );
  }
  if (name in events) {
    if (comparison) throw new InputError(`${name} is an event, with no value. Write "${name}" or "not ${name}"`);
    return events[name];
  }
  if (!comparison || !/^\s*-?\d+(\.\d+)?\s*$/.test(bound)) {
    throw new InputError(`${name} is a metric, so compare it with a number, in quotes: "${name}>=3"`);
  }
  const { of, scaled = (value: number) => value } = metrics[name];
  return { of, when: (value) => COMPARISONS[comparison](scaled(value), Number(bound)) };
}
