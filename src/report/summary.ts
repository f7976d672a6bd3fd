import stringWidth from "string-width";
import type { Results } from "../results/results.js";
import { histogramOf } from "./bins.js";
import { shortened, wrapped } from "./columns.js";
import type { Measure, OddsGroup } from "./content.js";
import { type Figures, plain, withAside } from "./numbers.js";
import { tableLines } from "./table.js";
import { paragraphs, smallPrintLines, widthOf } from "./terminal.js";
import { resultView } from "./view.js";

const BLOCKS = "▁▂▃▄▅▆▇█";
const ODDS_BAR = 20;

const padded = (text: string, columns: number): string => text + " ".repeat(columns - stringWidth(text));
const widest = (texts: string[]): number => Math.max(...texts.map((text) => stringWidth(text)));

function oddsBlocks(groups: OddsGroup[], figures: Figures, width: number): string[][] {
  const rows = groups.flatMap((group) => group.rows);
  const chances = widest(rows.map(({ chance }) => figures.chance(chance)));
  const intervals = widest(rows.map(({ chance }) => figures.interval(chance)));
  const numbers = chances + (intervals && intervals + 2);
  const labels = Math.min(widest(rows.map(({ label }) => label)), width - numbers - 4);
  const room = Math.min(ODDS_BAR, width - labels - numbers - 6);
  return groups.map(({ heading, rows }) => [
    ...wrapped(heading, width),
    ...rows.map(({ label, chance }) => {
      const cells = [
        padded(shortened(label, labels), labels),
        figures.chance(chance).padStart(chances),
        figures.interval(chance).padEnd(intervals),
        room >= ODDS_BAR / 2 ? "█".repeat(Math.round(chance.p * room)) : "",
      ];
      return `  ${cells.filter(Boolean).join("  ")}`.trimEnd();
    }),
  ]);
}

function histogramLines({ label, metric }: Measure, figures: Figures, width: number): string[] {
  const room = Math.min(36, width - 26);
  const { bins, step, single } = histogramOf(metric, room);
  const tallest = Math.max(...bins.map(({ p }) => p));
  const each = Math.min(3, Math.floor(room / bins.length));
  const bars = bins.map(({ p }) => (p === 0 ? " " : BLOCKS[Math.round((p / tallest) * 7)]).repeat(each));
  const last = bins[bins.length - 1];
  const highest = metric.distribution[metric.distribution.length - 1].value;
  const end = last.label.endsWith("more")
    ? `${plain(last.from)}+`
    : plain(single ? last.from : Math.min(last.from + step, highest));
  const mean = withAside(figures.mean(metric), figures.meanInterval(metric));
  return [
    ...wrapped(`${label}: mean ${mean}, median ${plain(metric.median)}`, width),
    `${plain(bins[0].from).padStart(6)} ${bars.join("")} ${end}`,
  ];
}

/** The answer, the odds and the assumptions as plain text for a terminal, `width` (80) columns wide. */
export function summarize(results: Results, options: { width?: number } = {}): string {
  const width = widthOf(options);
  const { answer, odds, laterOdds, tables = [], measures, constants, figures, method, edition } = resultView(results);
  const blocks = [
    wrapped(answer, width),
    ...oddsBlocks(laterOdds ? [...odds, laterOdds] : odds, figures, width),
    ...tables.map((table) => (table?.rows.length ? tableLines(table, width) : [])),
    [...measures.flatMap((measure) => histogramLines(measure, figures, width)), ...wrapped(constants ?? "", width)],
    smallPrintLines(results, width),
    wrapped(`${edition}. ${method}`, width),
  ];
  return paragraphs(blocks);
}
