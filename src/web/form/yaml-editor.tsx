import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Position } from "../../input/input-path.js";
import type { Problem } from "../../input/problem.js";
import { paint } from "../../report/style.js";
import { setText, text } from "../state/history.js";
import { reading } from "../state/reading.js";
import { wantedPosition } from "../state/view.js";
import { Problems } from "./problems.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: paint("accent") },
  { tag: tags.comment, color: paint("muted") },
]);

/** From a position to the end of its line. */
function rangeAt(document: Text, { line = 1, column = 1 }: Position): { from: number; to: number } {
  const { from, to } = document.line(Math.min(line, document.lines));
  return { from: Math.min(to, from + column - 1), to };
}

/** The smallest one change that gives a text, so that the cursor stays where it is. */
function changeTo(next: string, now: string): { from: number; to: number; insert: string } {
  const most = Math.min(next.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && next[start] === now[start]) start++;
  while (start + end < most && next.at(-1 - end) === now.at(-1 - end)) end++;
  return { from: start, to: now.length - end, insert: next.slice(start, next.length - end) };
}

function mount(parent: HTMLElement): () => void {
  let typed = text.value;
  const view = new EditorView({
    parent,
    doc: typed,
    extensions: [
      [lineNumbers(), lintGutter(), keymap.of(defaultKeymap)],
      [yaml(), syntaxHighlighting(COLOURS)],
      EditorView.contentAttributes.of({ "aria-label": "Scenario as YAML", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.eq(state.toText(typed))) return;
        typed = state.doc.toString();
        setText(typed, "typing");
      }),
    ],
  });
  const stops = [
    effect(() => {
      if (text.value === typed) return;
      typed = text.value;
      view.dispatch({ changes: changeTo(typed, view.state.doc.toString()) });
    }),
    effect(() => {
      const read = reading.latest.value;
      if (read?.text !== text.value) return;
      const marks = (problems: readonly Problem[], severity: Diagnostic["severity"]): Diagnostic[] =>
        problems
          .filter(({ line, file }) => line !== undefined && file === undefined)
          .map((problem) => ({ ...rangeAt(view.state.doc, problem), severity, message: problem.message }));
      view.dispatch(setDiagnostics(view.state, [...marks(read.errors, "error"), ...marks(read.warnings, "warning")]));
    }),
    effect(() => {
      if (!wantedPosition.value) return;
      view.dispatch({
        selection: { anchor: rangeAt(view.state.doc, wantedPosition.value).from },
        scrollIntoView: true,
      });
      // A narrow screen shows the editor only after this render.
      setTimeout(() => view.focus());
      wantedPosition.value = undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

export function YamlEditor(): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mount(parent.current as HTMLElement), []);
  return (
    <>
      <div ref={parent} />
      <Problems />
      <p class="note">
        This is the file that <code>warpodds run</code> takes. The form keeps your comments.
      </p>
    </>
  );
}
