import { effect, type Signal, signal } from "@preact/signals";
import { notify } from "./notice.js";

export function cannotSave(): void {
  notify("This browser is not saving your work, so a reload will lose it. Download the scenario to keep it.", true);
}

/** A browser may forbid storage, or run out of it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    cannotSave();
    return undefined;
  }
}

/** A value that outlasts a reload. Each tab keeps its own, and a new tab starts from the latest, unless it is `shared`. */
export function saved<Value>(name: string, initial: Value, { shared = false } = {}): Signal<Value> {
  const key = `warpodds.${name}`;
  const stores = (): Storage[] => (shared ? [localStorage] : [sessionStorage, localStorage]);
  const stored = (): Value =>
    attempt(() => JSON.parse(stores().flatMap((store) => store.getItem(key) ?? [])[0] ?? "null")) ?? initial;
  const value = signal(stored());
  effect(() => {
    const text = JSON.stringify(value.value);
    attempt(() => {
      for (const store of stores()) store.setItem(key, text);
    });
  });
  addEventListener("storage", (event) => {
    if (shared && event.key === key) value.value = stored();
  });
  return value;
}
