import { computed } from "@preact/signals";
import { InputError, type Path } from "../../input/problem.js";
import { KINDS } from "../../kinds/kinds.js";
import { dataIn } from "./data.js";
import { edited } from "./edit.js";
import { recent, replaceText, setText, text } from "./history.js";
import { saved } from "./saved.js";

/** Where this tab left each kind's scenario. */
const left = saved<Record<string, string>>("left", {}, { scope: "session" });

/** Absent while the text cannot be read. */
export const draft = computed(() => dataIn(text.value));

/** The scenarios that have been worked on in any tab, newest first. */
export const recentTexts = (): string[] => [...new Set(Object.values(recent.value).reverse())];

/** Opens another scenario. The one that it replaces is there again when its kind is chosen. */
export function openText(next: string): void {
  if (draft.value) left.value = { ...left.value, [draft.value.kind as string]: text.value };
  replaceText(next);
}

export function openKind(kind: string): void {
  const worked = left.value[kind] ?? recentTexts().find((each) => dataIn(each)?.kind === kind);
  openText(worked ?? KINDS.find((each) => each.kind === kind)?.starter);
}

export type Change = [path: Path, value: unknown];

export const withChanges = (before: string, changes: Change[]): string =>
  changes.reduce((each, [path, value]) => edited(each, path, value), before);

/** Sets fields of the scenario. If a value cannot be read, nothing changes, and this says why. */
export function change(...changes: Change[]): string | undefined {
  try {
    const [[path, value]] = changes;
    // Each removal is a step of its own for Undo, however quickly the next follows.
    const what = value === undefined && typeof path.at(-1) === "number" ? undefined : path.join(".");
    setText(withChanges(text.value, changes), what);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}
