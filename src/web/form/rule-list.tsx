import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Path } from "../../input/problem.js";
import { capitalised } from "../../report/text.js";
import { SPECIAL_RULES } from "../../rules/special/catalogue.js";
import { valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Remove } from "../widgets/inputs.js";

/** The rules of a unit or a placed model. Those that it `had` anyway can be taken away, and given back. */
export function RuleList({ path, had = [] }: { path: Path; had?: string[] }): VNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const listAt = (key: string): string[] => (valueAt(draft.value, [...path, key]) ?? []) as string[];
  const write = (key: string, rules: string[]): string | undefined =>
    change([[...path, key], rules.length > 0 ? rules : undefined]);
  const [added, without] = [listAt("rules"), listAt("without")];
  const drop = (key: string, rule: string): void =>
    void write(
      key,
      listAt(key).filter((each) => each !== rule),
    );
  const add = (event: Event): void => {
    event.preventDefault();
    const refusal = typed.trim() ? write("rules", [...added, typed]) : undefined;
    setProblem(refusal);
    if (!refusal) setTyped("");
  };
  return (
    <>
      <ul class="chips">
        {[...new Set([...had, ...added])]
          .filter((rule) => !without.includes(rule))
          .map((rule) => (
            <li key={rule} class={added.includes(rule) ? "changed" : undefined}>
              {rule}
              <Remove
                what={rule}
                onClick={() => (added.includes(rule) ? drop("rules", rule) : write("without", [...without, rule]))}
              />
            </li>
          ))}
        {without.map((rule) => (
          <li key={rule} class="changed">
            <s>{rule}</s>
            <button type="button" class="remove" aria-label={`Restore ${rule}`} onClick={() => drop("without", rule)}>
              +
            </button>
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={add}>
        <input
          list={id}
          aria-label="A rule to add"
          placeholder="Add a rule"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <datalist id={id}>
          {SPECIAL_RULES.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <button type="submit">Add</button>
      </form>
      {problem && (
        <p class="note bad" role="alert">
          {capitalised(problem)}
        </p>
      )}
    </>
  );
}
