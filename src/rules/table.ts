import type { Base } from "./unit.js";

/** Inches from a corner of the table, x along its width. */
export type Position = [x: number, y: number];

export type Terrain = { type: "impassable" | "difficult" } & (
  | { rect: [x: number, y: number, width: number, depth: number] }
  | { circle: [x: number, y: number, radius: number] }
);

/** One model, or with `to` and `models` a line of them. */
export interface PlacedModel {
  at: Position;
  to?: Position;
  models?: number;
  base: Base;
  rules: string[];
}

export interface TableFields {
  table: { width: number; depth: number };
  terrain: Terrain[];
  enemies: PlacedModel[];
  friends: PlacedModel[];
}

const MM_TO_THE_INCH = 25.4;

export function radiusOf(base: Base): number {
  return Number.parseFloat(base) / MM_TO_THE_INCH / 2;
}

/** The bases of a placed model or line, evenly spaced from `at` to `to`. */
export function basesOf({ at, to = at, models = 1, base }: PlacedModel): { x: number; y: number; radius: number }[] {
  return Array.from({ length: models }, (_, index) => {
    const along = models === 1 ? 0 : index / (models - 1);
    return { x: at[0] + (to[0] - at[0]) * along, y: at[1] + (to[1] - at[1]) * along, radius: radiusOf(base) };
  });
}
