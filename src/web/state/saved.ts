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

interface Keeping<Value> {
  /** `tab`: each tab keeps its own, and a new tab starts from the latest. `session`: a new tab starts afresh. */
  scope?: "tab" | "session" | "shared";
  /** Whether a value is worth a new tab's starting from. */
  lasts?(value: Value): boolean;
}

/** A value that outlasts a reload. Only a change reaches other tabs' storage, so that loading a page overwrites nothing. */
export function saved<Value>(
  name: string,
  initial: Value,
  { scope = "tab", lasts }: Keeping<Value> = {},
): Signal<Value> {
  const key = `warpodds.${name}`;
  const stored = (): Value =>
    attempt(() => {
      const own = scope === "shared" ? null : sessionStorage.getItem(key);
      return JSON.parse(own ?? (scope === "session" ? null : localStorage.getItem(key)) ?? "null");
    }) ?? initial;
  const value = signal(stored());
  let loaded: Value | undefined = value.peek();
  effect(() => {
    const now = value.value;
    const isChange = now !== loaded;
    if (isChange) loaded = undefined;
    attempt(() => {
      if (scope !== "shared") sessionStorage.setItem(key, JSON.stringify(now));
      if (isChange && scope !== "session" && (lasts?.(now) ?? true)) localStorage.setItem(key, JSON.stringify(now));
    });
  });
  addEventListener("storage", (event) => {
    if (scope !== "shared" || event.key !== key) return;
    loaded = stored();
    value.value = loaded;
  });
  return value;
}
