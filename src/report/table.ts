import stringWidth from "string-width";
import { wrapped } from "./columns.js";
import { type Html, html } from "./html.js";
import { printable } from "./text.js";

/** Text as it is shown. The columns in `left` hold words, and the others figures. */
export interface Table {
  columns: string[];
  rows: string[][];
  left: number[];
}

const NARROWEST_TEXT = 14;
const HEADING_COLUMNS = 10;

/** Without the columns that are empty in every row. */
function filled({ columns, rows, left }: Table): { heading: string; isText: boolean; index: number }[] {
  return columns.flatMap((heading, index) =>
    rows.some((row) => row[index]) ? [{ heading, isText: left.includes(index), index }] : [],
  );
}

/** The least width, from `least` up, at which a heading takes no more than so many lines. */
function widthFor(heading: string, lines: number, least: number): number {
  let width = least;
  while (wrapped(heading, width).length > lines) width++;
  return width;
}

/** Lines for a terminal. Headings and the widest column of words wrap to fit. */
export function tableLines(table: Table, width: number): string[] {
  const columns = filled(table).map((column) => {
    const texts = [
      ...table.rows.map((row) => printable(row[column.index])),
      ...wrapped(
        column.heading,
        Math.max(HEADING_COLUMNS, ...column.heading.split(" ").map((text) => stringWidth(text))),
      ),
    ];
    return { ...column, size: texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0) };
  });
  const spare = (): number => width - columns.reduce((total, { size }) => total + size + 2, -2);
  for (const column of columns.filter(({ isText }) => isText).sort((a, b) => b.size - a.size)) {
    column.size = Math.min(column.size, Math.max(NARROWEST_TEXT, column.size + spare()));
  }
  // Every heading gets down to two lines before any takes the room for one, and the cheapest go first.
  for (const lines of [2, 1]) {
    const wanted = ({ heading, size }: (typeof columns)[number]): number => widthFor(heading, lines, size) - size;
    for (const column of columns.toSorted((a, b) => wanted(a) - wanted(b))) {
      if (wanted(column) <= spare()) column.size += wanted(column);
    }
  }
  return [table.columns, ...table.rows].flatMap((row) => {
    const cells = columns.map(({ index, size }) => wrapped(row[index], size));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      columns
        .map(({ size, isText }, column) => {
          const text = cells[column][line] ?? "";
          const padding = " ".repeat(Math.max(0, size - stringWidth(text)));
          return isText ? text + padding : padding + text;
        })
        .join("  ")
        .trimEnd(),
    );
  });
}

/** An interval in brackets is set smaller, and may drop to a line of its own. */
function figure(text: string): Html {
  const [value, aside] = text.split(/ (?=\()/);
  return html`<span>${value}</span>${aside && html` <small>${aside}</small>`}`;
}

export function tableHtml(table: Table): Html {
  const columns = filled(table);
  const kind = (isText: boolean): string => (isText ? "words" : "figure");
  const head = columns.map(({ heading, isText }) => html`<th class="${kind(isText)}">${heading}</th>`);
  const rows = table.rows.map(
    (row) =>
      html`<tr>${columns.map(({ index, isText }) => html`<td class="${kind(isText)}">${isText ? row[index] : figure(row[index])}</td>`)}</tr>`,
  );
  return html`<div class="scroll" tabindex="0"><table class="results"><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
