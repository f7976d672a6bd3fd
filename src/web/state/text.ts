import { batch, computed, signal } from "@preact/signals";
import { InputError, type Path } from "../../input/problem.js";
import { KINDS } from "../../kinds/kinds.js";
import { parseDraft } from "../../scenario/parse.js";
import { cargo } from "../cargo.js";
import type { Data } from "./data.js";
import { edited } from "./edit.js";
import { saved } from "./saved.js";

const MOST_UNDONE = 40;
/** Characters. A browser stores only a few million, and the scenario itself comes first. */
const ROOM_TO_UNDO = 500_000;
/** Changes to one thing with less than this between them are undone together. */
const PAUSE_MS = 1_000;

/** The scenario, as YAML. Everything else on the page follows from it. */
export const text = saved("text", cargo.examples[0]);
export const past = saved<string[]>("past", []);
export const future = signal<string[]>([]);
/** Where each kind's scenario was left. */
const shelved = saved<Record<string, string>>("shelved", {});

/** Absent while the text cannot be read. */
export const draft = computed((): Data | undefined => {
  try {
    return parseDraft(text.value).data;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
});

function recent(texts: string[]): string[] {
  const fits = texts.length <= MOST_UNDONE && texts.reduce((total, { length }) => total + length, 0) <= ROOM_TO_UNDO;
  return fits || texts.length === 1 ? texts : recent(texts.slice(1));
}

let last: { what?: string; at: number } = { at: 0 };

export function setText(next: string, what?: string): void {
  if (next === text.value) return;
  const continues = what !== undefined && what === last.what && performance.now() - last.at < PAUSE_MS;
  last = { what, at: performance.now() };
  batch(() => {
    if (!continues) past.value = recent([...past.value, text.value]);
    future.value = [];
    text.value = next;
  });
}

function step(from: typeof past, to: typeof past): void {
  last = { at: 0 };
  batch(() => {
    to.value = [...to.value, text.value];
    text.value = from.value.at(-1) as string;
    from.value = from.value.slice(0, -1);
  });
}

export const undo = (): void => step(past, future);
export const redo = (): void => step(future, past);

/** Opens another scenario. The one that it replaces is there again when its kind is chosen. */
export function openText(next: string): void {
  if (draft.value) shelved.value = { ...shelved.value, [draft.value.kind as string]: text.value };
  setText(next);
}

export function openKind(kind: string): void {
  openText(shelved.value[kind] ?? KINDS.find((schema) => schema.kind === kind)?.starter);
}

export type Change = [path: Path, value: unknown];

/** An example's title and description are about the example, so they go when it is changed. */
const RETITLED: Change[] = [
  [["name"], undefined],
  [["description"], undefined],
];

/** Sets fields of the scenario. If a value cannot be read, nothing changes, and this says why. */
export function change(...changes: Change[]): string | undefined {
  const isExample = [...cargo.examples, ...KINDS.map(({ starter }) => starter)].includes(text.value);
  const all = isExample ? [...RETITLED, ...changes] : changes;
  try {
    setText(
      all.reduce((before, [path, value]) => edited(before, path, value), text.value),
      changes[0][0].join("."),
    );
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}
