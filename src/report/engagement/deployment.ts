import stringWidth from "string-width";
import type { EngagementScenario } from "../../kinds/scenario.js";
import { formationOf, NEAREST } from "../../rules/engagement/orders.js";
import type { SideName } from "../../rules/state/combatant.js";
import { radiusOf } from "../../rules/table.js";
import { CHART_WIDTH, legend } from "../charts/chart.js";
import { type Box, type Look, mapChart, type Scene } from "../charts/map.js";
import { card, type Html, html, section } from "../html.js";
import { spot } from "../parts/arrival.js";
import { groundOf, keysOf, LOOKS, overview, placed } from "../parts/table.js";
import { paint } from "../style.js";
import { shortened } from "../text.js";
import { type Called, rollCall } from "./roll-call.js";

/** With more units than this, the map has room only for their numbers. */
const MOST_NAMED = 8;
/** Of a label, in the chart's pixels. */
const LETTER = { width: 6.2, height: 13 };

const standing = (side: SideName): Look => ({
  fill: paint(side),
  stroke: "none",
  tip: `The ${side} starts here`,
});
const aimed = (side: SideName): Look => ({ fill: paint("veil"), stroke: paint(side), tip: `The ${side}'s aim` });
const TOWARD: Look = { fill: "transparent", stroke: paint("warp"), tip: "Summoned toward here" };

function whereIs({ unit: { at, to, arrive } }: Called): string {
  if (!arrive) return at && to ? `in a line from ${spot(at)} to ${spot(to)}` : `at ${spot(at ?? [0, 0])}`;
  if ("aim" in arrive) return `Deep Strike${arrive.transport ? " in a transport" : ""} at ${spot(arrive.aim)}`;
  const hosts = arrive.host.map((host) => (typeof host === "string" ? host : `the model at ${spot(host.at)}`));
  return `summoned by ${hosts.join(" or ") || "a Greater Daemon"} toward ${spot(arrive.toward)}`;
}

/** Its bases as it starts, or as it would land with no scatter. */
function basesOf(called: Called): Scene["bases"] {
  const { unit, side, label } = called;
  const { at, arrive } = unit;
  const tip = `${label}: ${whereIs(called)}`;
  if (arrive && "host" in arrive) return [{ x: arrive.toward[0], y: arrive.toward[1], radius: 1, ...TOWARD, tip }];
  const { x, y, offsets } = formationOf(unit, arrive?.aim ?? at ?? [0, 0]);
  const look = { ...(arrive ? aimed(side) : standing(side)), tip };
  if (arrive?.transport) return [{ x, y, radius: radiusOf(arrive.transport.base), ...look }];
  return offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y, radius: radiusOf(unit.base), ...look }));
}

function boundsOf(bases: Scene["bases"]): Box {
  const x = Math.min(...bases.map((base) => base.x - base.radius));
  const y = Math.min(...bases.map((base) => base.y - base.radius));
  const width = Math.max(...bases.map((base) => base.x + base.radius)) - x;
  return { x, y, width, depth: Math.max(...bases.map((base) => base.y + base.radius)) - y };
}

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.depth, b.y + b.depth) - Math.max(a.y, b.y));

/** Each name goes on the side of its unit where it hides least, and stays in the picture. */
function namesOf(units: Called[], bounds: Box[], view: Box): Scene["names"] {
  const inches = view.width / CHART_WIDTH;
  const taken = [...bounds];
  return units.map(({ label, side }, index) => {
    const text = units.length > MOST_NAMED ? `${index + 1}` : shortened(label, 20);
    const [width, depth] = [(stringWidth(text) + 1) * LETTER.width * inches, LETTER.height * inches];
    const unit = bounds[index];
    const [x, y] = [unit.x + (unit.width - width) / 2, unit.y + (unit.depth - depth) / 2];
    const boxes = [
      { x, y: unit.y - depth },
      { x, y: unit.y + unit.depth },
      { x: unit.x + unit.width, y },
      { x: unit.x - width, y },
      { x, y: unit.y - 2 * depth },
    ].map((corner) => ({ ...corner, width, depth }));
    const cost = (box: Box): number =>
      taken.reduce((sum, other) => sum + shared(box, other), 2 * (width * depth - shared(box, view)));
    const best = boxes.reduce((best, box) => (cost(box) < cost(best) - 1e-6 ? box : best));
    taken.push(best);
    return { x: best.x + width / 2, y: best.y + depth / 2, text, colour: side };
  });
}

function orderOf(called: Called): Html {
  const { orders, target, conjure } = called.unit;
  const details = [
    whereIs(called),
    `orders to ${orders}`,
    target !== NEAREST && `target ${target}`,
    conjure && `conjures ${conjure.name}`,
  ];
  return html`<li><b style="color:${paint(called.side)}">${called.label}</b>: ${details.filter(Boolean).join("; ")}.</li>`;
}

/** The table as the game starts, and each unit's place and orders. */
export function deploymentSection(scenario: EngagementScenario): Html {
  const units = rollCall(scenario);
  const bases = units.map(basesOf);
  const hosts = units.flatMap(({ unit: { arrive } }) => (arrive && "host" in arrive ? arrive.host : []));
  const ground = groundOf(scenario);
  const view = overview(ground.table);
  const models = hosts.filter((host) => typeof host !== "string");
  const scene = {
    ...ground,
    bases: [...ground.bases, ...placed(models, LOOKS.host), ...bases.flat()],
    names: namesOf(units, bases.map(boundsOf), view),
  };
  const looks = [standing("attacker"), aimed("attacker"), standing("defender"), aimed("defender"), TOWARD];
  const keys = keysOf(scene, [...looks, ...Object.values(LOOKS)]);
  return section(
    "The table from above",
    "As the game starts, to scale. A unit in reserve is drawn at its aim, before it scatters.",
    html`<div class="cards pair maps">${card("Deployment", [mapChart("The table from above", scene, view), legend(keys)])}
      ${card("Places and orders", html`<ol>${units.map(orderOf)}</ol>`)}</div>`,
  );
}
