import type { LayerHeading, MapLayer, MapPoint, TableMap } from "../../map/table-map.js";
import { ordinalOf } from "../../rules/editions.js";
import { average, exactly, grouped, plain } from "../numbers.js";
import { spot } from "../parts/arrival.js";
import { agreeing, howOften, subjectOf } from "../subject.js";
import type { Table } from "../table.js";
import { capitalised } from "../text.js";

export function figureOf({ measure }: Pick<LayerHeading, "measure">, value: number): string {
  return measure === "models" ? average(value, 2) : exactly(value);
}

export const topicOf = ({ kind }: TableMap): string => (kind === "summoning" ? "Summoning map" : "Deep Strike map");

/** What a point of the map is. */
export const nounOf = ({ kind }: TableMap): string => (kind === "summoning" ? "place for the host" : "aim");

export function titleOf({ kind, scenario }: TableMap): string {
  const { sized } = subjectOf(scenario.unit);
  return scenario.name || (kind === "summoning" ? `Where to summon ${sized}` : `Where to Deep Strike ${sized}`);
}

export function answerOf({ kind, scenario, best: { at, values } }: TableMap): string {
  const unit = subjectOf(scenario.unit);
  const { charged, canAssault, mishap = 0, modelsLost = 0 } = values;
  const reach = charged ?? canAssault;
  const risk =
    kind === "deep-strike"
      ? howOften(unit, "suffer a mishap", exactly(mishap))
      : `${agreeing(unit, "lose")} ${modelsLost === 0 ? "no models" : `${average(modelsLost, 2)} models on average`}`;
  const verb = kind === "deep-strike" ? "land safely and then charge" : "can assault at once";
  const deed = kind === "deep-strike" && !unit.plural ? "lands safely and then charges" : verb;
  const reaches = reach ? `${reach === 1 ? `always ${deed}` : `${deed} ${exactly(reach)} of the time`}, and ` : "";
  const where = kind === "deep-strike" ? `Aim at ${spot(at)}` : `Stand the host at ${spot(at)}`;
  return `${where}: ${unit.phrase} ${reaches}${risk}.${reach === 0 ? " No point brings an enemy within reach." : ""}`;
}

export function bestLabel({ name }: MapLayer): string {
  return { charged: "Best to charge", canAssault: "Best to assault", mishap: "Safest", modelsLost: "Safest" }[name];
}

export const givenLabel = ({ kind }: TableMap): string => (kind === "summoning" ? "Your host" : "Your aim");

/** Each layer's best point, and the scenario's own. */
export function pointsTable(map: TableMap): Table {
  const { layers, given } = map;
  const row = (label: string, { at, values }: MapPoint): string[] => [
    label,
    spot(at),
    ...layers.map((layer) => figureOf(layer, values[layer.name] ?? 0)),
  ];
  return {
    columns: [capitalised(nounOf(map)), "At", ...layers.map(({ label }) => label)],
    rows: [
      ...layers.map((layer) => row(bestLabel(layer), layer.best)),
      ...(given ? [row(givenLabel(map), given)] : []),
    ],
    left: [0, 1],
  };
}

export function methodOf({ x, y, step }: TableMap): string {
  return `Solved exactly at ${grouped(x.length * y.length)} points, ${plain(step)}" apart, so trials and seed play no part.`;
}

export const editionOf = ({ scenario: { edition } }: TableMap): string => `${ordinalOf(edition)} edition`;
