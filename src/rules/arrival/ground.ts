import { Disc, OutsideBox, RoundedBox, type Zone } from "../../geometry/zones.js";
import { basesOf, type PlacedModel, type TableFields, type Terrain } from "../table.js";
import { HAIR } from "./formation.js";

/** The layers of a survey of the table, as bits. */
export const BLOCKED = 1;
export const DIFFICULT = 2;
export const IN_REACH = 4;

export const ENEMY_GAP = 1;

/** Where the centre of a base of this radius overlaps terrain. Touching is not overlapping. */
export function overlapping(terrain: readonly Terrain[], type: Terrain["type"], radius: number): Zone[] {
  return terrain
    .filter((piece) => piece.type === type)
    .map((piece) => {
      if ("circle" in piece) return new Disc(piece.circle[0], piece.circle[1], piece.circle[2] + radius - HAIR);
      const [left, low, width, depth] = piece.rect;
      return new RoundedBox({ left, right: left + width, low, high: low + depth }, radius - HAIR);
    });
}

/** Where it is at most `inches` from a placed model, edge to edge. */
export function within(inches: number, models: readonly PlacedModel[], radius: number): Zone[] {
  return models.flatMap(basesOf).map((base) => new Disc(base.x, base.y, base.radius + radius + inches + HAIR));
}

/** Where it overlaps a placed model. */
export function onTopOf(models: readonly PlacedModel[], radius: number): Zone[] {
  return within(-2 * HAIR, models, radius);
}

/** Where a slot is not free. */
export function blocking({ table, terrain, enemies, friends }: TableFields, radius: number): Zone[] {
  const inset = radius - HAIR;
  return [
    new OutsideBox({ left: inset, right: table.width - inset, low: inset, high: table.depth - inset }),
    ...overlapping(terrain, "impassable", radius),
    ...onTopOf(friends, radius),
    ...within(ENEMY_GAP, enemies, radius),
  ];
}
