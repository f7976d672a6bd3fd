import { READINGS } from "../../rules/readings.js";
import { few } from "../../rules/words.js";
import { type Estimate, estimateOf } from "../../stats/estimates.js";
import { type Axis, groupedApartFrom, numericAxis } from "../../study/crossings.js";
import { estimateIn, measuredIn, sideOf, signOf } from "../../study/goal.js";
import { readingAt } from "../../study/paths.js";
import type { Sweep, SweepCell } from "../../study/sweep.js";
import { card, type Html, html, section } from "../html.js";
import { headingOf, phraseOf } from "../result-names.js";
import { type Table, tableHtml } from "../table.js";
import { capitalised } from "../text.js";
import { barChart } from "./charts/bars.js";
import { heatAmong, heatMap } from "./charts/heat.js";
import { lineChart, MOST_LINES } from "./charts/lines.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { labelOf, Names, shown } from "./sweep-names.js";
import { Scale } from "./words.js";

const MOST_MAPS = 12;
const MOST_BARS = 60;
const MOST_CROSSINGS = 12;

const labelsOf = ({ path, values }: Axis): string[] => values.map((value) => labelOf(path, value));

function conclusion(
  { goal, axes, cells, crossings, threshold }: Sweep,
  scale: Scale,
  names: Names,
  level: string,
): string {
  const subject = capitalised(phraseOf(goal));
  const sorted = cells.toSorted((a, b) => a.value - b.value);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const at = (cell: SweepCell): string => `${scale.value(cell.value)} with ${names.setting(cell.values)}`;
  if (cells.length === 1) return `${subject} is ${at(least)}.`;
  // The cells share their dice, so only intervals that hold together and do not meet show a difference.
  const jointly = ({ result }: SweepCell): Estimate => estimateOf(measuredIn(result, goal.name), cells.length);
  const differ = (lower: SweepCell, higher: SweepCell): boolean => jointly(higher).low - jointly(lower).high > 1e-9;
  if (!differ(least, most)) {
    const figures = few([...new Set([least, most].map(({ value }) => scale.value(value)))]);
    return `Changing the ${few(axes.map(({ path }) => names.of(path)))} makes no clear difference: ${phraseOf(goal)} stays ${figures.includes(" and ") ? "between" : "at"} ${figures}.`;
  }
  if (names.reading && axes.length > 1) {
    const [widest] = groupedApartFrom(sorted, [names.reading.path])
      .map(({ where, cells: line }) => ({ where, low: line[0], high: line[line.length - 1] }))
      .sort((a, b) => b.high.value - b.low.value - (a.high.value - a.low.value));
    const moves = `moves ${phraseOf(goal)} by up to ${scale.size(widest.high.value - widest.low.value)}`;
    const span = `from ${scale.value(widest.low.value)} to ${scale.value(widest.high.value)}`;
    if (differ(widest.low, widest.high)) return `The reading ${moves}: ${span}, with ${names.setting(widest.where)}.`;
  }
  const range = `${subject} runs from ${at(least)} to ${at(most)}`;
  if (threshold === undefined || !numericAxis(axes)) return `${range}.`;
  if (axes.length === 1 && crossings.length === 1) return `${range}, and ${names.passing(crossings[0], level)}.`;
  if (least.value < threshold && most.value >= threshold) return `${range}.`;
  const doubt = cells.some(({ low, high }) => low < threshold && high > threshold)
    ? ", as near as the trials can tell"
    : "";
  return `${range}, and stays ${most.value < threshold ? "below" : "above"} ${level}${doubt}.`;
}

/** What each value of a varied reading means. */
function meanings({ axes, cells }: Sweep): string[] {
  return axes.flatMap(({ path }) => {
    const name = readingAt(path);
    const tried = name
      ? READINGS[name].choices.filter(({ value }) =>
          cells.some(({ result }) => result.scenario.readings[name] === value),
        )
      : [];
    return tried.map(({ value, meaning }) => `The reading "${labelOf(path, value)}": ${meaning}.`);
  });
}

function maps({ goal, axes, cells, threshold }: Sweep, scale: Scale, names: Names): Html[] {
  const [down, across] = axes;
  const side = sideOf(goal, cells[0].result.scenario);
  const heat = heatAmong(
    cells.map(({ value }) => value),
    signOf(goal),
    threshold,
  );
  return groupedApartFrom(cells, [down.path, across.path])
    .slice(0, MOST_MAPS)
    .map(({ where, cells: grid }) => {
      const map = heatMap({
        corner: `${names.of(down.path)} ↓`,
        rows: labelsOf(down),
        columns: labelsOf(across),
        ends: ["worse", side ? `better for the ${side}` : "better"],
        square(row, column) {
          const cell = grid[row * across.values.length + column];
          return {
            text: scale.value(cell.value),
            tip: `${names.setting(cell.values)}: ${scale.full(cell)}`,
            heat: heat(cell.value),
          };
        },
      });
      return card([headingOf(goal), names.setting(where)].filter(Boolean).join(", with "), [
        html`<p class="note">Columns: ${names.of(across.path)}</p>`,
        map,
      ]);
    });
}

