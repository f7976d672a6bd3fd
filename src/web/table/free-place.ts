import type { Position } from "../../rules/table.js";
import type { Data } from "../state/data.js";
import { unitAt } from "../state/reading.js";
import { draft } from "../state/text.js";
import { boundsOf, piecesOf, tableOf } from "./pieces.js";

/** Inches from a unit's centre that hold thirty models or so. */
const ROOM = 5;

/** A place for a side's next unit: as near the middle of its own long edge as leaves room around it. */
export function freePlace(side: string): Position {
  const data = draft.value as Data;
  const { width, depth } = tableOf(data);
  const taken = piecesOf(data, unitAt)
    .filter(({ sort }) => sort !== "difficult")
    .map(boundsOf);
  const room = ([x, y]: Position): number =>
    Math.min(ROOM, ...taken.map((box) => Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.depth)));
  const places = [0.15, 0.35].flatMap((back) =>
    [0.5, 0.64, 0.36, 0.78, 0.22, 0.92, 0.08].map(
      (across): Position => [Math.round(width * across), Math.round(depth * (side === "attacker" ? back : 1 - back))],
    ),
  );
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}
