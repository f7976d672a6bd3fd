import type { Position, TableFields, Terrain } from "../../rules/table.js";

/** The table for a game that is set up for the user. It is the same from either long edge. */

type Table = TableFields["table"];

/** On a table of 72" by 48". Each has a twin across the centre. */
const RUINS = [
  [22, 3, 10, 8],
  [48, 3, 9, 8],
  [7, 20, 10, 8],
  [25, 16, 6, 5],
];
export const RUINS_COVER = "4+";
const MARKERS = [
  [27, 8],
  [12, 24],
];

const scaled = (inches: number, size: number, standard: number): number =>
  Number(((inches * size) / standard).toFixed(2));

export function standardTerrain({ width, depth }: Table): Terrain[] {
  return RUINS.flatMap(([x, y, w, d]) => [
    [x, y, w, d],
    [72 - x - w, 48 - y - d, w, d],
  ]).map(([x, y, w, d]) => ({
    type: "difficult",
    rect: [scaled(x, width, 72), scaled(y, depth, 48), scaled(w, width, 72), scaled(d, depth, 48)],
  }));
}

export function standardObjectives({ width, depth }: Table): Position[] {
  const twins = MARKERS.flatMap(([x, y]) => [
    [x, y],
    [72 - x, 48 - y],
  ]);
  return [[36, 24], ...twins].map(([x, y]) => [scaled(x, width, 72), scaled(y, depth, 48)]);
}

/** The depth of a deployment zone. */
export const zoneOf = ({ depth }: Table): number => Math.max(depth / 4, depth / 2 - 12);
