import type { Html } from "../html.js";

/** Coordinates to two decimals: the page is smaller, and sines that differ in their last bit come out alike. Empty layers go. */
function tidy(svg: string): string {
  return svg
    .replace(/<[^>]+>/g, (tag) =>
      tag
        .replace(/ (?:class="mark-[^"]*"|aria-roledescription="[^"]*"|font-family="inherit")/g, "")
        .replace(/ (?:d|transform|x2|y2)="[^"]*"/g, (geometry) =>
          geometry.replace(/-?\d+(?:\.\d+)?e-\d+|-?\d+\.\d+/g, (number) => String(Number(Number(number).toFixed(2)))),
        ),
    )
    .replaceAll('<g role="graphics-symbol"/>', "");
}

/** Markup as text, with each Vega-Lite chart drawn as SVG. No chart clips or shades, since Vega numbers those globally. */
export async function drawn({ parts }: Html): Promise<string> {
  const [{ View, parse }, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  let page = "";
  for (const part of parts) {
    if (typeof part === "string") {
      page += part;
      continue;
    }
    const view = new View(parse(compile(part).spec), { renderer: "none" });
    page += tidy(await view.toSVG());
    view.finalize();
  }
  return page;
}
