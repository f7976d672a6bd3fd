import { few } from "../../rules/words.js";
import { scaled } from "../../stats/estimates.js";
import { POINTS_TRADED, signOf } from "../../study/goal.js";
import type { Matchup, Matrix, Standing } from "../../study/matrix.js";
import { card, type Html, html, section } from "../html.js";
import { percent, plain } from "../numbers.js";
import { headingOf, phraseOf } from "../result-names.js";
import { type Table, tableHtml } from "../table.js";
import { barChart } from "./charts/bars.js";
import { heatAmong, heatMap, type Square } from "./charts/heat.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { fieldPhrase, frontageFinding, Scale, splitFinding } from "./words.js";

/** A page has no room for more rows or columns. */
const MOST_MAPPED = 80;
const SIDE_BY_SIDE = 14;
const MOST_BARS = 20;

const ATTACKING = { verbs: ["attacks", "is attacked by"], headings: ["Attacking", "Defending"] };
const CHARGING = { verbs: ["charges", "is charged by"], headings: ["Charging", "Charged"] };
const GOING_FIRST = { verbs: ["goes before", "goes after"], headings: ["Going first", "Going second"] };

const MEETING = { verbs: ["meets"], headings: ["", ""] };

function sideWords({ kind, attackerFirst, ranking }: Matrix): typeof ATTACKING {
  if (kind === "combat") return CHARGING;
  if (kind === "engagement" && ranking[0].asDefender === undefined) return MEETING;
  return attackerFirst ? GOING_FIRST : ATTACKING;
}

/** A character's score is mostly its squad's, so the two are named together. */
const labelOf = ({ name, squad }: Standing): string => (squad ? `${name} with ${squad}` : name);

/** The two ends of a ranking. */
const ends = <Item>(items: Item[], most: number): Item[] =>
  items.length > most ? [...items.slice(0, most / 2), ...items.slice(-most / 2)] : items;

function heatMaps(study: Matrix): Html {
  const { goal, kind, ranking, field, cells } = study;
  const order = new Map(ranking.map(({ name, rank }) => [name, rank]));
  const rankOf = (name: string): number => order.get(name) ?? order.size + 1;
  const rows = ends([...order.keys()], MOST_MAPPED);
  const columns = ends(
    field.map(({ name }) => name).sort((a, b) => rankOf(a) - rankOf(b)),
    MOST_MAPPED,
  );
  const mapped = new Set([...rows, ...columns]);
  const visible = cells.filter(({ attacker, defender }) => mapped.has(attacker) && mapped.has(defender));
  const byPair = new Map(visible.map((cell) => [`${cell.attacker}\n${cell.defender}`, cell]));
  const scale = new Scale(goal.type, visible);
  const [attacks, attacked] = sideWords(study).verbs;
  const map = (heading: string, attacking: boolean, key: [string, string], of: (cell: Matchup) => Square): Html => {
    const square = (row: number, column: number): Square | undefined => {
      const pair = [rows[row], columns[column]];
      const cell = byPair.get((attacking ? pair : pair.toReversed()).join("\n"));
      const found = cell && of(cell);
      return found && { ...found, tip: `${pair[0]} v ${pair[1]}, ${plain(cell.budget)} points: ${found.tip}` };
    };
    return card(
      `${heading} when the row ${attacking ? attacks : attacked} the column`,
      heatMap({ corner: "", rows, columns, square, ends: key }),
    );
  };
  const odds = (attacking: boolean): Html =>
    map(
      "Chance to win, in percent,",
      attacking,
      ["the row loses", "the row wins"],
      ({ attackerWins = 0, defenderWins = 0 }) => {
        const [wins, loses] = attacking ? [attackerWins, defenderWins] : [defenderWins, attackerWins];
        const text = String(Math.min(99, Math.max(1, Math.round(wins * 100))));
        return { text, heat: wins - loses, tip: `wins ${percent(wins)}, loses ${percent(loses)}` };
      },
    );
  const traded = goal.name === POINTS_TRADED;
  // Budgets differ from square to square, so points traded are shown as they are ranked.
  const factorOf = ({ budget }: Matchup): number => (traded ? 100 / budget : 1);
  const heat = heatAmong(
    [0, ...visible.map((cell) => cell.value * factorOf(cell))],
    signOf(goal),
    traded ? 0 : undefined,
  );
  const values = (attacking: boolean): Html =>
    map(`${headingOf(goal)}${traded ? " per 100" : ""}`, attacking, ["worse", "better"], (cell) => {
      const own = scaled(attacking ? cell : { value: -cell.value, low: -cell.high, high: -cell.low }, factorOf(cell));
      const text = traded ? String(Math.round(own.value)) : scale.value(own.value);
      return { text, heat: heat(own.value), tip: scale.full(own) };
    });
  // Most games end with models on both sides, so the points traded say more than the wins do.
  const byPoints = kind === "engagement" && traded;
  const fights = cells[0].attackerWins !== undefined && !byPoints;
  const defends = ranking[0].asDefender !== undefined;
  const lead = [
    "Units are in order of rank.",
    fights &&
      "Colour sets wins against losses, so a pale square is an even or undecided fight. 1 and 99 include all that is beyond them.",
    (rows.length < ranking.length || columns.length < field.length) &&
      `Only the first and last ${MOST_MAPPED / 2} are shown; the CSV file has them all.`,
  ];
  const maps = [
    fights && odds(true),
    fights && defends && odds(false),
    (!fights || ![POINTS_TRADED, "attackerWins"].includes(goal.name)) && values(true),
    byPoints && defends && values(false),
  ];
  const layout = columns.length <= SIDE_BY_SIDE ? "cards pair" : "stack";
  return section("Who beats whom", lead.filter(Boolean).join(" "), html`<div class="${layout}">${maps}</div>`);
}

