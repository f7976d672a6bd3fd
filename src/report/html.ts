import type { TopLevelSpec } from "vega-lite";
import { UNPRINTABLE } from "./text.js";

/** Markup that is safe as it stands, with the charts that are still to be drawn into it. */
export class Html {
  constructor(readonly parts: readonly (string | TopLevelSpec)[]) {}
}

type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function partsOf(content: Content): Html["parts"] {
  if (content instanceof Html) return content.parts;
  if (content === false || content === undefined) return [];
  if (typeof content === "object") return content.flatMap(partsOf);
  const text = String(content).replace(UNPRINTABLE, (character) => (character === "\n" ? character : " "));
  return [text.replace(/[&<>"]/g, (character) => ENTITIES[character])];
}

/** A template whose values are all escaped, unless they are `Html` already. Attributes take double quotes. */
export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(markup.flatMap((text, index) => [text.replace(/\n\s+/g, "\n"), ...partsOf(values[index])]));
}

export function section(heading: string, lead: string, body: Content): Html {
  return html`<section><h2>${heading}</h2>${lead !== "" && html`<p class="lead">${lead}</p>`}${body}</section>\n`;
}

export function card(heading: string, body: Content): Html {
  return html`<div class="card"><h3>${heading}</h3>${body}</div>\n`;
}

export function bullets(items: readonly Content[]): Html {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
