import { computed } from "@preact/signals";
import type { MapScenario } from "../../map/table-map.js";
import { scholar } from "../run/pool.js";
import { lull, useWork, type Work } from "../run/work.js";
import { scenario } from "../state/reading.js";
import type { Heat } from "../worker/map.js";

/** The scenario without the point that the map varies, so that dragging that point keeps the map. */
const plan = computed(() => {
  const now = scenario.value;
  if (now?.kind === "deep-strike") return JSON.stringify({ ...now, aim: undefined });
  return now?.kind === "summoning" ? JSON.stringify({ ...now, host: { ...now.host, at: undefined } }) : undefined;
});

export interface Layer extends Omit<Heat["layers"][number], "card"> {
  /** Markup: a path for each shade, in grid steps with +y up, and the key to the shades. */
  cells: string;
  scale: string;
}

export type DrawnHeat = Omit<Heat, "layers"> & { kind: string; layers: Layer[] };

function layerOf({ card, ...layer }: Heat["layers"][number]): Layer {
  const drawing = new DOMParser().parseFromString(card, "text/html");
  const cells = drawing.querySelector(".cells") as Element;
  for (const path of cells.children) path.removeAttribute("aria-label");
  return { ...layer, cells: cells.innerHTML, scale: (drawing.querySelector(".scale") as Element).outerHTML };
}

export function useHeat(): Work<DrawnHeat> {
  return useWork<DrawnHeat>(async (signal, give) => {
    if (!plan.value) return;
    const planned: MapScenario = JSON.parse(plan.value);
    await lull();
    const heat = await scholar.run(signal, "heatOf", planned);
    give({ ...heat, kind: planned.kind, layers: heat.layers.map(layerOf) });
  });
}
