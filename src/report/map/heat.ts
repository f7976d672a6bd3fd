import type { MapLayer, TableMap } from "../../map/table-map.js";
import { basesOf, type PlacedModel, type Position, type Terrain } from "../../rules/table.js";
import { roundStep } from "../bins.js";
import { CHART_WIDTH, type Key, legend } from "../charts/chart.js";
import { card, Html, html } from "../html.js";
import { plain } from "../numbers.js";
import { spot } from "../parts/arrival.js";
import { Bands } from "./bands.js";
import { SHADES } from "./style.js";
import { bestLabel, figureOf, givenLabel, nounOf } from "./words.js";

const MARGIN = { left: 22, right: 10, top: 8, bottom: 18 };
const TALLEST = 360;

const LOOKS = {
  impassable: 'fill="var(--rock)" stroke="var(--ink)" stroke-width=".6"',
  difficult: 'fill="url(#scrub)" stroke="var(--ink)" stroke-width=".6" stroke-dasharray="2 1.5"',
  enemy: 'fill="var(--ink)" stroke="var(--card)" stroke-width=".6"',
  friend: 'fill="var(--card)" stroke="var(--ink)" stroke-width=".8"',
  marker: 'fill="var(--card)" stroke="var(--ink)" stroke-width="1" stroke-linejoin="round"',
};

export const PATTERNS = html`<svg width="0" height="0" class="patterns" aria-hidden="true"><defs>
  <pattern id="scrub" width="4" height="4" patternUnits="userSpaceOnUse">
  <circle cx="2" cy="2" r=".6" fill="var(--ink)" stroke="var(--card)" stroke-width=".3"/></pattern></defs></svg>`;

const shape = (path: string, look: keyof typeof LOOKS, tip?: string): Html =>
  html`<path d="${path}" ${new Html([LOOKS[look]])}${tip && html` aria-label="${tip}"`}/>`;

const disc = (x: number, y: number, radius: number): string => {
  const arc = `a${plain(radius)} ${plain(radius)} 0 1 0`;
  return `M${plain(x - radius)} ${plain(y)}${arc} ${plain(2 * radius)} 0${arc} ${plain(-2 * radius)} 0`;
};
const star = (x: number, y: number): string =>
  `M${plain(x)} ${plain(y - 6.5)}l1.8 4.2 4.5.4-3.4 3 1 4.4-3.9-2.3-3.9 2.3 1-4.4-3.4-3 4.5-.4z`;
const diamond = (x: number, y: number): string => `M${plain(x)} ${plain(y - 4)}l4 4-4 4-4-4z`;

/** A path for each band, made of runs along the rows, in grid steps with +y up. */
export function cellsOf(layer: MapLayer, bands: Bands): Html[] {
  const paths = new Map<number, string>();
  layer.values.forEach((values, row) => {
    const own = values.map((value) => (value === null ? -1 : bands.of(value)));
    for (let from = 0, to = 1; from < own.length; to++) {
      if (own[to] === own[from]) continue;
      paths.set(own[from], `${paths.get(own[from]) ?? ""}M${from} ${row}h${to - from}v1H${from}z`);
      from = to;
    }
  });
  return [...paths].map(([band, path]) => {
    const tip = band < 0 ? "The host cannot stand here" : `${layer.label}: ${bands.label(band)}`;
    return html`<path class="${band < 0 ? "barred" : shadeOf(band, bands)}" aria-label="${tip}" d="${path}"/>`;
  });
}

/** Few bands are spread over all the shades. */
function shadeOf(band: number, { count }: Bands): string {
  return `s${band === 0 ? 0 : 1 + Math.round(((band - 1) * (SHADES - 1)) / Math.max(1, count - 1))}`;
}

export function scaleOf({ measure }: MapLayer, bands: Bands): Html {
  const steps = Array.from({ length: bands.count + 1 }, (_, band) => {
    const unit = measure === "chance" ? "%" : "";
    const crowded = bands.count > 6 && band % 2 === 1;
    return html`<span class="${shadeOf(band, bands)}"><i></i><b>${crowded ? "" : bands.top(band) + unit}</b></span>`;
  });
  return html`<div class="scale">${steps}</div>`;
}

