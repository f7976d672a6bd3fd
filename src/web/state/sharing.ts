import { fragmentOf, holdsScenario, textIn } from "./link.js";
import { notify } from "./notice.js";
import { draft, openText } from "./text.js";

export const linkTo = (text: string): string => location.href.split("#")[0] + fragmentOf(text);

/** Opens the scenario in the address. It then leaves the address, or a reload would undo later edits. */
export function followLink(): void {
  if (!holdsScenario(location.hash)) return;
  const carried = textIn(location.hash);
  if (carried === undefined) {
    notify("This link is damaged or cut short, so its scenario is not the one shown. Ask for the whole link.", true);
  } else openText(carried);
  history.replaceState(null, "", location.href.split("#")[0]);
}

export function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file name without its ending, from the scenario's name or else its kind. */
export function fileStem(): string {
  const words = String(draft.value?.name ?? "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? String(draft.value?.kind ?? "scenario");
}
