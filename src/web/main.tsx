import { render } from "preact";
import { App } from "./app.js";
import { followGestures } from "./gestures.js";
import { odds, report } from "./run/odds.js";
import { previewPool, reader } from "./run/pool.js";
import { followFiles, importedSources } from "./state/imports.js";
import { followPins } from "./state/pins.js";
import { reading } from "./state/reading.js";
import { followLink } from "./state/sharing.js";

reader.warm();
previewPool.warm();
followLink();
addEventListener("hashchange", followLink);

followGestures();
for (const work of [reading, importedSources, odds, report]) work.follow();
followPins();
followFiles();
render(<App />, document.getElementById("app") as HTMLElement);
