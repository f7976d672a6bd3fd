import { LIMITS } from "../../input/limits.js";
import type { Path } from "../../input/problem.js";
import type { DeployedFields } from "../../kinds/engagement/deployed-form.js";
import { boundsOfDiscs } from "../../report/charts/captions.js";
import type { Box } from "../../report/charts/map.js";
import { slotsFor } from "../../rules/arrival/formation.js";
import { IconOfChaos } from "../../rules/special/daemons.js";
import { basesOf, type PlacedModel, type Position, radiusOf, type TableFields } from "../../rules/table.js";
import { countModels, DEFAULT_BASE, type Unit } from "../../rules/unit.js";
import { cleanForm, fieldsOf } from "../form/schema.js";
import type { Data } from "../state/data.js";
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
  /** Its fields, if the table is where they are set. */
  value: Data;
  bases?: ReturnType<typeof basesOf>;
  caption?: string;
  /** The first moves the whole piece. A line has one more at each end. */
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

export function tableOf(data: Data): TableFields["table"] {
  const { width, depth } = cleanForm(fieldsOf(data.kind).table).properties ?? {};
  return { width: width.default as number, depth: depth.default as number, ...(data.table as object) };
}

function placed(sort: Sort, label: string, path: Path, value: Data): Piece[] {
  const line = { base: DEFAULT_BASE, ...value } as PlacedModel;
  const caption = sort === "enemy" ? undefined : label;
  return line.at
    ? [{ sort, path, value, caption, bases: basesOf(line), handles: modelHandles(label, path, line) }]
    : [];
}

function marker(sort: Sort, label: string, path: Path, at: unknown): Piece[] {
  return at ? [{ sort, path, value: {}, caption: label, handles: [point(label, path, at as Position)] }] : [];
}

/** A unit of an engagement, where it starts or where it is aimed. */
function deployed(side: Sort, path: Path, fields: DeployedFields, unit: Unit | undefined): Piece[] {
  const { at, to, arrive } = fields;
  const name = fields.name ?? unit?.name ?? fields.unit ?? side;
  const [models, base] = [unit ? countModels(unit) : 1, unit?.base ?? DEFAULT_BASE];
  const radius = radiusOf(base);
  const rings = ([x, y]: Position): Piece["bases"] =>
    slotsFor(models, radius)
      .slice(0, models)
      .map((slot) => ({ x: x + slot.x, y: y + slot.y, radius }));
  const bases = at && (to ? basesOf({ at, to, models, base, rules: [] }) : rings(at));
  return [
    ...(at
      ? [
          {
            sort: side,
            path: [...path, "at"],
            value: {},
            caption: name,
            bases,
            handles: modelHandles(name, path, { at, to }),
          },
        ]
      : []),
    ...marker("aim", name, [...path, "arrive", "aim"], arrive?.aim),
    ...marker("toward", name, [...path, "arrive", "toward"], arrive?.toward),
  ];
}

/** Everything that a draft has placed, from the ground up. A piece that lacks its position is left out. */
export function piecesOf(data: Data, unitAt: (path: Path) => Unit | undefined): Piece[] {
  const each = (key: string, make: (value: Data, path: Path, number: number) => Piece[]): Piece[] =>
    ((data[key] ?? []) as Data[]).flatMap((value, index) => make(value, [key, index], index + 1));
  const lines = [data.enemies ?? [], data.friends ?? []].flat() as PlacedModel[];
  // Far more than the limit would take minutes to draw.
  if (lines.reduce((total, { models = 1 }) => total + models, 0) > 2 * LIMITS.placedModels) return [];
  return [
    ...each("terrain", (value, path, number) => [
      {
        sort: (value.type ?? "impassable") as Sort,
        path,
        value,
        handles: terrainHandles(`Terrain ${number}`, path, value),
      },
    ]),
    ...each("enemies", (value, path, number) => placed("enemy", `Enemy ${number}`, path, value)),
    ...each("friends", (value, path, number) =>
      placed(
        "friend",
        `${(value.rules as string[] | undefined)?.includes(IconOfChaos.name) ? "Icon" : "Friend"} ${number}`,
        path,
        value,
      ),
    ),
    ...(["defender", "attacker"] as const).flatMap((side) =>
      each(side, (value, path) => deployed(side, path, value, unitAt(path))),
    ),
    ...marker("toward", "Toward", ["toward"], data.toward),
    ...placed("host", "Host", ["host"], (data.host ?? {}) as Data),
    ...marker("aim", "Aim", ["aim"], data.aim),
  ];
}

/** The ground that a piece covers. */
export function boundsOf({ value, bases, handles }: Piece): Box {
  const { rect, circle } = value as { rect?: number[]; circle?: number[] };
  if (rect) return { x: rect[0], y: rect[1], width: rect[2], depth: rect[3] };
  const [x, y] = handles[0].at;
  return boundsOfDiscs(bases?.length ? bases : [{ x, y, radius: circle?.[2] ?? 1 }]);
}
