import type { UnitTimeline } from "../../kinds/details.js";
import type { SideName } from "../../rules/state/combatant.js";
import { withNumbers } from "../../rules/words.js";
import { roundTicks } from "../bins.js";
import { along, CHART_WIDTH, chart, labels, legend, lineSwatch, TIP } from "../charts/chart.js";
import { card, type Html, html, section } from "../html.js";
import { average, plain } from "../numbers.js";
import { type Colour, paint } from "../style.js";
import { capitalised, printable } from "../text.js";

type Period = "round" | "volley" | "turn";

const DONE = { round: "fought", volley: "fired", turn: "played" };

const PADDING = { left: 30, right: 64, top: 8, bottom: 36 };
const WIDTH = CHART_WIDTH - PADDING.left - PADDING.right;
const HEIGHT = 130;
const LINE_HEIGHT = 13;
/** Any lower, a label would touch the last number of the axis. */
const LOWEST_LABEL = HEIGHT - 4;

/** One for each line of a chart, so that colour is never the only difference. More units get more charts. */
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 3],
  [9, 3, 2, 3],
];
const SPARE_COLOURS: Colour[] = ["ink", "bad", "neutral"];

/** A side's units, numbered where they share a name. */
function linesOf(units: UnitTimeline[]): UnitTimeline[] {
  const names = withNumbers(units.map(({ name }) => printable(name)));
  return units.map((unit, index) => ({ ...unit, name: names[index] }));
}

/** The heights of the lines' end labels, pushed apart where they would overlap. */
function spread(wanted: number[]): number[] {
  const placed = [...wanted];
  const order = wanted.map((_, index) => index).sort((a, b) => wanted[b] - wanted[a]);
  order.forEach((index, rank) => {
    const floor = rank === 0 ? LOWEST_LABEL : placed[order[rank - 1]] - LINE_HEIGHT;
    placed[index] = Math.min(floor, Math.max(wanted[index], (order.length - 1 - rank) * LINE_HEIGHT));
  });
  return placed;
}

function timelineCard(heading: string, lines: UnitTimeline[], last: number, period: Period): Html {
  const ordinary = lines.filter(({ horrors }) => !horrors);
  const colours = lines.map((line) => line.horrors ?? [line.side, ...SPARE_COLOURS][ordinary.indexOf(line)]);
  const top = Math.max(1, ...lines.flatMap(({ mean, high }) => [...mean, ...high]));
  const steps = Array.from({ length: last + 1 }, (_, step) => step);
  const values = lines.flatMap(({ mean, low, high }, unit) =>
    steps.map((step) => ({ unit, step, mean: mean[step], low: low[step], high: high[step] })),
  );
  const columns = steps.map((step) => ({
    left: Math.max(0, step - 0.5),
    right: Math.min(last, step + 0.5),
    tip: [
      step === 0 ? "At the start" : `After ${period} ${step}`,
      ...lines.map(({ name, mean, low, high }) => {
        const range = low[step] === high[step] ? "" : ` (${plain(low[step])} to ${plain(high[step])})`;
        return `${name}: ${average(mean[step], 1)}${range}`;
      }),
    ].join("\n"),
  }));
  const byUnit = <Value>(range: Value[]) =>
    ({ field: "unit", type: "nominal", scale: { domain: lines.map((_, unit) => unit), range }, legend: null }) as const;
  const x = {
    ...along("step"),
    scale: { domain: [0, last], nice: false },
    axis: { values: roundTicks(0, last, 8), format: ".0f", grid: false },
  };
  const heights = spread(lines.map(({ mean }) => HEIGHT * (1 - mean[last] / top)));
  const drawing = chart({ description: `${heading}: living models by ${period}`, height: HEIGHT, padding: PADDING }, [
    {
      data: { values },
      mark: { type: "area", opacity: 0.14, aria: false },
      encoding: {
        x,
        y: {
          ...along("low"),
          scale: { domain: [0, top], nice: false },
          axis: { values: roundTicks(0, top, 6), format: ".0f" },
        },
        y2: { field: "high" },
        fill: byUnit(colours.map(paint)),
      },
    },
    {
      data: { values },
      mark: { type: "line", strokeWidth: 2, strokeJoin: "round", aria: false },
      encoding: { x, y: along("mean"), stroke: byUnit(colours.map(paint)), strokeDash: byUnit(DASHES) },
    },
    labels(
      lines.map(({ mean }, unit) => ({
        x: WIDTH + 5,
        y: heights[unit],
        text: `${average(mean[mean.length - 1], 1)} left`,
        colour: colours[unit],
      })),
      { align: "left" },
    ),
    labels([{ x: WIDTH / 2, y: HEIGHT + 28, text: `${period}s ${DONE[period]}` }], {
      align: "center",
    }),
    {
      data: { values: columns },
      mark: { type: "rect", fill: "transparent", y: 0, y2: HEIGHT },
      encoding: { x: along("left"), x2: { field: "right" }, ...TIP },
    },
  ]);
  const keys = lines.map(({ name, mean }, unit) => ({
    swatch: lineSwatch(colours[unit], DASHES[unit]),
    text: `${name}: ${plain(mean[0])} → ${average(mean[mean.length - 1], 1)}`,
  }));
  return card(heading, [legend(keys), drawing]);
}

/** The last step at which a line still moves by enough to see. */
function lastChange(units: UnitTimeline[]): number {
  const settled = units.map(({ mean }) => {
    const visible = Math.max(...mean) / 500;
    return mean.findLastIndex((models) => Math.abs(models - mean[mean.length - 1]) > visible) + 1;
  });
  return Math.max(...settled) || units[0].mean.length - 1;
}

/** Each unit's living models, round by round or volley by volley. */
export function timelineSection(timeline: UnitTimeline[] | undefined, period: Period): Html | undefined {
  const units = timeline?.filter(({ mean }) => mean.some((models) => models > 0)) ?? [];
  if (units.length === 0) return undefined;
  const last = lastChange(units);
  const cards = (["attacker", "defender"] satisfies SideName[]).flatMap((side) => {
    const lines = linesOf(units.filter((unit) => unit.side === side));
    const count = Math.ceil(lines.length / DASHES.length);
    return Array.from({ length: count }, (_, index) => {
      const heading = capitalised(side) + (count > 1 ? `, ${index + 1} of ${count}` : "");
      return timelineCard(heading, lines.slice(index * DASHES.length, (index + 1) * DASHES.length), last, period);
    });
  });
  const lead =
    "Lines are the mean number of living models, and the bands hold the middle 80% of outcomes." +
    (period === "round" ? " A fight that is over keeps its last numbers." : "") +
    (period === "turn" ? " Only models on the table count." : "") +
    (last < units[0].mean.length - 1 ? ` Little changes after ${period} ${last}.` : "");
  return section(`${capitalised(period)} by ${period}`, lead, html`<div class="cards pair">${cards}</div>`);
}
