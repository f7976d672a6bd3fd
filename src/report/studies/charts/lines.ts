import type { Estimate } from "../../../stats/estimates.js";
import { CHART_WIDTH, chart, type Layer, labels, legend, lineSwatch, raw, TIP } from "../../charts/chart.js";
import { wrapped } from "../../columns.js";
import { type Html, html } from "../../html.js";
import { type Colour, paint } from "../../style.js";
import { axisFor } from "./ticks.js";

export interface Line {
  label: string;
  /** In place of the next of the usual colours. */
  colour?: Colour;
  points: (Estimate & { x: number; tip: string })[];
}

export interface LineOptions {
  description: string;
  /** The name of the horizontal axis. */
  across: string;
  tick(value: number): string;
  /** A level to mark, and the places where a line meets it. */
  level?: { value: number; crossings: number[] };
  /** The lines are distributions: they start from 0, and have no dots. */
  shares?: boolean;
}

const COLOURS: Colour[] = ["attacker", "pink", "blue", "brimstone", "defender", "neutral"];
const DASHES = [[], [6, 3], [2, 2], [8, 2, 2, 2], [4, 4], [1, 3]];
export const MOST_LINES = COLOURS.length;
export const colourOf = (index: number): Colour => COLOURS[index % COLOURS.length];

const PLOT = { left: 42, right: CHART_WIDTH - 12, top: 8, bottom: 178 };

/** Lines with their intervals as bands, told apart by colour and by dash. */
export function lineChart(lines: Line[], { description, across, tick, level, shares }: LineOptions): Html {
  const points = lines.flatMap((line) => line.points);
  const xs = points.map(({ x }) => x);
  const horizontal = axisFor(xs, 7);
  const vertical = axisFor([...points.flatMap(({ low, high }) => [low, high]), ...(shares ? [0] : [])]);
  const share = (value: number, [low, high]: number[]): number => (value - low) / (high - low);
  const x = (value: number): number => PLOT.left + share(value, horizontal.domain) * (PLOT.right - PLOT.left);
  const y = (value: number): number => PLOT.bottom - share(value, vertical.domain) * (PLOT.bottom - PLOT.top);
  const rules = (heights: number[], colour: Colour, strokeDash: number[] = []): Layer => ({
    data: { values: heights.map((value) => ({ y: y(value) })) },
    mark: { type: "rule", x: PLOT.left, x2: PLOT.right, stroke: paint(colour), strokeDash, aria: false },
    encoding: { y: raw("y") },
  });
  const drawn = lines.flatMap((line, index): Layer[] => {
    const colour = paint(line.colour ?? colourOf(index));
    const values = line.points.map((point) => ({
      x: x(point.x),
      y: y(point.value),
      low: y(point.low),
      high: y(point.high),
      tip: point.tip,
    }));
    const at = { x: raw("x"), y: raw("y") };
    const dotted = !shares && values.length <= 30;
    return [
      {
        data: { values },
        mark: { type: "area", orient: "vertical", fill: colour, fillOpacity: 0.25, aria: false },
        encoding: { x: raw("x"), y: { ...raw("low"), stack: null }, y2: { field: "high" } },
      },
      {
        data: { values },
        mark: { type: "line", stroke: colour, strokeWidth: 1.6, strokeDash: DASHES[index], aria: false },
        encoding: at,
      },
      {
        data: { values },
        mark: { type: "circle", fill: colour, opacity: dotted ? 1 : 0, size: 16, aria: false },
        encoding: at,
      },
      { data: { values }, mark: { type: "circle", fill: "transparent", size: 160 }, encoding: { ...at, ...TIP } },
    ];
  });
  const marked = level && share(level.value, vertical.domain) >= 0 && share(level.value, vertical.domain) <= 1;
  const wholeOnly = xs.every(Number.isInteger);
  const keys = lines.map(({ label, colour }, index) => ({
    swatch: lineSwatch(colour ?? colourOf(index), DASHES[index]),
    text: label,
  }));
  const title = wrapped(across, 42);
  const picture = chart({ description, height: PLOT.bottom + 24 + 14 * title.length }, [
    rules(vertical.ticks, "line"),
    ...(marked ? [rules([level.value], "ink", [3, 3])] : []),
    ...drawn,
    {
      data: { values: marked ? level.crossings.map((at) => ({ x: x(at), y: y(level.value) })) : [] },
      mark: { type: "point", stroke: paint("ink"), size: 60, opacity: 1, strokeWidth: 1.2, aria: false },
      encoding: { x: raw("x"), y: raw("y") },
    },
    labels(
      vertical.ticks.map((value) => ({ x: PLOT.left - 5, y: y(value), text: tick(value) })),
      { align: "right" },
    ),
    labels(
      [
        ...horizontal.ticks
          .filter((value) => !wholeOnly || Number.isInteger(value))
          .map((value) => ({ x: x(value), y: PLOT.bottom + 12, text: String(value) })),
        ...title.map((text, line) => ({
          x: (PLOT.left + PLOT.right) / 2,
          y: PLOT.bottom + 29 + 14 * line,
          text,
          colour: "ink" as const,
        })),
      ],
      { align: "center" },
    ),
  ]);
  return html`${lines.length > 1 && legend(keys)}${picture}`;
}
