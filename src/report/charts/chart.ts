import type { TopLevelSpec } from "vega-lite";
import { wrapped } from "../columns.js";
import { Html, html } from "../html.js";
import { type Colour, paint } from "../style.js";

/** Every chart is drawn as wide as a phone has room for, and the page scales it up. */
export const CHART_WIDTH = 320;

export type Layer = Extract<TopLevelSpec, { layer: unknown }>["layer"][number];

/** A channel read from the data as it stands, with no scale. Users' text is only ever such data. */
export const raw = (field: string) => ({ field, type: "quantitative", scale: null }) as const;
export const along = (field: string) => ({ field, type: "quantitative" }) as const;

/** Makes a row's `tip` the mark's `aria-label`, which screen readers and the tooltip script both read. */
export const TIP = { description: { field: "tip" } } as const;

export interface Label {
  x: number;
  y: number;
  text: string;
}

/** Text placed in pixels from the plot's top left corner. */
export function labels(
  values: (Label & { colour?: Colour })[],
  style: { align: "left" | "center" | "right"; fontSize?: number; fontWeight?: "bold" },
): Layer {
  return {
    data: { values: values.map((label) => ({ ...label, colour: paint(label.colour ?? "muted") })) },
    mark: { type: "text", baseline: "middle", fontSize: 12, aria: false, ...style },
    encoding: { x: raw("x"), y: raw("y"), text: { field: "text" }, fill: raw("colour") },
  };
}

const LINE_HEIGHT = 14;

/** Rows that are `height` apart, and further where a row's label wraps at its `columns`. `y` is that of its last line. */
export function wrappedRows(
  rows: { label: string; columns: number }[],
  height: number,
): { y: number; lines: { y: number; text: string }[] }[] {
  let y = -height;
  return rows.map(({ label, columns }) => {
    const lines = wrapped(label, columns);
    y += height + Math.max(0, lines.length - 1) * LINE_HEIGHT;
    return { y, lines: lines.map((text, index) => ({ text, y: y - (lines.length - 1 - index) * LINE_HEIGHT })) };
  });
}

export interface Frame {
  /** What the chart shows, for a reader who cannot see it. */
  description: string;
  height: number;
  padding?: { left: number; right: number; top: number; bottom: number };
}

/** Sizes are fixed and no text is measured, so that a chart is the same on every machine. */
export function chart({ description, height, padding }: Frame, layer: Layer[]): Html {
  const spec: TopLevelSpec = {
    width: CHART_WIDTH - (padding ? padding.left + padding.right : 0),
    height,
    padding: padding ?? 0,
    autosize: "none",
    background: "transparent",
    layer,
    config: {
      font: "inherit",
      view: { stroke: null },
      axis: {
        aria: false,
        title: null,
        labelFontSize: 12,
        labelColor: paint("muted"),
        // Vega thins out the given values to this many.
        tickCount: 20,
        labelLimit: 0,
        labelOverlap: false,
        labelFlush: false,
        labelPadding: 5,
        ticks: false,
        domain: false,
        gridColor: paint("line"),
      },
    },
  };
  return html`<figure class="chart" aria-label="${description}">${new Html([spec])}</figure>`;
}

export interface Key {
  /** The inside of a 22 by 14 picture. */
  swatch: Html;
  text: string;
}

export function lineSwatch(colour: Colour, dash: number[] = []): Html {
  return html`<path d="M0 7H22" stroke="${paint(colour)}" stroke-width="2.5" stroke-dasharray="${dash.join(" ") || "none"}"/>`;
}

/** A legend as page text, which can wrap. */
export function legend(keys: Key[]): Html {
  const items = keys.map(
    ({ swatch, text }) =>
      html`<li><svg width="22" height="14" aria-hidden="true">${swatch}</svg><span>${text}</span></li>`,
  );
  return html`<ul class="legend">${items}</ul>`;
}
