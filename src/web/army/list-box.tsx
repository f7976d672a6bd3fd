import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { RULES } from "../../list/text/findings.js";
import { capitalised } from "../../report/text.js";
import { counted } from "../../rules/words.js";
import type { ListLine } from "../../units/sources.js";
import type { ReadArmy } from "../worker/armies.js";
import { mend, readings } from "./reading.js";
import { changeSetup, openList, type Side, setup } from "./setup.js";

const HINT =
  "Paste a list from a chat, a forum or BattleScribe, or type one:\n\nLoC, ML3, 2 GR\n11 Pink Horrors\n2x3 Nurglings";
/** More doubts than these wait their turn. */
const MOST_DOUBTS = 8;

function Doubt({ side, found, onMended }: { side: Side; found: ListLine; onMended(): void }): VNode {
  const { line, text, doubts } = found;
  const [{ message, fixes }] = doubts;
  const put = (next: string): void => {
    // A line of a text that has changed since it was read may have moved.
    if (setup.value[side].split("\n")[line - 1] === text && next !== text) mend(side, line, next);
    onMended();
  };
  return (
    <form
      class="callout error doubt"
      aria-label={`Line ${line}`}
      onSubmit={(event) => {
        event.preventDefault();
        put((event.currentTarget.elements[0] as HTMLInputElement).value);
      }}
    >
      <p>
        <b>Line {line}:</b> {capitalised(message.replace(/, or leave (?:it|the line) out with.*/, ", or leave it out"))}
      </p>
      <div class="row">
        <input
          key={text}
          aria-label={`Text of line ${line}`}
          defaultValue={text}
          spellcheck={false}
          autocomplete="off"
        />
        <button type="submit">Mend</button>
      </div>
      <div class="buttons">
        {fixes.map((fix) => (
          <button key={fix.name} type="button" onClick={() => put(fix.text)}>
            {fix.name}
          </button>
        ))}
        <button type="button" class="link" onClick={() => put(`// ${text}`)}>
          Leave the line out
        </button>
      </div>
    </form>
  );
}

/** Its points, and whether it is legal. */
export function Verdict({ read: { army, legality } }: { read: ReadArmy }): VNode | null {
  if (!army) return null;
  const { points, units, faults = [] } = army;
  return (
    <div class={`callout ${faults.length > 0 ? "warning" : "legal"}`}>
      <p>
        <b>
          {counted(points, "point")}, in {counted(units.length, "unit")}.
        </b>{" "}
        {legality}
      </p>
      {faults.length > 0 && (
        <ul>
          {faults.map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** What was assumed or left out, and the points that differ. */
function Notes({ lines = [] }: { lines?: ListLine[] }): VNode | null {
  const notes = lines.flatMap(({ line, notes, doubts }) =>
    doubts.length > 0 ? [] : notes.map((message) => ({ line, message })),
  );
  if (notes.length === 0) return null;
  return (
    <ul class="callout warning notes">
      {notes.map(({ line, message }) => (
        <li key={`${line} ${message}`}>
          <b>Line {line}:</b> {message}
        </li>
      ))}
    </ul>
  );
}

function Understood({ lines }: { lines: ListLine[] }): VNode | null {
  const shown = lines.filter(({ meaning, doubts }) => doubts.length === 0 && meaning !== RULES);
  const others = lines.filter(({ meaning }) => meaning === RULES).length;
  if (shown.length === 0) return null;
  return (
    <>
      <h2>What was understood</h2>
      <ol class="understood">
        {shown.map(({ line, text, meaning, units }) => (
          <li key={line} value={line} class={units.length > 0 ? "" : "idle"}>
            <span>{meaning}</span> {text.trim() !== meaning && <small>{text.trim()}</small>}
          </li>
        ))}
      </ol>
      {others > 0 && <p class="note">Passed over as rules or characteristics: {counted(others, "line")}.</p>}
    </>
  );
}

/** A list's text, with its doubtful lines to mend and what was understood of the others. */
export function ListBox({ side, label }: { side: Side; label: string }): VNode {
  const id = useId();
  const status = useRef<HTMLDivElement>(null);
  const replacesAll = useRef(false);
  const { latest, failure } = readings[side];
  const read = latest.value;
  const doubtful = read?.lines.filter(({ doubts }) => doubts.length > 0) ?? [];
  const problem = failure.value ?? read?.problem;
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          rows={12}
          spellcheck={false}
          autocapitalize="off"
          placeholder={HINT}
          value={setup.value[side]}
          onPaste={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
            replacesAll.current = selectionEnd - selectionStart === value.length;
          }}
          onInput={({ currentTarget: { value } }) => {
            if (replacesAll.current) openList({ [side]: value });
            else changeSetup({ [side]: value }, side);
            replacesAll.current = false;
          }}
        />
      </div>
      <div role="status" tabIndex={-1} ref={status} class="list-status">
        {problem && <p class="callout error">{capitalised(problem)}</p>}
        {doubtful.length > 0 && <h2>{counted(doubtful.length, "line")} to mend</h2>}
        {read && <Verdict read={read} />}
      </div>
      {doubtful.slice(0, MOST_DOUBTS).map((found) => (
        <Doubt
          key={found.line}
          side={side}
          found={found}
          onMended={() => status.current?.focus({ preventScroll: true })}
        />
      ))}
      <Notes lines={read?.lines} />
      <Understood lines={read?.lines ?? []} />
    </>
  );
}
