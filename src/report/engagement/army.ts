import type { UnitByTurn } from "../../kinds/details.js";
import type { EngagementScenario } from "../../kinds/scenario.js";
import type { Deployed } from "../../rules/engagement/orders.js";
import type { SideName } from "../../rules/state/combatant.js";
import { counted, listed } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import type { Measure, OddsGroup, ResultsOf } from "../content.js";
import type { Html } from "../html.js";
import { html, section } from "../html.js";
import type { Figures } from "../numbers.js";
import { average, grouped, percent } from "../numbers.js";
import type { Table } from "../table.js";
import { tableHtml } from "../table.js";
import { printable } from "../text.js";
import type { Called } from "./roll-call.js";
import { rollCall } from "./roll-call.js";

/** How a game between armies is told: who wins, and a line for each unit. */

type Engagement = ResultsOf<"engagement">;

/** With more listed units than this, a chart for each would be too many to read. */
const MOST_CHARTED = 8;

const MISSION_NAMES: Record<string, string> = { objectives: "objectives", killPoints: "kill points" };

export const missionName = (mission: string): string => MISSION_NAMES[mission] ?? "a mission";

/** Files that hold no figures for what each unit destroys keep their charts. */
export function isArmyGame({ scenario: { mission, attacker, defender }, byTurn }: Engagement): boolean {
  const isLarge = attacker.length + defender.length > MOST_CHARTED && byTurn?.units[0]?.dealt !== undefined;
  return defender.length > 0 && (!!mission || isLarge);
}

/** `Space Marines, 1,850 points`. */
function armyOf(units: readonly Deployed[]): string {
  const faction = units.find(
    (unit) => 2 * units.filter((other) => other.faction === unit.faction).length > units.length,
  )?.faction;
  const isDaemon = ({ rules, models }: Deployed): boolean =>
    [...rules, ...models[0].rules].some((rule) => rule.startsWith("Daemon"));
  const name = faction ?? (2 * units.filter(isDaemon).length > units.length ? "Daemons" : undefined);
  const costed = units.every(({ points }) => points !== undefined);
  const size = costed
    ? `${grouped(Math.round(sumBy(units, ({ points = 0 }) => points)))} points`
    : counted(units.length, "unit");
  return name ? `${size} of ${name}` : size;
}

export const armyTitle = ({ attacker, defender }: EngagementScenario): string =>
  `${armyOf(attacker)} against ${armyOf(defender)}`;

export function missionAnswer({ scenario, events, metrics }: Engagement, figures: Figures): string {
  const [wins, loses, draws] = [events.attackerWins, events.defenderWins, events.draw].map((chance) =>
    chance?.p ? figures.chance(chance) : "none",
  );
  const { defenderPointsLost: destroyed, attackerPointsLost: lost } = metrics;
  const toll =
    destroyed && lost
      ? `, and on average destroys ${average(destroyed.mean, 0)} points and loses ${average(lost.mean, 0)}`
      : "";
  const { attackerObjectives: held, defenderObjectives: theirs } = metrics;
  const ground =
    held && theirs ? `; it ends with ${average(held.mean, 1)} objectives to ${average(theirs.mean, 1)}` : "";
  return `playing for ${missionName(scenario.mission as string)}, the attacker wins ${wins} of its games, loses ${loses} and draws ${draws}${toll}${ground}. These are the odds between simple players, not a tournament forecast.`;
}

export function missionOdds({ events }: Engagement): OddsGroup {
  return {
    heading: "Who wins",
    rows: [
      { label: "The attacker wins", chance: events.attackerWins, colour: "attacker" },
      { label: "The defender wins", chance: events.defenderWins, colour: "defender" },
      { label: "A draw", chance: events.draw, colour: "neutral" },
    ],
  };
}

export function missionMeasures({ metrics }: Engagement): Measure[] {
  return [
    ["Objectives", "Objectives held"],
    ["KillPoints", "Kill points"],
  ].flatMap(([name, label]) =>
    (["attacker", "defender"] as const).flatMap((side) => {
      const metric = metrics[`${side}${name}`];
      return metric ? [{ label: `${label}, ${side}`, metric, colour: side, headline: true }] : [];
    }),
  );
}

/** A unit's label, with the characters that have joined it. */
function withLeaders({ label, unit }: Called): string {
  const leaders = unit.models.filter(({ rules }, group) => group > 0 && rules.includes("Independent Character"));
  return leaders.length > 0 ? `${label}, with ${listed(leaders.map(({ name }) => printable(name)))}` : label;
}

type Followed = Called & { odds: UnitByTurn };

/** A side's units, those that destroy most first. */
function followed({ scenario, byTurn }: Engagement, side: SideName): Followed[] {
  const all = rollCall(scenario).flatMap((called, index) =>
    byTurn?.units[index] ? [{ ...called, odds: byTurn.units[index] }] : [],
  );
  return all.filter((unit) => unit.side === side).sort((a, b) => (b.odds.dealt ?? 0) - (a.odds.dealt ?? 0));
}

const whole = (value: number | undefined): string => (value === undefined ? "" : average(value, 0));
const often = (p: number | undefined): string => (p === undefined ? "" : p === 0 ? "–" : percent(p, 0));

/** `wide` adds the columns that a terminal has no room for. */
export function unitsTable(results: Engagement, side: SideName, wide = false): Table {
  const rows = followed(results, side).map((called) => {
    const { unit, odds } = called;
    const charges = wide ? [unit.orders, unit.orders === "assault" ? often(odds.charged.at(-1)) : ""] : [];
    return [
      withLeaders(called),
      whole(unit.points),
      whole(odds.dealt),
      whole(odds.lost),
      often(odds.survives),
      often(odds.holds),
      ...charges,
    ];
  });
  const columns = [`The ${side}'s units`, "Cost", "Points destroyed", "Points lost", "Survives", "Holds an objective"];
  return { columns: wide ? [...columns, "Orders", "Charges"] : columns, rows, left: [0, columns.length] };
}

export function vehiclesTable(results: Engagement): Table {
  const rows = (["attacker", "defender"] as const)
    .flatMap((side) => followed(results, side))
    .flatMap(({ label, side, odds: { vehicle, survives } }) =>
      vehicle && survives !== undefined
        ? [
            [
              label,
              side,
              average(vehicle.hullPointsLost, 1),
              often(vehicle.immobilised),
              often(1 - survives),
              often(vehicle.explodes),
            ],
          ]
        : [],
    );
  return {
    columns: ["Vehicle", "Side", "Hull Points lost", "Left Immobilised", "Destroyed", "Explodes"],
    rows,
    left: [0, 1],
  };
}

export function armySection(results: Engagement): Html | false {
  const tables = (["attacker", "defender"] as const).map((side) => unitsTable(results, side, true));
  const lead =
    "Means over the whole game. A unit is credited with what the units that it conjures or splits into destroy and hold, and shares a combat's toll by what it could expect to do.";
  return tables[0].rows.length > 0 && section("What each unit does", lead, html`${tables.map(tableHtml)}`);
}

export function vehiclesSection(results: Engagement): Html | false {
  const table = vehiclesTable(results);
  const lead =
    "As the game ends. A squadron counts as destroyed when all of it is, and a vehicle that is still in reserve does too.";
  return table.rows.length > 0 && section("How the vehicles end up", lead, tableHtml(table));
}
