import type { TableMap } from "../../map/table-map.js";
import { overlapping } from "../../rules/arrival/ground.js";
import { basesOf } from "../../rules/table.js";
import { wrapped } from "../columns.js";
import { plain } from "../numbers.js";
import { tableLines } from "../table.js";
import { paragraphs, smallPrintLines, widthOf } from "../terminal.js";
import { Bands } from "./bands.js";
import { answerOf, editionOf, methodOf, pointsTable } from "./words.js";

const SHADES = " ·░▒▓█";
const [MOST_COLUMNS, MOST_ROWS] = [48, 24];
const MARKS = { X: "best", E: "enemy", F: "friend", "#": "impassable" };

/** The first layer in characters, which are about twice as tall as they are wide. */
function sketch({ scenario, step, layers: [layer], best }: TableMap, width: number): string[] {
  const { table, terrain, enemies, friends } = scenario;
  const across = Math.max(table.width / Math.min(MOST_COLUMNS, width - 8), table.depth / MOST_ROWS / 2);
  const [columns, rows] = [Math.ceil(table.width / across - 1e-9), Math.ceil(table.depth / across / 2 - 1e-9)];
  const bands = new Bands(layer, SHADES.length - 1);
  const rocks = overlapping(terrain, "impassable", 0.01);
  const nearest = <Item>(items: Item[], inches: number): Item =>
    items[Math.min(items.length - 1, Math.round(inches / step))];
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const [x, y] = [(column + 0.5) * across, (row + 0.5) * 2 * across];
      if (rocks.some((rock) => rock.covers(x, y))) return "#";
      return SHADES[bands.of(nearest(nearest(layer.values, y), x) ?? 0)];
    }),
  );
  const mark = (x: number, y: number, letter: string): void => {
    cells[Math.min(rows - 1, Math.floor(y / across / 2))][Math.min(columns - 1, Math.floor(x / across))] = letter;
  };
  for (const { x, y } of friends.flatMap(basesOf)) mark(x, y, "F");
  for (const { x, y } of enemies.flatMap(basesOf)) mark(x, y, "E");
  mark(...best.at, "X");
  const key = [
    ...Array.from({ length: bands.count }, (_, band) => `${SHADES[band + 1]} ${bands.label(band + 1)}`),
    ...Object.entries(MARKS).flatMap(([letter, name]) => (cells.flat().includes(letter) ? [`${letter} ${name}`] : [])),
  ];
  const edge = "─".repeat(columns);
  return [
    ...wrapped(layer.label, width),
    `${`${plain(table.depth)}"`.padStart(5)} ┌${edge}┐`,
    ...cells.toReversed().map((row) => `      │${row.join("")}│`),
    `    0 └${edge}┘`,
    `      0${`${plain(table.width)}"`.padStart(columns + 1)}`,
    ...wrapped(key.map((entry) => entry.replace(" ", "\u00a0")).join(", "), width),
  ];
}

/** A map's answer, best points and assumptions as plain text for a terminal, `width` (80) columns wide. */
export function summarizeMap(map: TableMap, options: { width?: number } = {}): string {
  const width = widthOf(options);
  return paragraphs([
    wrapped(answerOf(map), width),
    tableLines(pointsTable(map), width),
    sketch(map, width),
    smallPrintLines(map, width),
    wrapped(`${editionOf(map)}. ${methodOf(map)}`, width),
  ]);
}
