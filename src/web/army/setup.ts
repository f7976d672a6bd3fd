import { batch } from "@preact/signals";
import { plainText } from "../../list/text/markup.js";
import { trimmed } from "../state/history.js";
import { saved } from "../state/saved.js";

/** All that the Army page has been told. A link carries it. */
export interface Setup {
  list: string;
  /** A built-in army's name, `PASTED`, or nothing for all the built-in ones. */
  against: string;
  enemy: string;
  mission: string;
  /** As typed. Each is the review's default when it is empty. */
  games: string;
  seed: string;
  usesCatalogues: boolean;
}

/** The two lists of a setup. */
export type Side = "list" | "enemy";

export const PASTED = "pasted";

const BLANK: Setup = {
  list: "",
  against: "",
  enemy: "",
  mission: "objectives",
  games: "",
  seed: "",
  usesCatalogues: false,
};
/** Changes to one thing with less than this between them are undone together. */
const PAUSE_MS = 1_000;

export const setup = saved("army", BLANK, { lasts: ({ list }) => list.trim() !== "" });
export const earlier = saved<Setup[]>("armyUndo", [], { scope: "session" });
export const later = saved<Setup[]>("armyRedo", [], { scope: "session" });
/** The last text of each list that any tab has worked on, oldest first. A tab writes only under its own keys. */
export const recentLists = saved<Record<string, string>>("lists", {}, { scope: "shared" });
export const armyTab = saved<"List" | "Units" | "Opponent">("armyTab", "List", { scope: "session" });
export const armyHalf = saved<"scenario" | "answer">("armyHalf", "scenario", { scope: "session" });

const newKey = (): string => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
let key = newKey();
let last: { what?: string; at: number } = { at: 0 };

function show(next: Setup): void {
  const others = Object.entries(recentLists.value).filter(([each, text]) => each !== key && text !== next.list);
  // An emptied box, or a paste over all of it, is the start of another list.
  if (next.list.trim() === "") key = newKey();
  else if (next.list !== setup.value.list)
    recentLists.value = Object.fromEntries(trimmed([...others, [key, next.list]]));
  setup.value = next;
}

/** Changes the setup. Quick changes with the same `what` are undone together. */
export function changeSetup(changes: Partial<Setup>, what?: string): void {
  const next = { ...setup.value, ...changes };
  const continues = what !== undefined && what === last.what && performance.now() - last.at < PAUSE_MS;
  last = { what, at: performance.now() };
  batch(() => {
    if (!continues) [earlier.value, later.value] = [trimmed([...earlier.value, setup.value]), []];
    // A line of HTML can be mended only once it is a line of text.
    show({ ...next, list: plainText(next.list), enemy: plainText(next.enemy) });
  });
}

/** Puts another list in this one's place, which stays among the recent ones. */
export function openList(changes: Partial<Setup>): void {
  key = newKey();
  changeSetup(changes);
}

/** The setup in a link. Whatever is missing, or of the wrong type, is blank. */
export function setupIn(json: string): Setup | undefined {
  try {
    const given = JSON.parse(json);
    const pairs = Object.entries(BLANK).map(([name, blank]) => [
      name,
      typeof given[name] === typeof blank ? given[name] : blank,
    ]);
    return Object.fromEntries(pairs);
  } catch {
    return undefined;
  }
}

function go(from: typeof earlier, to: typeof earlier): void {
  const step = from.value.at(-1);
  if (!step) return;
  [last, key] = [{ at: 0 }, newKey()];
  batch(() => {
    [to.value, from.value] = [[...to.value, setup.value], from.value.slice(0, -1)];
    show(step);
  });
}

export const undoSetup = (): void => go(earlier, later);
export const redoSetup = (): void => go(later, earlier);