function keysOf(map: TableMap, layer: MapLayer): Key[] {
  const { terrain, enemies, friends } = map.scenario;
  const has = (wanted: Terrain["type"]): boolean => terrain.some(({ type }) => type === wanted);
  const box = "M1 1h20v12H1z";
  const barred = layer.values.flat().includes(null);
  const keys: (Key | false | undefined)[] = [
    { swatch: shape(star(11, 7.5), "marker"), text: `${bestLabel(layer)}, ${spot(layer.best.at)}` },
    map.given && { swatch: shape(diamond(11, 7), "marker"), text: `${givenLabel(map)}, ${spot(map.given.at)}` },
    enemies.length > 0 && { swatch: shape(disc(11, 7, 4), "enemy"), text: "Enemy" },
    friends.length > 0 && { swatch: shape(disc(11, 7, 4), "friend"), text: "Friend" },
    has("difficult") && { swatch: shape(box, "difficult"), text: "Difficult" },
    (barred || has("impassable")) && {
      swatch: shape(box, "impassable"),
      text: barred ? "The host cannot stand here" : "Impassable",
    },
  ];
  return keys.filter((key) => !!key);
}

/** One layer over the table, to scale and with +y up. */
export function heatCard(map: TableMap, layer: MapLayer): Html {
  const { scenario, step, given } = map;
  const { table, terrain, enemies, friends } = scenario;
  const scale = Math.min((CHART_WIDTH - MARGIN.left - MARGIN.right) / table.width, TALLEST / table.depth);
  const [width, height] = [table.width * scale, table.depth * scale];
  const place = ([x, y]: Position): Position => [x * scale, height - y * scale];
  const bands = new Bands(layer, SHADES);

  const ground = (type: Terrain["type"]): Html[] =>
    terrain
      .filter((piece) => piece.type === type)
      .map((piece) => {
        if ("circle" in piece) return disc(...place([piece.circle[0], piece.circle[1]]), piece.circle[2] * scale);
        const [x, y, across, up] = piece.rect;
        return `M${place([x, y]).map(plain).join(" ")}h${plain(across * scale)}v${plain(-up * scale)}H${plain(x * scale)}z`;
      })
      .map((path) => shape(path, type));
  const models = (placed: PlacedModel[], look: "enemy" | "friend"): Html[] =>
    placed.map((line) => {
      const bases = basesOf(line).map(({ x, y, radius }) => disc(...place([x, y]), radius * scale));
      return shape(bases.join(""), look, [look === "enemy" ? "Enemy" : "Friend", ...line.rules].join(", "));
    });
  // Players measure in sixes.
  const apart = 6 * roundStep(Math.max(table.width, table.depth) / 48);
  const marks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / apart) + 1 }, (_, mark) => mark * apart);
  const lines = [
    ...marks(table.width).map((x) => `M${plain(x * scale)} 0V${plain(height)}`),
    ...marks(table.depth).map((y) => `M0 ${plain(height - y * scale)}H${plain(width)}`),
  ];
  const text = (x: number, y: number, words: string): Html =>
    html`<text x="${plain(x)}" y="${plain(y)}">${words}</text>`;
  const [bestX, bestY] = place(layer.best.at);
  const best = figureOf(layer, layer.best.values[layer.name] ?? 0);
  const cell = step * scale;
  const size = html`width="${plain(width)}" height="${plain(height)}"`;
  const view = [-MARGIN.left, -MARGIN.top, CHART_WIDTH, plain(height + MARGIN.top + MARGIN.bottom)].join(" ");
  const description = `${layer.label}, by ${nounOf(map)}. The best is ${spot(layer.best.at)}: ${best}.`;
  return card(
    `${layer.label}${layer.measure === "models" ? ", on average" : ""}`,
    html`<div class="${layer.better}">${scaleOf(layer, bands)}
    <figure class="chart heat" aria-label="${description}"><svg viewBox="${view}"><svg ${size}>
    <g class="cells" transform="matrix(${cell.toFixed(4)} 0 0 ${(-cell).toFixed(4)} ${plain(-cell / 2)} ${plain(height + cell / 2)})">${cellsOf(layer, bands)}</g>
    <g aria-hidden="true"><path d="${lines.join("")}" stroke="var(--ink)" stroke-opacity=".18" stroke-width=".5"/>
    ${ground("difficult")}${ground("impassable")}</g>${models(friends, "friend")}${models(enemies, "enemy")}</svg>
    <g aria-hidden="true"><rect ${size} fill="none" stroke="var(--muted)" stroke-width=".75"/>
    ${marks(table.width).map((x) => text(x * scale, height + 10, `${x}"`))}
    ${marks(table.depth).map((y) => y > 0 && text(-11, height - y * scale, `${y}"`))}
    ${given && shape(diamond(...place(given.at)), "marker")}${shape(star(bestX, bestY), "marker")}
    <text class="best" x="${plain(Math.max(20, Math.min(width - 20, bestX)))}" y="${plain(bestY + (bestY > height - 22 ? -14 : 14))}">${best}</text></g>
    </svg></figure>${legend(keysOf(map, layer))}</div>`,
  );
}
