import type { Estimate } from "../../../stats/estimates.js";
import { CHART_WIDTH, chart, labels, raw, TIP, wrappedRows } from "../../charts/chart.js";
import type { Html } from "../../html.js";
import { withAside } from "../../numbers.js";
import { type Colour, paint } from "../../style.js";
import { axisFor, ratioAxisFor } from "./ticks.js";

export interface Bar extends Estimate {
  label: string;
  figure: string;
  /** The interval in figures, for the tooltip. */
  aside: string;
  colour: Colour;
}

export interface BarOptions {
  description: string;
  /** Where the bars start. */
  origin?: number;
  tick?(value: number): string;
  /** For ratios: a logarithmic axis that holds these values. */
  ratios?: number[];
}

const ROW = 34;
const BAR = { top: 18, bottom: 28 };
const INSET = 12;
/** About how many characters fit across a chart. */
const COLUMNS = 44;

/** A labelled bar for each estimate, on one axis, with its interval as a whisker. */
export function barChart(bars: Bar[], { description, origin = 0, tick = String, ratios }: BarOptions): Html {
  const { domain, ticks } = ratios
    ? ratioAxisFor(ratios)
    : axisFor([origin, ...bars.flatMap(({ low, high }) => [low, high])]);
  const along = ratios ? Math.log : Number;
  const pixel = (value: number): number =>
    INSET + ((along(value) - along(domain[0])) / (along(domain[1]) - along(domain[0]))) * (CHART_WIDTH - 2 * INSET);
  const laid = wrappedRows(
    bars.map(({ label, figure }) => ({ label, columns: Math.max(12, COLUMNS - figure.length - 2) })),
    ROW,
  );
  const height = (laid.at(-1)?.y ?? 0) + ROW;
  const values = bars.map((bar, index) => ({
    ...{ from: pixel(origin), to: pixel(bar.value), low: pixel(bar.low), high: pixel(bar.high) },
    ...{
      top: laid[index].y + BAR.top,
      bottom: laid[index].y + BAR.bottom,
      middle: laid[index].y + (BAR.top + BAR.bottom) / 2,
    },
    fill: paint(bar.colour),
    tip: `${bar.label}: ${withAside(bar.figure, bar.aside)}`,
  }));
  const tracks = values.map((row) => ({ ...row, from: INSET, to: CHART_WIDTH - INSET, fill: paint("track") }));
  const upright = { y: raw("top"), y2: { field: "bottom" } };
  const lineOf = (index: number): number => laid[index].y + 9;
  return chart({ description, height: height + 16 }, [
    {
      data: { values: [...tracks, ...values] },
      mark: { type: "rect" },
      encoding: { x: raw("from"), x2: { field: "to" }, ...upright, fill: raw("fill"), ...TIP },
    },
    {
      data: { values: values.flatMap(({ top, bottom }) => ticks.map((at) => ({ at: pixel(at), top, bottom }))) },
      mark: { type: "rule", stroke: paint("card"), strokeOpacity: 0.7, aria: false },
      encoding: { x: raw("at"), ...upright },
    },
    {
      data: { values: values.map(({ from, top, bottom }) => ({ from, top: top - 2, bottom: bottom + 2 })) },
      mark: { type: "rule", stroke: paint("muted"), aria: false },
      encoding: { x: raw("from"), ...upright },
    },
    {
      data: { values },
      mark: { type: "rule", stroke: paint("ink"), strokeWidth: 2, aria: false },
      encoding: { x: raw("low"), x2: { field: "high" }, y: raw("middle") },
    },
    labels(
      laid.flatMap(({ lines }) => lines.map(({ y, text }) => ({ x: INSET, y: y + 9, text, colour: "ink" }))),
      { align: "left" },
    ),
    labels(
      bars.map(({ figure }, index) => ({ x: CHART_WIDTH - INSET, y: lineOf(index), text: figure, colour: "ink" })),
      { align: "right", fontWeight: "bold" },
    ),
    labels(
      ticks.map((value) => ({ x: Math.min(CHART_WIDTH - 16, pixel(value)), y: height + 6, text: tick(value) })),
      { align: "center" },
    ),
  ]);
}
