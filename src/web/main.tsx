import { render } from "preact";
import { App } from "./app.js";
import { odds, report } from "./run/odds.js";
import { reader, scout } from "./run/pool.js";
import { loadFiles, openFiles, shelves } from "./state/imports.js";
import { followPins } from "./state/pins.js";
import { reading } from "./state/reading.js";
import { followLink } from "./state/sharing.js";

reader.warm();
scout.warm();
followLink();
addEventListener("hashchange", followLink);

const carriesFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") === true;
for (const type of ["dragover", "dragleave", "drop"] as const) {
  const onDrag = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  // Captured, or the YAML editor would take a dropped file as text.
  addEventListener(type, onDrag, { capture: true });
}

for (const work of [reading, shelves, odds, report]) work.follow();
followPins();
loadFiles();
render(<App />, document.getElementById("app") as HTMLElement);
