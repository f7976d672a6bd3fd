import type { Landing, LandingArc } from "../../kinds/details.js";
import type { DeepStrikeScenario, SummoningScenario } from "../../kinds/scenario.js";
import { basesOf, type PlacedModel, radiusOf, type TableFields } from "../../rules/table.js";
import { sumBy } from "../../stats/sum.js";
import { type Key, legend } from "../charts/chart.js";
import { type Box, type Look, mapChart, type Scene } from "../charts/map.js";
import { card, type Html, html } from "../html.js";
import { percent, plain } from "../numbers.js";
import { paint } from "../style.js";

type Arrival = DeepStrikeScenario | SummoningScenario;
type Outcome = LandingArc["outcome"];
export type OutcomeNames = Partial<Record<Outcome, string>>;

const look = (fill: string, stroke: string, tip: string): Look => ({ fill, stroke, tip });

export const LOOKS = {
  impassable: look(paint("rock"), paint("muted"), "Impassable terrain"),
  difficult: look(paint("scrub"), paint("scrub-edge"), "Difficult terrain"),
  zone: look(paint("zone"), "none", 'Within 1" of an enemy'),
  enemy: look(paint("ink"), paint("card"), "Enemy model"),
  friend: look(paint("card"), paint("attacker"), "Friendly model"),
  host: look(paint("warp"), paint("ink"), "Host"),
  marker: look("none", paint("warp"), "Marker before scatter"),
  formation: look(paint("veil"), paint("ink"), "The unit, if it does not scatter"),
};

/** Solid, dotted and striped, so that the outcomes differ by more than colour. */
const [SAFE, COSTLY, FATAL] = [
  look(paint("good"), "none", ""),
  look("url(#dotted)", paint("risky"), ""),
  look("url(#striped)", paint("bad"), ""),
];
const OUTCOME_LOOKS: Record<Outcome, Look> = {
  clear: SAFE,
  intact: SAFE,
  terrain: COSTLY,
  losses: COSTLY,
  mishap: FATAL,
  destroyed: FATAL,
};

const PATTERNS = html`<svg width="0" height="0" class="patterns" aria-hidden="true"><defs>
  <pattern id="dotted" width="3" height="3" patternUnits="userSpaceOnUse"><rect width="3" height="3" fill="${paint("risky")}"/>
  <circle cx="1.5" cy="1.5" r=".7" fill="${paint("card")}"/></pattern>
  <pattern id="striped" width="3" height="3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect width="3" height="3" fill="${paint("card")}"/><rect width="2" height="3" fill="${paint("bad")}"/></pattern></defs></svg>`;

const chanceOf = (arcs: LandingArc[]): number => sumBy(arcs, ({ p }) => p);

function arcsOf({ centre: [x, y], arcs }: Landing, names: OutcomeNames): Scene["arcs"] {
  const ring = (inches: number): number => chanceOf(arcs.filter(({ distance }) => distance === inches));
  const distances = [...new Set(arcs.map(({ distance }) => distance))];
  const rings = new Map(distances.map((distance) => [distance, ring(distance)]));
  const likeliest = Math.max(...distances.filter(Boolean).map(ring));
  return arcs.map(({ distance, from, to, p, outcome }) => {
    const thickness = distance === 0 ? 0.9 : 0.25 + (0.55 * (rings.get(distance) ?? 0)) / likeliest;
    const where = distance === 0 ? "No scatter" : `${plain(distance)}" this way`;
    const tip = `${where}: ${names[outcome] ?? outcome} (${arcs.length === 1 ? "always" : percent(p)})`;
    return { ...OUTCOME_LOOKS[outcome], x, y, radius: distance, thickness, from, to, tip };
  });
}

const disc = ([x, y]: number[], radius: number, appearance: Look): Scene["bases"][number] => ({
  x,
  y,
  radius,
  ...appearance,
});

export const placed = (models: PlacedModel[], appearance: Look): Scene["bases"] =>
  models.flatMap((model) => {
    const tip = [appearance.tip, ...model.rules].join(", ");
    return basesOf(model).map((base) => ({ ...base, ...appearance, tip }));
  });

