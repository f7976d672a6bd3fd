import { batch } from "@preact/signals";
import type { Scenario } from "../../kinds/scenario.js";
import { assets } from "../assets.js";
import type { Data } from "./data.js";
import { isExample, retitled } from "./examples.js";
import { saved } from "./saved.js";

const MOST_KEPT = 40;
/** Characters. A browser stores only a few million, and the scenario itself comes first. */
const ROOM = 500_000;
/** Changes to one thing with less than this between them are undone together. */
const PAUSE_MS = 1_000;

export interface Pin {
  id: number;
  name: string;
  title: string;
  answer: string;
  /** How many the answer rests on. */
  trials: number;
  text: string;
  data: Data;
  /** Resolved, so that it outlasts the files that it was built from. */
  scenario: Scenario;
}

/** What Undo or Redo goes back to. */
interface Step {
  text: string;
  /** Tells apart the scenarios that this tab has opened. */
  opened: number;
  /** The pin that was removed in this step. */
  pin?: Pin;
}

/** The scenario, as YAML. Everything else on the page follows from it. */
export const text = saved("text", assets.examples[0], { lasts: (each) => !isExample(each) });
export const pins = saved<Pin[]>("pins", [], { scope: "shared" });
export const past = saved<Step[]>("undo", [], { scope: "session" });
export const future = saved<Step[]>("redo", [], { scope: "session" });
/** The last text of each scenario that any tab has worked on, oldest first. A tab writes only under its own keys. */
export const recent = saved<Record<string, string>>("shelved", {}, { scope: "shared" });

const opened = saved("opened", 0, { scope: "session" });
/** New on every load, since a duplicated tab starts with a copy of its original's storage. */
const PAGE = crypto.getRandomValues(new Uint32Array(1))[0];
let last: { what?: string; at: number } = { at: 0 };

/** As many of the last items as there is room for. */
export function trimmed<Item>(items: Item[]): Item[] {
  const fits = items.length <= MOST_KEPT && JSON.stringify(items).length <= ROOM;
  return fits || items.length <= 1 ? items : trimmed(items.slice(1));
}

const present = (pin?: Pin): Step => ({ text: text.value, opened: opened.value, pin });

function show(step: Step): void {
  const key = `${PAGE}/${step.opened}`;
  const others = Object.entries(recent.value).filter(([each]) => each !== key);
  recent.value = Object.fromEntries(isExample(step.text) ? others : trimmed([...others, [key, step.text]]));
  opened.value = step.opened;
  text.value = step.text;
}

function remember(pin?: Pin): void {
  past.value = trimmed([...past.value, present(pin)]);
  future.value = [];
}

/** Changes the scenario. Quick changes with the same `what` are undone together. */
export function setText(next: string, what?: string): void {
  if (next === text.value) return;
  const continues = what !== undefined && what === last.what && performance.now() - last.at < PAUSE_MS;
  last = { what, at: performance.now() };
  batch(() => {
    if (!continues) remember();
    show({ text: retitled(next), opened: opened.value });
  });
}

/** Puts another scenario in this one's place, which stays among the recent ones. */
export function replaceText(next: string): void {
  if (next === text.value) return;
  last = { at: 0 };
  batch(() => {
    remember();
    show({ text: next, opened: Date.now() + performance.now() });
  });
}

export const freePinId = (): number => Math.max(0, ...pins.value.map(({ id }) => id)) + 1;

const without = (pin: Pin): Pin[] => pins.value.filter((each) => each.id !== pin.id || each.text !== pin.text);

export function removePin(pin: Pin): void {
  last = { at: 0 };
  batch(() => {
    remember(pin);
    pins.value = without(pin);
  });
}

function restored(pin: Pin): Pin {
  // Another tab may have given its number to a new pin.
  const back = pins.value.some(({ id }) => id === pin.id) ? { ...pin, id: freePinId() } : pin;
  pins.value = [...pins.value, back].sort((a, b) => a.id - b.id);
  return back;
}

function go(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (!step) return;
  last = { at: 0 };
  batch(() => {
    if (step.pin && from === future) pins.value = without(step.pin);
    to.value = [...to.value, present(step.pin && from === past ? restored(step.pin) : step.pin)];
    from.value = from.value.slice(0, -1);
    show(step);
  });
}

export const undo = (): void => go(past, future);
export const redo = (): void => go(future, past);
