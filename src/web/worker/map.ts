import { mapOf } from "../../map/map-of.js";
import type { MapScenario } from "../../map/table-map.js";
import { drawn } from "../../report/charts/draw.js";
import { heatCard } from "../../report/map/heat.js";
import { bestLabel, figureOf } from "../../report/map/words.js";
import type { Position } from "../../rules/table.js";

export interface Heat {
  step: number;
  assumptions: string[];
  layers: { label: string; better: string; card: string; best: { label: string; at: Position; figure: string } }[];
}

/** Each layer of the map, as the map's report draws it. */
export async function heatOf(scenario: MapScenario): Promise<Heat> {
  const map = mapOf(scenario);
  const layers = map.layers.map(async (layer) => {
    const { label, better, name, best } = layer;
    const figure = figureOf(layer, best.values[name] ?? 0);
    return {
      label,
      better,
      card: await drawn(heatCard(map, layer)),
      best: { label: bestLabel(layer), at: best.at, figure },
    };
  });
  return { step: map.step, assumptions: map.assumptions, layers: await Promise.all(layers) };
}
