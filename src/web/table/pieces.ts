import type { Path } from "../../input/problem.js";
import type { Position } from "../../rules/table.js";
import { type Data, valueAt } from "../state/data.js";
import type { Change } from "../state/text.js";

/** The fields that are set on the table, and not on the form. */
export const TABLE_KEYS = ["table", "terrain", "enemies", "friends", "aim", "host", "toward"];

export type Sort =
  "impassable" | "difficult" | "enemy" | "friend" | "host" | "aim" | "toward" | "attacker" | "defender";

/** Something to take hold of. Most move a piece; the rest reshape it. */
export interface Handle {
  label: string;
  at: Position;
  movedTo(to: Position): Change[];
}

/** Something on the table. */
export interface Piece {
  sort: Sort;
  path: Path;
  value: Data;
  /** The first moves the whole piece. */
  handles: Handle[];
}

const point = (label: string, path: Path, at: Position): Handle => ({ label, at, movedTo: (to) => [[path, to]] });
const tidy = (inches: number): number => Number(inches.toFixed(2));
const SMALLEST = 0.5;

function terrainHandles(label: string, path: Path, { rect, circle }: { rect?: number[]; circle?: number[] }): Handle[] {
  const [x, y, ...size] = (rect ?? circle) as number[];
  const key = [...path, rect ? "rect" : "circle"];
  const sized = ([across, up]: Position): number[] => (rect ? [across - x, up - y] : [Math.hypot(across - x, up - y)]);
  return [
    { label, at: [x, y], movedTo: (to) => [[key, [...to, ...size]]] },
    {
      label: `Size of ${label.toLowerCase()}`,
      at: [x + size[0], y + (size[1] ?? 0)],
      movedTo: (to) => [[key, [x, y, ...sized(to).map((inches) => Math.max(SMALLEST, tidy(inches)))]]],
    },
  ];
}

function modelHandles(label: string, path: Path, { at, to }: { at: Position; to?: Position }): Handle[] {
  const start = point(label, [...path, "at"], at);
  if (!to) return [start];
  const end = point(`End of ${label.toLowerCase()}`, [...path, "to"], to);
  const movedTo = ([x, y]: Position): Change[] => [
    ...start.movedTo([x, y]),
    ...end.movedTo([tidy(to[0] + x - at[0]), tidy(to[1] + y - at[1])]),
  ];
  return [{ label, at, movedTo }, { ...start, label: `Start of ${label.toLowerCase()}` }, end];
}

/** Everything that a draft has placed, from the ground up. A piece that lacks its position is left out. */
export function piecesOf(data: Data): Piece[] {
  const pieces: Piece[] = [];
  const each = (key: string, add: (value: Data, path: Path, number: number) => void): void =>
    ((data[key] ?? []) as Data[]).forEach((value, index) => void add(value, [key, index], index + 1));
  const addModel = (sort: Sort, label: string, path: Path, value: Data): void => {
    if (value.at) pieces.push({ sort, path, value, handles: modelHandles(label, path, value as never) });
  };
  const addPoint = (sort: Sort, label: string, path: Path): void => {
    const at = valueAt(data, path) as Position | undefined;
    if (at) pieces.push({ sort, path, value: {}, handles: [point(label, path, at)] });
  };
  each("terrain", (value, path, number) => {
    const sort = value.type === "difficult" ? "difficult" : "impassable";
    pieces.push({ sort, path, value, handles: terrainHandles(`Terrain ${number}`, path, value) });
  });
  each("enemies", (value, path, number) => addModel("enemy", `Enemy ${number}`, path, value));
  each("friends", (value, path, number) => addModel("friend", `Friend ${number}`, path, value));
  for (const side of ["attacker", "defender"] as const) {
    each(side, (unit, path, number) => {
      const name = String(unit.name ?? unit.unit ?? `${side} ${number}`);
      addPoint(side, name, [...path, "at"]);
      addPoint("aim", `Aim of ${name}`, [...path, "arrive", "aim"]);
    });
  }
  addModel("host", "Host", ["host"], (data.host ?? {}) as Data);
  addPoint("toward", "Direction of the marker", ["toward"]);
  addPoint("aim", "Aim", ["aim"]);
  return pieces;
}

/** The fields that put a unit on the table. */
export function placeOf(unit: object): Data {
  const { at, arrive } = unit as Data;
  return { at, arrive };
}

const UNITS_APART = 8;

/** A place for a new unit, next to one that is on the table. */
export function placeBeside(unit: unknown): Data {
  const [x, y] = (valueAt(unit, ["at"]) ?? valueAt(unit, ["arrive", "aim"]) ?? []) as number[];
  return x === undefined ? {} : { at: [x + (x > 2 * UNITS_APART ? -UNITS_APART : UNITS_APART), y] };
}
