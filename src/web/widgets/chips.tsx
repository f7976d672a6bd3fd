import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { capitalised } from "../../report/text.js";

export interface Chip {
  text: string;
  changed?: boolean;
  /** It has been taken away, and its button gives it back. */
  struck?: boolean;
  /** Absent if it cannot be removed. */
  onClick?(): void;
}

interface ChipsProps {
  label: string;
  /** Of the text box, for a screen reader. */
  name: string;
  hint?: string;
  chips: Chip[];
  suggestions: readonly string[];
  /** Says what is wrong with the text, if anything. */
  onAdd(text: string): string | undefined;
}

/** A list of names, with a box that adds one. */
export function Chips({ label, name, hint, chips, suggestions, onAdd }: ChipsProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const add = (event: Event): void => {
    event.preventDefault();
    const refusal = typed.trim() ? onAdd(typed.trim()) : undefined;
    setProblem(refusal);
    if (!refusal) setTyped("");
  };
  return (
    <div class="field wide" title={hint}>
      <label for={`${id}-box`}>{label}</label>
      <ul class="chips">
        {chips.map(({ text, changed, struck, onClick }) => (
          <li key={text} class={changed ? "changed" : undefined}>
            {struck ? <s>{text}</s> : text}
            {onClick && (
              <button
                type="button"
                class="remove"
                aria-label={`${struck ? "Restore" : "Remove"} ${text}`}
                onClick={onClick}
              >
                {struck ? "+" : "×"}
              </button>
            )}
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={add}>
        <input
          id={`${id}-box`}
          list={id}
          placeholder="Type one to add"
          aria-label={name}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <datalist id={id}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <button type="submit">Add</button>
      </form>
      {problem && (
        <p class="note bad" role="alert">
          {capitalised(problem)}
        </p>
      )}
    </div>
  );
}
