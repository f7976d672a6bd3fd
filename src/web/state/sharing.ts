import { armyHalf, openList, setupIn } from "../army/setup.js";
import { ARMY, fragmentOf, SCENARIO, textIn } from "./link.js";
import { notify } from "./notice.js";
import { draft, openText } from "./text.js";
import { page } from "./view.js";

export const linkTo = (text: string, prefix?: string): string => location.href.split("#")[0] + fragmentOf(text, prefix);

/** Opens the scenario or the list in the address. It then leaves the address, or a reload would undo later edits. */
export function followLink(): void {
  const isArmy = location.hash.startsWith(ARMY);
  if (!isArmy && !location.hash.startsWith(SCENARIO)) return;
  const carried = textIn(location.hash);
  const setup = isArmy ? setupIn(carried ?? "") : undefined;
  page.value = isArmy ? "army" : "fight";
  if (setup) {
    openList(setup);
    armyHalf.value = "answer";
  } else if (carried === undefined || isArmy) {
    const what = isArmy ? "list" : "scenario";
    notify(`This link is damaged or cut short, so its ${what} is not the one shown. Ask for the whole link.`, true);
  } else openText(carried);
  history.replaceState(null, "", location.href.split("#")[0]);
}

export function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file name without its ending, from a title that has any words. */
export function stemOf(title: unknown = ""): string | undefined {
  const words = String(title)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60);
}

/** That of the scenario's name, or else its kind. */
export const fileStem = (): string => stemOf(draft.value?.name) ?? String(draft.value?.kind ?? "scenario");
