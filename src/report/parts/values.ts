import { type Html, html } from "../html.js";
import type { Table } from "../table.js";

/** A small table whose first column names its rows. */
export function valuesTable({ columns, rows }: Table): Html {
  const body = rows.map(
    ([name, ...cells]) => html`<tr><th>${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<table class="values compact"><thead><tr>${columns.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
}
