import { computed } from "@preact/signals";
import type { MapScenario } from "../../map/table-map.js";
import { reportPool, studyPool } from "../run/pool.js";
import { lull, useWork, type Work } from "../run/work.js";
import { scenario } from "../state/reading.js";
import type { Heat } from "../worker/map.js";

/** The scenario without the point that the map varies, so that dragging that point keeps the map. */
const plan = computed(() => {
  const now = scenario.value;
  if (now?.kind === "deep-strike") return JSON.stringify({ ...now, aim: undefined });
  return now?.kind === "summoning" ? JSON.stringify({ ...now, host: { ...now.host, at: undefined } }) : undefined;
});

export function useHeat(): Work<Heat> {
  return useWork<Heat>(async (signal, give) => {
    if (!plan.value) return;
    const planned: MapScenario = JSON.parse(plan.value);
    await lull();
    give(await studyPool.run(signal, "heatOf", planned));
  });
}

/** The map's figures at the scenario's own aim or host, as a sentence. */
export function useOwnPoint(): Work<string> {
  return useWork<string>(async (signal, give) => {
    const now = scenario.value;
    if (now?.kind === "deep-strike" || now?.kind === "summoning") give(await reportPool.run(signal, "ownPointOf", now));
  });
}
