import type { OddsGroup } from "../content.js";
import type { Html } from "../html.js";
import { type Figures, withAside } from "../numbers.js";
import { paint } from "../style.js";
import { along, CHART_WIDTH, chart, labels, raw, TIP, wrappedRows } from "./chart.js";

const ROW = 44;
const BAR = { top: 22, bottom: 33 };
/** About how many characters fit beside a figure. */
const LABEL_COLUMNS = 33;
const INTERVAL_ROOM = 112;

/** A labelled bar from 0 to 100% for each chance, with its interval as a whisker and in figures. */
export function oddsChart({ heading, rows }: OddsGroup, figures: Figures): Html {
  const scale = { domain: [0, 1], range: [0, CHART_WIDTH - (figures.exact ? 0 : INTERVAL_ROOM)] };
  const laid = wrappedRows(
    rows.map(({ label }) => ({ label, columns: LABEL_COLUMNS })),
    ROW,
  );
  const values = rows.map(({ label, chance, colour }, index) => ({
    ...chance,
    label,
    line: laid[index].y + 10,
    top: laid[index].y + BAR.top,
    middle: laid[index].y + (BAR.top + BAR.bottom) / 2,
    bottom: laid[index].y + BAR.bottom,
    figure: figures.chance(chance),
    interval: figures.interval(chance),
    fill: paint(colour),
    tip: `${label}: ${withAside(figures.chance(chance), figures.interval(chance))}`,
  }));
  const bars = values.flatMap((row) => [{ ...row, p: 1, fill: paint("track") }, row]);
  return chart({ description: heading, height: (laid.at(-1)?.y ?? 0) + ROW - 6 }, [
    {
      data: { values: bars },
      mark: { type: "rect", cornerRadius: 2 },
      encoding: {
        x: { ...along("p"), scale, axis: null },
        x2: { datum: 0 },
        y: raw("top"),
        y2: { field: "bottom" },
        fill: raw("fill"),
        ...TIP,
      },
    },
    {
      data: { values },
      mark: { type: "rule", stroke: paint("ink"), strokeWidth: 2, aria: false },
      encoding: { x: along("low"), x2: { field: "high" }, y: raw("middle") },
    },
    labels(
      laid.flatMap(({ lines }) => lines.map(({ y, text }) => ({ x: 0, y: y + 10, text, colour: "ink" }))),
      { align: "left", fontSize: 13 },
    ),
    labels(
      values.map(({ line, figure }) => ({ x: CHART_WIDTH, y: line, text: figure, colour: "ink" })),
      { align: "right", fontSize: 15, fontWeight: "bold" },
    ),
    labels(
      values.map(({ middle, interval }) => ({ x: CHART_WIDTH, y: middle, text: interval })),
      { align: "right" },
    ),
  ]);
}
