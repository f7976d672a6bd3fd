import type { DeepStrikeScenario, SummoningScenario } from "../kinds/scenario.js";
import type { PlacedModel, Position } from "../rules/table.js";

type Optional<Fields, Key extends keyof Fields> = Omit<Fields, Key> & Partial<Pick<Fields, Key>>;

export type DeepStrikePlan = Optional<DeepStrikeScenario, "aim">;
export type SummoningPlan = Optional<Omit<SummoningScenario, "host">, "toward"> & { host: Optional<PlacedModel, "at"> };

/** An arrival whose place need not be chosen yet. */
export type MapScenario = DeepStrikePlan | SummoningPlan;

export interface MapOptions {
  /** Inches between points: 1, or more on a table too large for that. */
  step?: number;
  /** Called before each row of points. */
  onProgress?(progress: { done: number; total: number }): void;
}

export type LayerName = "charged" | "mishap" | "canAssault" | "modelsLost";

/** One point, with its value in every layer. */
export interface MapPoint {
  at: Position;
  values: Partial<Record<LayerName, number>>;
}

export interface LayerHeading {
  name: LayerName;
  label: string;
  /** A chance from 0 to 1, or a mean number of models. */
  measure: "chance" | "models";
  better: "higher" | "lower";
}

export interface MapLayer extends LayerHeading {
  /** `values[row][column]` is at `[x[column], y[row]]`. It is `null` where the host cannot stand. */
  values: (number | null)[][];
  /** Ties go to the better in the other layer, then to the nearer to the middle of the table. */
  best: MapPoint;
}

/** An arrival's exact odds from every point of a grid over the table. */
export interface TableMap {
  schemaVersion: 1;
  kind: MapScenario["kind"];
  scenario: MapScenario;
  step: number;
  x: number[];
  y: number[];
  /** Reaching the enemy comes first, if there is an enemy; then the risk. */
  layers: MapLayer[];
  /** The best of the first layer. */
  best: MapPoint;
  /** The scenario's own aim or host, if it has one. */
  given?: MapPoint;
  assumptions: string[];
  unmodelled: string[];
  warnings: string[];
}