export function describeMatrix(study: Matrix): StudyContent {
  const { goal, kind, ranking, field, cells, frontage } = study;
  const setting = kind === "combat" ? "In melee alone, at" : "At";
  const scale = new Scale(goal.type, ranking);
  const traded = goal.name === POINTS_TRADED;
  const figure = (value?: number): string =>
    value === undefined ? "" : traded ? scale.change(value) : scale.value(value);
  const own = goal.name.startsWith("attacker") && ranking[0].asDefender !== undefined;
  const measure = traded ? "points traded per 100" : phraseOf(goal).replace(own ? "the attacker's " : "", "");
  const leaders = ranking.filter(({ tier }) => tier === 1).map(labelOf);
  const [best, worst] = [ranking[0], ranking[ranking.length - 1]];
  const tied = (tier: number): boolean => ranking.filter((other) => other.tier === tier).length > 1;
  const table: Table = {
    columns: ["Rank", "Unit", "Cost", "Score", ...sideWords(study).headings, "Rank if all fight", "Rules not modelled"],
    left: [1],
    rows: ranking.map((unit) => [
      tied(unit.tier) ? `=${ranking.findIndex(({ tier }) => tier === unit.tier) + 1}` : String(unit.rank),
      ...[labelOf(unit), plain(unit.points), traded ? scale.fullChange(unit) : scale.full(unit)],
      ...(unit.asDefender === undefined ? ["", ""] : [figure(unit.asAttacker), figure(unit.asDefender)]),
      String(unit.everyModelFighting?.rank ?? ""),
      String(unit.unmodelled.length || ""),
    ]),
  };
  const additions: Table = {
    columns: ["Unit", "Its score includes"],
    left: [0, 1],
    rows: ranking.flatMap(({ name, fielded }) => (fielded ? [[name, fielded]] : [])),
  };
  const sections = (): Html => {
    const bars = ends(ranking, MOST_BARS).map((unit) => ({
      ...{ ...unit, label: `${unit.rank}. ${labelOf(unit)}`, figure: figure(unit.value), aside: scale.interval(unit) },
      colour: traded && unit.value * signOf(goal) < 0 ? ("bad" as const) : ("good" as const),
    }));
    const chart = barChart(bars, { description: "The ranking", tick: goal.type === "event" ? asPercent : String });
    const heading = bars.length < ranking.length ? `The first and last ${MOST_BARS / 2}` : "Scores";
    return html`${heatMaps(study)}${section("The ranking", `By ${traded ? "points destroyed less points lost, for each 100 points fielded" : measure}. Units with = are too close to call.`, html`<div class="cards pair">${card("Every unit", tableHtml(table))}<div class="stack">${card(heading, chart)}${additions.rows.length > 0 && card("How units were fielded", tableHtml(additions))}</div></div>`)}`;
  };
  const against =
    field.length === ranking.length && field.every(({ name }) => ranking.some((unit) => unit.name === name))
      ? `among ${ranking.length} units`
      : `against ${fieldPhrase(field)}`;
  const trailing = ranking.filter(({ tier }) => tier === worst.tier).map(labelOf);
  const lastPlace =
    trailing.length > 1
      ? `is too close to call among ${few(trailing.toReversed())}, at about`
      : `goes to ${labelOf(worst)}, at`;
  const last = worst.tier > 1 ? `; last place ${lastPlace} ${figure(worst.value)}` : "";
  return {
    topic: "Matrix",
    title: "Who beats whom at equal points?",
    answer:
      leaders.length > 1
        ? `${setting} equal points ${against}, ${few(leaders)} are too close to call for first place in ${measure}, at about ${figure(best.value)}${last}.`
        : `${setting} equal points ${against}, first place in ${measure} goes to ${labelOf(best)}, at ${figure(best.value)}${last}.`,
    findings: [
      study.frontageUnchecked
        ? `At most ${frontage} models of a unit fight. A study this large does not check that, so run it with a frontage of all to compare.`
        : frontageFinding(frontage, ranking),
    ],
    otherSplits: splitFinding(ranking, (name, { value, rank }) => `${name} ${figure(value)} (rank ${rank})`),
    each: "a matchup",
    table,
    records: () =>
      cells.map(({ attacker, defender, budget, ...figures }) => ({
        attacker,
        defender,
        budget,
        goal: goal.name,
        ...figures,
      })),
    sections,
  };
}
