import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.js";
import { readings } from "./army/reading.js";
import { reviewing } from "./army/reviewing.js";
import { followGestures } from "./gestures.js";
import { odds, report } from "./run/odds.js";
import { previewPool, reader } from "./run/pool.js";
import { followFiles, importedSources } from "./state/imports.js";
import { followPins } from "./state/pins.js";
import { reading } from "./state/reading.js";
import { followLink } from "./state/sharing.js";
import { page } from "./state/view.js";

reader.warm();
previewPool.warm();
followLink();
addEventListener("hashchange", followLink);

followGestures();
for (const work of [reading, importedSources]) work.follow();
// Only the page that is on show has any dice rolled for it.
effect(() => {
  const works = page.value === "army" ? [readings.list, readings.enemy, reviewing] : [odds, report];
  const ends = untracked(() => works.map((work) => work.follow()));
  return () => {
    for (const end of ends) end();
  };
});
followPins();
followFiles();
render(<App />, document.getElementById("app") as HTMLElement);
