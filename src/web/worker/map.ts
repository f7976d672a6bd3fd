import { mapOf } from "../../map/map-of.js";
import type { MapScenario } from "../../map/table-map.js";
import { drawn } from "../../report/charts/draw.js";
import { html } from "../../report/html.js";
import { Bands } from "../../report/map/bands.js";
import { cellsOf, scaleOf } from "../../report/map/heat.js";
import { SHADES } from "../../report/map/style.js";
import { bestLabel, figureOf } from "../../report/map/words.js";
import type { Position } from "../../rules/table.js";

interface HeatLayer {
  label: string;
  better: string;
  /** Markup: a path for each shade, in grid steps with +y up, and the key to the shades. */
  cells: string;
  scale: string;
  best: { label: string; at: Position; figure: string };
}

export interface Heat {
  kind: string;
  step: number;
  assumptions: string[];
  layers: HeatLayer[];
}

/** Each layer of the map, as the map's report draws it. */
export async function heatOf(scenario: MapScenario): Promise<Heat> {
  const { step, assumptions, layers } = mapOf(scenario);
  const drawings = layers.map(async (layer): Promise<HeatLayer> => {
    const { label, better, name, best } = layer;
    const bands = new Bands(layer, SHADES);
    return {
      label,
      better,
      cells: await drawn(html`${cellsOf(layer, bands)}`),
      scale: await drawn(scaleOf(layer, bands)),
      best: { label: bestLabel(layer), at: best.at, figure: figureOf(layer, best.values[name] ?? 0) },
    };
  });
  return { kind: scenario.kind, step, assumptions, layers: await Promise.all(drawings) };
}

export function ownPointOf(scenario: MapScenario): string {
  // The grid is not wanted here, so it is as coarse as leaves a host somewhere to stand.
  const { layers, given } = mapOf(scenario, { step: Math.min(scenario.table.width, scenario.table.depth) / 4 });
  if (!given) return "the host cannot stand there.";
  return `${layers.map((layer) => `${layer.label} ${figureOf(layer, given.values[layer.name] ?? 0)}`).join("; ")}.`;
}
