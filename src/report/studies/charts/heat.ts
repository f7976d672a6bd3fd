import stringWidth from "string-width";
import { type Html, html } from "../../html.js";
import { SHADES } from "../style.js";

export interface Square {
  text: string;
  tip: string;
  /** From −1, the worst, to 1, the best. */
  heat: number;
}

export interface HeatMap {
  /** What the rows and the columns are. */
  corner: string;
  rows: string[];
  columns: string[];
  square(row: number, column: number): Square | undefined;
  /** What the two ends of the colours mean, the worst first. */
  ends: [string, string];
}

function shadeOf(heat: number): string {
  const step = Math.min(SHADES, Math.round(Math.abs(heat) * SHADES));
  return step > 0 ? `${heat > 0 ? "g" : "b"}${step}` : "";
}

/** A table, and not a picture, so that its figures can be read, searched and scrolled at any size. */
export function heatMap({ corner, rows, columns, square, ends }: HeatMap): Html {
  const shades = Array.from(
    { length: 2 * SHADES + 1 },
    (_, index) => html`<i class="${shadeOf(index / SHADES - 1)}"></i>`,
  );
  const body = rows.map((name, row) => {
    const cells = columns.map((_, column) => {
      const found = square(row, column);
      return found ? html`<td class="${shadeOf(found.heat)}" title="${found.tip}">${found.text}</td>` : html`<td></td>`;
    });
    return html`<tr><th scope="row">${name}</th>${cells}</tr>\n`;
  });
  const upright = columns.length > 3 && columns.some((name) => stringWidth(name) > 6);
  return html`<p class="key">${ends[0]}<span>${shades}</span>${ends[1]}</p>
    <div class="scroll" tabindex="0"><table class="heat${upright && " upright"}${columns.length > 22 && " dense"}">
    <thead><tr><th>${corner}</th>${columns.map((name) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>
    <tbody>${body}</tbody></table></div>`;
}

/** The heat of a value among others: about `middle` where there is one, and turned round where less is better. */
export function heatAmong(values: number[], sign: number, middle?: number): (value: number) => number {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const centre = middle !== undefined && least < middle && middle < most ? middle : (least + most) / 2;
  const reach = Math.max(most - centre, centre - least) || 1;
  return (value) => (sign * (value - centre)) / reach;
}
