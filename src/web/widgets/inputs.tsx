import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { capitalised } from "../../report/text.js";
import { text as scenarioText, setText } from "../state/history.js";

interface EntryProps {
  label: string;
  /** For a screen reader, where the label alone would not tell it from others. */
  name?: string;
  value: unknown;
  placeholder?: unknown;
  hint?: string;
  numeric?: boolean;
  /** Adds buttons, and arrow keys, that step a number within these bounds. */
  steps?: [least: number, most: number];
  class?: string;
  /** Takes the text, or `undefined` for none, and says what is wrong with it, if anything. */
  onChange(text: string | undefined): string | undefined;
}

/** A labelled text box. What is being typed stays as it is typed, even while it is not yet a value. */
export function Entry(props: EntryProps): VNode {
  const { label, name = label, value, placeholder, hint, numeric, steps, onChange } = props;
  const id = useId();
  const [typed, setTyping] = useState<{ text: string; problem?: string; before: string; after: string }>();
  // A drag or Undo can change the scenario while the box has the focus, and then what was typed is out of date.
  const typing = typed?.after === scenarioText.value ? typed : undefined;
  const type = (text: string): void => {
    const before = typing?.before ?? scenarioText.value;
    const problem = onChange(text.trim() || undefined);
    // Or a refused 11 would leave the 1 that was typed on the way.
    if (problem) setText(before);
    setTyping({ text, problem, before, after: scenarioText.value });
  };
  const stepped = (by: number): number => Number((Number(value ?? placeholder ?? 0) + by).toFixed(6));
  const canStep = (by: number): boolean => !!steps && (by < 0 ? stepped(by) >= steps[0] : stepped(by) <= steps[1]);
  const step = (by: number): void => {
    setTyping(undefined);
    if (canStep(by)) onChange(String(stepped(by)));
  };
  const button = (by: number, sign: string, word: string): VNode | undefined =>
    steps && (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${word}: ${name}`}
        disabled={!canStep(by)}
        onClick={() => step(by)}
      >
        {sign}
      </button>
    );
  return (
    <div class={`field ${props.class ?? ""}`} title={hint}>
      <label for={id}>{label}</label>
      <div class={steps ? "stepper" : undefined}>
        {button(-1, "−", "Less")}
        <input
          id={id}
          type="text"
          aria-label={name === label ? undefined : name}
          inputMode={numeric ? "decimal" : "text"}
          autocomplete="off"
          spellcheck={false}
          value={typing?.text ?? String(value ?? "")}
          placeholder={String(placeholder ?? "")}
          aria-invalid={typing?.problem !== undefined}
          aria-describedby={typing?.problem && `${id}-problem`}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyping(undefined)}
          onKeyDown={(event) => {
            if (!steps || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
            event.preventDefault();
            step(event.key === "ArrowUp" ? 1 : -1);
          }}
        />
        {button(1, "+", "More")}
      </div>
      {typing?.problem && (
        <p class="refusal" id={`${id}-problem`} role="alert">
          {capitalised(typing.problem)}
        </p>
      )}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  hint?: string;
  class?: string;
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, hint, onChange, ...props }: SelectProps<Value>): VNode {
  const id = useId();
  const chosen = options.findIndex(([each]) => each === value);
  return (
    <div class={`field ${props.class ?? ""}`} title={hint}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(chosen)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text], index) => (
          <option key={String(each)} value={String(index)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  hint?: string;
  /** For one of several alternatives, the name of their group. */
  among?: string;
  children: ComponentChildren;
  onChange(checked: boolean): void;
}

export function Check({ checked, hint, among, children, onChange }: CheckProps): VNode {
  return (
    <label class="check" title={hint}>
      <input
        type={among ? "radio" : "checkbox"}
        name={among}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Remove({ what, onClick }: { what: string; onClick(): void }): VNode {
  return (
    <button type="button" class="remove" aria-label={`Remove ${what}`} title={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}
