import type { Html } from "../html.js";
import { type Colour, paint } from "../style.js";
import { CHART_WIDTH, chart, labels, raw, TIP } from "./chart.js";

export interface Column {
  label: string;
  p: number;
  tip: string;
  /** It is the case that was asked about. */
  marked: boolean;
}

const PLOT = { top: 18, bottom: 138 };
/** More columns than this leave no room for a figure on each. */
const MOST_LABELLED = 14;

/** A whole percentage that never reads as 0 or 100 unless it is. */
function figureOf(p: number): string {
  const whole = Math.round(p * 100);
  return whole === 0 && p > 0 ? "<1" : whole === 100 && p < 1 - 1e-12 ? ">99" : String(whole);
}

/** A chance from 0 to 100% for each of a few cases. The marked one is solid and outlined, and the others faint. */
export function columnsChart(description: string, columns: Column[], colour: Colour, axis: string): Html {
  const width = CHART_WIDTH / columns.length;
  const anyMarked = columns.some(({ marked }) => marked);
  const values = columns.map((column, index) => ({
    ...column,
    left: (index + 0.1) * width,
    middle: (index + 0.5) * width,
    right: (index + 0.9) * width,
    top: PLOT.bottom - Math.max(0.5, column.p * (PLOT.bottom - PLOT.top)),
    opacity: column.marked ? 1 : anyMarked ? 0.45 : 0.7,
    stroke: column.marked ? paint("ink") : "none",
  }));
  const every = Math.ceil(columns.length / MOST_LABELLED);
  const first = Math.max(
    0,
    values.findIndex(({ marked }) => marked),
  );
  const texts = (bold: boolean): Parameters<typeof labels>[0] =>
    values
      .filter(({ marked }, index) => marked === bold && (index - first) % every === 0)
      .flatMap(({ middle, top, p, label }) => [
        { x: middle, y: top - 9, text: figureOf(p), colour: "ink" },
        { x: middle, y: PLOT.bottom + 11, text: label, colour: bold ? "ink" : "muted" },
      ]);
  return chart({ description, height: PLOT.bottom + 36 }, [
    {
      data: { values },
      mark: { type: "rect", fill: paint(colour), strokeWidth: 1.5, cornerRadius: 1.5 },
      encoding: {
        x: raw("left"),
        x2: { field: "right" },
        y: raw("top"),
        y2: { value: PLOT.bottom },
        fillOpacity: raw("opacity"),
        stroke: raw("stroke"),
        ...TIP,
      },
    },
    labels([...texts(false), { x: CHART_WIDTH / 2, y: PLOT.bottom + 28, text: axis }], { align: "center" }),
    labels(texts(true), { align: "center", fontWeight: "bold" }),
  ]);
}
