import { type Bin, histogramOf, roundStep, roundTicks } from "../bins.js";
import { along, CHART_WIDTH, chart, labels, legend, lineSwatch, raw, TIP } from "../charts/chart.js";
import type { Measure } from "../content.js";
import { card, type Html, html } from "../html.js";
import { type Figures, percent, plain, withAside } from "../numbers.js";
import { paint } from "../style.js";

const PADDING = { left: 60, right: 16, top: 8, bottom: 42 };
const WIDTH = CHART_WIDTH - PADDING.left - PADDING.right;
const HEIGHT = 112;
const MOST_BINS = 36;
const MOST_TICKS = 7;
const MEDIAN_DASH = [3, 3];

/** At the lowest value the chance is the whole of what was seen, which need not be a certainty. */
const atLeast = (bin: Bin, figure: (p: number) => string): string => (bin.lowest ? "all" : figure(bin.atLeast));

function histogram({ label, metric, colour, colourBelowZero }: Measure, figures: Figures): Html {
  const { bins, step, single } = histogramOf(metric, MOST_BINS);
  const start = bins[0].from - (single ? 0.5 : 0);
  const end = start + bins.length * step;
  const pixel = (value: number): number => ((value - start) / (end - start)) * WIDTH;
  const gap = bins.length > 20 ? 0.06 : 0.08;
  const tallest = Math.max(...bins.map(({ p }) => p));
  const values = bins
    .map((bin, index) => ({
      left: start + (index + gap) * step,
      right: start + (index + 1 - gap) * step,
      p: bin.p,
      fill: paint(bin.from < 0 ? (colourBelowZero ?? colour) : colour),
      tip:
        `${bin.label}: ${figures.share(bin.p)}` +
        (bin.lowest ? "" : `. At least ${plain(bin.from)}: ${figures.share(bin.atLeast)}`),
    }))
    .filter(({ p }) => p > 0);
  const every = step * roundStep(bins.length / MOST_TICKS);
  const ticks = bins.filter(({ from }) => from % every === 0);
  const inside = (value: number): number => Math.min(end, Math.max(start, value));
  const span = {
    x: { ...along("left"), scale: { domain: [start, end], nice: false, zero: false }, axis: null },
    x2: { field: "right" },
  };
  const percents = roundTicks(0, tallest * 105, 5).map((tick) => tick / 100);
  return chart({ description: `${label}: the chance of each value`, height: HEIGHT, padding: PADDING }, [
    {
      data: { values },
      mark: { type: "rect", aria: false },
      encoding: {
        ...span,
        y: {
          ...along("p"),
          scale: { domain: [0, tallest * 1.05], nice: false },
          axis: { values: percents, format: ".0%" },
        },
        y2: { datum: 0 },
        fill: raw("fill"),
      },
    },
    {
      data: {
        values: [
          { at: inside(metric.mean), dash: [1, 0] },
          { at: inside(metric.median), dash: MEDIAN_DASH },
        ],
      },
      mark: { type: "rule", stroke: paint("ink"), strokeWidth: 1.5, y: -6, y2: HEIGHT, aria: false },
      encoding: { x: along("at"), strokeDash: { field: "dash", type: "nominal", scale: null } },
    },
    labels(
      [
        { x: 25 - PADDING.left, y: HEIGHT + 31, text: "at least" },
        ...ticks.flatMap((bin) => [
          { x: pixel(bin.from), y: HEIGHT + 13, text: plain(bin.from), colour: "ink" as const },
          { x: Math.max(14, pixel(bin.from)), y: HEIGHT + 31, text: atLeast(bin, (p) => percent(p, 0)) },
        ]),
      ],
      { align: "center" },
    ),
    {
      data: { values },
      mark: { type: "rect", fill: "transparent", y: 0, y2: HEIGHT },
      encoding: { ...span, ...TIP },
    },
  ]);
}

function table({ metric }: Measure, figures: Figures): Html {
  const rows = histogramOf(metric, MOST_BINS)
    .bins.filter(({ p }) => p > 0)
    .map(
      (bin) =>
        html`<tr><th>${bin.label}</th><td>${figures.share(bin.p)}</td><td>${atLeast(bin, (p) => figures.share(p))}</td></tr>`,
    );
  return html`<details><summary>As a table</summary><table class="values">
    <thead><tr><th>Value</th><th>Chance</th><th>At least</th></tr></thead><tbody>${rows}</tbody></table></details>`;
}

/** One metric: its histogram with "at least" odds, its mean and its median. */
export function measureCard(measure: Measure, figures: Figures): Html {
  const { label, metric, note } = measure;
  const keys = [
    { swatch: lineSwatch("ink"), text: `Mean ${withAside(figures.mean(metric), figures.meanInterval(metric))}` },
    { swatch: lineSwatch("ink", MEDIAN_DASH), text: `Median ${plain(metric.median)}` },
  ];
  return card(label, [
    legend(keys),
    histogram(measure, figures),
    note && html`<p class="note">${note}</p>`,
    table(measure, figures),
  ]);
}
