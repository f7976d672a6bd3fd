import { computed } from "@preact/signals";
import type { Path } from "../../input/problem.js";
import type { Scenario } from "../../kinds/scenario.js";
import type { Unit } from "../../rules/unit.js";
import { reader } from "../run/pool.js";
import { Work } from "../run/work.js";
import type { Reading } from "../worker/reading.js";
import { text } from "./history.js";
import { files } from "./imports.js";
import { draft } from "./text.js";

/** The text as it was last read, with the library's and the imported units built. */
export const reading = new Work<Reading & { text: string }>(async (signal, give) => {
  const [typed, imported] = [text.value, files.value];
  if (imported) give({ ...(await reader.run(signal, "read", typed, imported)), text: typed });
});

const meaning = computed(() => JSON.stringify(reading.latest.value?.scenario ?? null));

/** It changes only when its meaning does, so that a new comment starts no new run. */
export const scenario = computed((): Scenario | undefined => JSON.parse(meaning.value) ?? undefined);

/** The scenario, for a form to look its units up in. It lags the draft by a moment, so it may be of another kind. */
export const resolved = computed(() => (scenario.value?.kind === draft.value?.kind ? scenario.value : undefined));

/** The unit at a path of the draft. It is known even while other parts of the scenario have errors. */
export function unitAt(path: Path): Unit | undefined {
  const read = reading.latest.value;
  return read?.kind === draft.value?.kind ? read?.units.get(path.join()) : undefined;
}