function curves({ goal, axes, cells, threshold, crossings }: Sweep, scale: Scale, names: Names): Html | false {
  const [heading, axis] = [headingOf(goal), numericAxis(axes)];
  const tick = goal.type === "event" ? asPercent : String;
  if (!axis) {
    const bars = cells.map((cell) => ({
      ...{
        ...cell,
        label: axes.map(({ path }) => labelOf(path, cell.values[path])).join(", "),
        colour: "attacker" as const,
      },
      ...{ figure: scale.value(cell.value), aside: scale.interval(cell) },
    }));
    return bars.length <= MOST_BARS && card(heading, barChart(bars, { description: heading, tick }));
  }
  const groups = groupedApartFrom(cells, [axis.path]);
  const every = Math.ceil(groups.length / MOST_LINES);
  const drawn = groups.filter((_, index) => index % every === 0);
  const lines = drawn.map(({ where, cells: line }) => ({
    label: names.setting(where),
    points: line
      .map(({ value, low, high, values }) => ({
        value,
        low,
        high,
        x: values[axis.path] as number,
        tip: `${names.setting(values)}: ${scale.full({ value, low, high })}`,
      }))
      .sort((a, b) => a.x - b.x),
  }));
  const met = crossings
    .filter(({ where }) => lines.some(({ label }) => label === names.setting(where)))
    .map(({ at }) => at);
  const level = threshold === undefined ? undefined : { value: threshold, crossings: met };
  return card(heading, [
    lineChart(lines, { description: heading, across: names.of(axis.path), tick, level }),
    cells.some(({ low, high }) => low < high) &&
      html`<p class="note">A line's band is its 95% interval, and may be too thin to see.</p>`,
  ]);
}

export function describeSweep(study: Sweep): StudyContent {
  const { goal, axes, cells, crossings, threshold } = study;
  const [scale, names] = [new Scale(goal.type, cells), new Names(study)];
  const level = goal.type === "event" ? asPercent(threshold ?? 0) : String(threshold);
  const list: Table = {
    columns: [...axes.map(({ path }) => capitalised(names.of(path))), headingOf(goal), "95% interval"],
    left: axes.flatMap((axis, index) => (numericAxis([axis]) ? [] : [index])),
    rows: cells.map((cell) => [
      ...axes.map(({ path }) => labelOf(path, cell.values[path])),
      scale.value(cell.value),
      scale.interval(cell),
    ]),
  };
  const [down, across] = axes;
  const grid = axes.length === 2 &&
    across.values.length <= 12 && {
      columns: [`${capitalised(names.of(down.path))} / ${names.of(across.path)}`, ...labelsOf(across)],
      left: [0],
      rows: groupedApartFrom(cells, [across.path]).map(({ where, cells: row }) => [
        labelOf(down.path, where[down.path]),
        ...row.map(({ value }) => scale.value(value)),
      ]),
    };
  const several = axes.length > 1 || crossings.length > 1 ? crossings : [];
  const figures = html`<details ${cells.length <= 30 && "open"}><summary>Every cell</summary>${tableHtml(list)}</details>`;
  return {
    topic: "Sweep",
    title: `${headingOf(goal)}, by ${few(axes.map(({ path }) => names.of(path)))}`,
    answer: conclusion(study, scale, names, level),
    findings: [
      ...several
        .slice(0, MOST_CROSSINGS)
        .map(
          (crossing) =>
            `${axes.length > 1 ? `With ${names.setting(crossing.where)}, it` : "It"} ${names.passing(crossing, level)}.`,
        ),
      several.length > MOST_CROSSINGS && `It crosses ${level} in ${several.length - MOST_CROSSINGS} more places.`,
      ...meanings(study),
    ],
    each: "a cell",
    table: grid || list,
    records: () =>
      cells.map(({ values, value, low, high, result }) => ({
        ...Object.fromEntries(
          Object.entries(values).map(([path, each]) => [path, typeof each === "number" ? each : shown(each)]),
        ),
        ...{ goal: goal.name, value, low, high },
        ...Object.fromEntries(
          (["events", "metrics"] as const).flatMap((group) =>
            Object.keys(result[group]).map((name) => [`${group}.${name}`, estimateIn(result, name).value]),
          ),
        ),
      })),
    sections: () =>
      axes.length === 1
        ? html`<div class="cards pair top">${curves(study, scale, names)}${card("The figures", figures)}</div>`
        : html`<div class="cards pair top">${maps(study, scale, names)}${curves(study, scale, names)}</div>
          ${section("The figures", "", html`<div class="card">${figures}</div>`)}`,
  };
}