/** The table, its terrain and its placed models. */
export function groundOf(fields: TableFields): Scene {
  const enemies = placed(fields.enemies, LOOKS.enemy);
  // Impassable terrain is drawn last, as it counts where pieces overlap.
  const terrain = fields.terrain.toSorted((a, b) => Number(a.type === "impassable") - Number(b.type === "impassable"));
  return {
    table: { x: 0, y: 0, ...fields.table },
    boxes: terrain.flatMap((piece) => {
      if (!("rect" in piece)) return [];
      const [x, y, width, depth] = piece.rect;
      return [{ x, y, width, depth, ...LOOKS[piece.type] }];
    }),
    ground: [
      ...terrain.flatMap((piece) =>
        "circle" in piece ? [disc(piece.circle, piece.circle[2], LOOKS[piece.type])] : [],
      ),
      ...enemies.map((enemy) => ({ ...enemy, ...LOOKS.zone, radius: enemy.radius + 1 })),
    ],
    arcs: [],
    bases: [...enemies, ...placed(fields.friends, LOOKS.friend)],
  };
}

function sceneOf(scenario: Arrival, landing: Landing | undefined, names: OutcomeNames): Scene {
  const ground = groundOf(scenario);
  return {
    ...ground,
    arcs: landing ? arcsOf(landing, names) : [],
    bases: [
      ...(landing?.formation ?? []).map((at) => disc(at, radiusOf(scenario.unit.base), LOOKS.formation)),
      ...(landing?.markerRadius ? [disc(landing.centre, landing.markerRadius, LOOKS.marker)] : []),
      ...ground.bases,
      ...placed(scenario.kind === "summoning" ? [scenario.host] : [], LOOKS.host),
    ],
  };
}

/** A square that holds every scatter and the formation. */
function closeUp({ centre: [x, y], arcs, formation }: Landing): Box {
  const spread = formation.flatMap(([across, up]) => [Math.abs(across - x), Math.abs(up - y)]);
  const reach = Math.max(5, ...new Set(arcs.map(({ distance }) => distance)), ...spread) + 3;
  return { x: x - reach, y: y - reach, width: 2 * reach, depth: 2 * reach };
}

/** The table with a margin for its measurements, widened if it would make a very tall picture. */
export function overview({ width, depth }: Box): Box {
  const across = Math.max(width, depth);
  const margin = across * 0.085;
  return {
    x: (width - across) / 2 - margin,
    y: -margin * 0.7,
    width: across + 1.5 * margin,
    depth: depth + 1.1 * margin,
  };
}

function key({ fill, stroke }: Look, text: string, round: boolean): Key {
  return {
    swatch: html`<rect x="${round ? 5 : 1}" y="1" width="${round ? 12 : 20}" height="12" rx="${round ? 6 : 2}" fill="${fill}" stroke="${stroke}"/>`,
    text,
  };
}

/** A key for each of these looks that a scene has. */
export function keysOf(scene: Scene, looks: Look[] = Object.values(LOOKS)): Key[] {
  const shapes = [...scene.boxes, ...scene.ground, ...scene.bases];
  return looks
    .filter(({ fill, stroke }) => shapes.some((shape) => shape.fill === fill && shape.stroke === stroke))
    .map((thing) => key(thing, thing.tip, thing !== LOOKS.impassable && thing !== LOOKS.difficult));
}

function outcomeKeys({ arcs }: Landing, names: OutcomeNames): Key[] {
  return (Object.entries(names) as [Outcome, string][]).flatMap(([outcome, name]) => {
    const own = arcs.filter((arc) => arc.outcome === outcome);
    const chance = own.length === arcs.length ? "always" : percent(chanceOf(own));
    return own.length > 0 ? [key(OUTCOME_LOOKS[outcome], `${name}: ${chance}`, false)] : [];
  });
}

/** The whole table and, where that leaves the scatter small, a close-up. */
export function tableCards(scenario: Arrival, landing: Landing | undefined, names: OutcomeNames): Html {
  const scene = sceneOf(scenario, landing, names);
  const outcomes = landing && legend(outcomeKeys(landing, names));
  const whole = overview(scene.table);
  const near = landing && closeUp(landing);
  const zoomed = near && near.width < whole.width * 0.75 && mapChart("The scatter, close up", scene, near);
  return html`${PATTERNS}<div class="cards pair maps">
    ${card("The whole table", [!zoomed && outcomes, mapChart("The table from above", scene, whole), legend(keysOf(scene))])}
    ${zoomed && card("Close up", [outcomes, zoomed])}</div>`;
}
