import stringWidth from "string-width";
import { roundStep } from "../bins.js";
import type { Html } from "../html.js";
import { plain } from "../numbers.js";
import { type Colour, paint } from "../style.js";
import { CHART_WIDTH, chart, type Label, type Layer, labels, raw, TIP } from "./chart.js";

/** A rectangle of the table, in inches from its low corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  depth: number;
}

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

/** Part of a ring around a disc's edge, in degrees from +x toward +y. */
export interface Arc extends Disc {
  thickness: number;
  from: number;
  to: number;
}

export interface Look {
  fill: string;
  stroke: string;
  /** What the tooltip says. */
  tip: string;
}

/** Bottom to top: ground, then arcs, then what stands on the table. */
export interface Scene {
  table: Box;
  boxes: (Box & Look)[];
  ground: (Disc & Look)[];
  arcs: (Arc & Look)[];
  bases: (Disc & Look)[];
  /** Words centred on a point of the table. */
  names?: (Label & { colour: Colour })[];
}

/** Of a label, in the chart's pixels. */
export const LETTER = { width: 6.2, height: 13 };

const STYLE = { fill: raw("fill"), stroke: raw("stroke"), ...TIP };

/** The part of a scene inside `view`, to scale and with +y up. The picture's own edge crops it. */
export function mapChart(description: string, scene: Scene, view: Box): Html {
  const scale = CHART_WIDTH / view.width;
  const height = Math.round(view.depth * scale);
  const across = (x: number): number => (x - view.x) * scale;
  const down = (y: number): number => height - (y - view.y) * scale;
  const boxes = (shapes: (Box & Look)[]): Layer => ({
    data: {
      values: shapes.map(({ x, y, width, depth, ...look }) => ({
        ...look,
        left: across(x),
        right: across(x + width),
        top: down(y + depth),
        bottom: down(y),
      })),
    },
    mark: { type: "rect", strokeWidth: 0.75 },
    encoding: { x: raw("left"), x2: { field: "right" }, y: raw("top"), y2: { field: "bottom" }, ...STYLE },
  });
  const inView = ({ x, y, radius }: Disc): boolean =>
    x + radius > view.x && x - radius < view.x + view.width && y + radius > view.y && y - radius < view.y + view.depth;
  const discs = (shapes: (Disc & Look)[]): Layer => ({
    data: {
      values: shapes.filter(inView).map(({ x, y, radius, ...look }) => {
        const diameter = 2 * radius * scale;
        return { ...look, x: across(x), y: down(y), size: diameter * diameter };
      }),
    },
    mark: { type: "point", opacity: 1, strokeWidth: 0.75 },
    encoding: { x: raw("x"), y: raw("y"), size: raw("size"), ...STYLE },
  });
  // Vega's angles run clockwise from straight up.
  const bearing = (degrees: number): number => ((90 - degrees) * Math.PI) / 180;
  const arcs: Layer = {
    data: {
      values: scene.arcs.map(({ x, y, radius, thickness, from, to, ...look }) => ({
        ...look,
        x: across(x),
        y: down(y),
        outer: (radius + thickness / 2) * scale,
        inner: Math.max(0, radius - thickness / 2) * scale,
        start: bearing(to),
        end: bearing(from),
      })),
    },
    mark: { type: "arc", strokeWidth: 0.4 },
    encoding: {
      x: raw("x"),
      y: raw("y"),
      theta: { ...raw("start"), stack: false },
      theta2: { field: "end" },
      radius: { ...raw("outer"), stack: false },
      radius2: { field: "inner" },
      ...STYLE,
    },
  };
  // Players measure in sixes.
  const step = 6 * roundStep(view.width / 48);
  const marks = (length: number): number[] => Array.from({ length: Math.floor(length / step) + 1 }, (_, n) => n * step);
  const { width, depth } = scene.table;
  const columns = marks(width).filter((x) => across(x) > 12 && across(x) < CHART_WIDTH - 10);
  const rows = marks(depth).filter((y) => down(y) > 6 && down(y) < height - 22);
  const grid: Layer = {
    data: {
      values: [
        ...columns.map((x) => ({ x: across(x), x2: across(x), y: down(0), y2: down(depth) })),
        ...rows.map((y) => ({ x: across(0), x2: across(width), y: down(y), y2: down(y) })),
      ],
    },
    mark: { type: "rule", stroke: paint("line"), strokeWidth: 0.6, aria: false },
    encoding: { x: raw("x"), x2: { field: "x2" }, y: raw("y"), y2: { field: "y2" } },
  };
  const table = { ...scene.table, fill: paint("card"), stroke: paint("muted"), tip: "" };
  const names = (scene.names ?? []).map((name) => ({ ...name, x: across(name.x), y: down(name.y) }));
  const isClear = (mark: Label): boolean =>
    names.every(
      ({ x, y, text }) =>
        Math.abs(x - mark.x) > (stringWidth(`${text}${mark.text} `) * LETTER.width) / 2 ||
        Math.abs(y - mark.y) > LETTER.height,
    );
  const inches = [
    ...columns.map((x) => ({ x: across(x), y: height - 8, text: `${plain(x)}"` })),
    ...rows.map((y) => ({ x: 12, y: down(y), text: `${plain(y)}"` })),
  ];
  return chart({ description, height }, [
    boxes([
      { ...view, fill: paint("track"), stroke: "none", tip: "Off the table" },
      { ...table, tip: `The table, ${plain(width)}" by ${plain(depth)}"` },
    ]),
    grid,
    boxes(scene.boxes),
    discs(scene.ground),
    arcs,
    discs(scene.bases),
    labels([...inches.filter(isClear), ...names], { align: "center" }),
  ]);
}
