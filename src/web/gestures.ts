import { openDropped } from "./army/files.js";
import { redoSetup, undoSetup } from "./army/setup.js";
import { redo, undo } from "./state/history.js";
import { page } from "./state/view.js";

/** Files can be dropped anywhere on the page. */
function followDrops(): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") openDropped([...event.dataTransfer.files]);
    };
    // Captured, or the YAML editor would take a dropped file as text.
    addEventListener(type, onDrag, { capture: true });
  }
}

/** A double click on a button counts once, since its first click may move something else under the pointer. */
function followDoubleClicks(): void {
  let countsOnce = false;
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    if (event.detail === 1) countsOnce = !!button && !button.matches(".stepper *, .repeats");
    if (event.detail < 2 || !countsOnce) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, { capture: true });
}

/** Ctrl+Z is the page's Undo, except in a text box that is no part of the scenario. */
function followUndoKeys(): void {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const target = event.target as Element;
    const isElsewhere = target.matches("dialog *, form input, .answer-half input:not(.table-card *)");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isElsewhere) return;
    event.preventDefault();
    const [back, forward] = page.value === "army" ? [undoSetup, redoSetup] : [undo, redo];
    (key === "y" || event.shiftKey ? forward : back)();
  });
}

export function followGestures(): void {
  followDrops();
  followDoubleClicks();
  followUndoKeys();
}
