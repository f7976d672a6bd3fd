import stringWidth from "string-width";
import type { EngagementScenario } from "../../kinds/scenario.js";
import { BEST, formationOf, isTurned } from "../../rules/engagement/orders.js";
import type { SideName } from "../../rules/state/combatant.js";
import { radiusOf } from "../../rules/table.js";
import { boundsOfDiscs, placeCaptions } from "../charts/captions.js";
import { CHART_WIDTH, legend } from "../charts/chart.js";
import { type Box, LETTER, type Look, mapChart, type Scene } from "../charts/map.js";
import { card, type Html, html, section } from "../html.js";
import { spot } from "../parts/arrival.js";
import { groundOf, keysOf, LOOKS, overview, placed } from "../parts/table.js";
import { paint } from "../style.js";
import { type Called, rollCall } from "./roll-call.js";

/** With more units or a longer name than this, the map has room only for their numbers. */
const [MOST_NAMED, LONGEST_NAME] = [8, 26];

const standing = (side: SideName): Look => ({
  fill: paint(side),
  stroke: "none",
  tip: `The ${side} starts here`,
});
const aimed = (side: SideName): Look => ({ fill: paint("veil"), stroke: paint(side), tip: `The ${side}'s aim` });
const OBJECTIVE: Look = { fill: paint("warp"), stroke: paint("card"), tip: "Objective" };
const TOWARD: Look = { fill: "transparent", stroke: paint("warp"), tip: "Summoned toward here" };

function whereIs({ unit: { at, to, arrive, reserve, inside } }: Called): string {
  if (inside) return `in ${inside}`;
  if (reserve) return reserve === "outflank" ? "Outflanking" : "in reserve";
  if (!arrive) return at && to ? `in a line from ${spot(at)} to ${spot(to)}` : `at ${spot(at ?? [0, 0])}`;
  if ("aim" in arrive)
    return `Deep Strike${arrive.transport ? " in a transport" : ""} at ${spot(arrive.aim)}${arrive.follows ? ", or near its target" : ""}`;
  const hosts = arrive.host.map((host) => (typeof host === "string" ? host : `the model at ${spot(host.at)}`));
  return `summoned by ${hosts.join(" or ") || "a Greater Daemon"} toward ${spot(arrive.toward)}`;
}

/** Its bases as it starts, or as it would land with no scatter. */
function basesOf(called: Called, turned: boolean): Scene["bases"] {
  const { unit, side, label } = called;
  const { at, arrive } = unit;
  const tip = `${label}: ${whereIs(called)}`;
  if (!at && !arrive) return [];
  if (arrive && "host" in arrive) return [{ x: arrive.toward[0], y: arrive.toward[1], radius: 1, ...TOWARD, tip }];
  const { x, y, offsets } = formationOf(unit, arrive?.aim ?? at ?? [0, 0], turned && !arrive);
  const look = { ...(arrive ? aimed(side) : standing(side)), tip };
  if (arrive?.transport) return [{ x, y, radius: radiusOf(arrive.transport.base), ...look }];
  return offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y, radius: radiusOf(unit.base), ...look }));
}

/** A unit that starts off the table, with no aim, has no label. */
function namesOf(units: Called[], bases: Scene["bases"][], view: Box): Scene["names"] {
  const inches = view.width / CHART_WIDTH;
  const isCrowded = units.length > MOST_NAMED || units.some(({ label }) => stringWidth(label) > LONGEST_NAME);
  const drawn = units.flatMap(({ label, side }, index) =>
    bases[index].length > 0
      ? [{ text: isCrowded ? `${index + 1}` : label, colour: side, of: boundsOfDiscs(bases[index]) }]
      : [],
  );
  const captions = drawn.map(({ text, of }) => ({
    of,
    width: (stringWidth(text) + 1) * LETTER.width * inches,
    depth: LETTER.height * inches,
  }));
  return placeCaptions(captions, view).map((at, index) => ({
    ...at,
    text: drawn[index].text,
    colour: drawn[index].colour,
  }));
}

function orderOf(called: Called): Html {
  const { orders, target, conjure } = called.unit;
  const details = [
    whereIs(called),
    `orders to ${orders}`,
    target !== BEST && `target ${target}`,
    conjure && `conjures ${conjure.name}`,
  ];
  return html`<li><b style="color:${paint(called.side)}">${called.label}</b>: ${details.filter(Boolean).join("; ")}.</li>`;
}

/** The table as the game starts, and each unit's place and orders. */
export function deploymentSection(scenario: EngagementScenario): Html {
  const units = rollCall(scenario);
  const bases = units.map((called) => basesOf(called, isTurned(scenario, called.side)));
  const hosts = units.flatMap(({ unit: { arrive } }) => (arrive && "host" in arrive ? arrive.host : []));
  const ground = groundOf(scenario);
  const view = overview(ground.table);
  const models = hosts.filter((host) => typeof host !== "string");
  const scene = {
    ...ground,
    bases: [
      ...ground.bases,
      ...placed(models, LOOKS.host),
      ...bases.flat(),
      ...(scenario.objectives ?? []).map(([x, y]) => ({ x, y, radius: 0.8, ...OBJECTIVE })),
    ],
    names: namesOf(units, bases, view),
  };
  const looks = [standing("attacker"), aimed("attacker"), standing("defender"), aimed("defender"), TOWARD, OBJECTIVE];
  const keys = keysOf(scene, [...looks, ...Object.values(LOOKS)]);
  return section(
    "The table from above",
    "As the game starts, to scale. A unit in reserve is drawn at its aim, before it scatters.",
    html`<div class="cards pair maps">${card("Deployment", [mapChart("The table from above", scene, view), legend(keys)])}
      ${card("Places and orders", html`<ol>${units.map(orderOf)}</ol>`)}</div>`,
  );
}
