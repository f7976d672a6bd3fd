import { signal } from "@preact/signals";

const SHOWN_MS = 5_000;

export const notice = signal<{ text: string; bad: boolean }>();

/** Says what has just happened. Bad news stays until it is dismissed. */
export function notify(text: string, bad = false): void {
  const shown = { text, bad };
  notice.value = shown;
  setTimeout(() => {
    if (!bad && notice.value === shown) notice.value = undefined;
  }, SHOWN_MS);
}
