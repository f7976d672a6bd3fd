import { UNBOUND } from "../../list/detachments.js";
import { few } from "../../rules/words.js";
import { SIMPLE_PLAYERS } from "../../study/armies/opposing.js";
import { POINTS_TRADED } from "../../study/goal.js";
import type { ListLine } from "../../study/optimize/list-writer.js";
import type { Optimum, RankedList } from "../../study/optimize/optimize.js";
import { card, type Html, html, section } from "../html.js";
import { plain } from "../numbers.js";
import { phraseOf } from "../result-names.js";
import { share, shareRange } from "../review/games.js";
import { soundsPlural } from "../subject.js";
import { tableHtml } from "../table.js";
import { barChart } from "./charts/bars.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { fieldPhrase, frontageFinding, Scale } from "./words.js";

/** A longer list is only outlined in the table of lists. */
const MOST_IN_FULL = 5;

function unitText({ name, models, upgrades, joined }: ListLine): string {
  const counts = models > 1 && soundsPlural(name);
  const extras = [
    ...(models > 1 && !counts ? [`${models} models`] : []),
    ...upgrades,
    ...joined.map((character) => `joined by ${character}`),
  ];
  return `${counts ? `${models} ` : ""}${name}${extras.length > 0 ? ` (${extras.join(", ")})` : ""}`;
}

/** A list's units, with equal ones counted. */
function linesOf({ units }: RankedList): { text: string; points: number; role?: string }[] {
  const texts = units.map(unitText);
  return [...new Set(texts)].map((text) => {
    const count = texts.filter((other) => other === text).length;
    const { points, formation, slot } = units[texts.indexOf(text)];
    return { text: count > 1 ? `${count} × ${text}` : text, points: count * points, role: formation ?? slot };
  });
}

const listText = (list: RankedList): string =>
  linesOf(list)
    .map(({ text }) => text)
    .join("; ");

/** A list by its kinds of unit alone, which is short enough for a sentence. */
function outline({ units }: RankedList): string[] {
  return [...new Set(units.map(({ name }) => name))].map((name) => {
    const count = units.filter((unit) => unit.name === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  });
}

const againstText = ({ against = [] }: RankedList): string =>
  `It wins ${few(
    against.map(({ name, value }) => `${share(value)} against ${name}`),
    against.length,
  )}.`;

export function describeOptimum(study: Optimum): StudyContent {
  const { goal, points, field, lists, frontage, builds, armies, detachment } = study;
  const scale = new Scale(goal.type, lists);
  const traded = goal.name === POINTS_TRADED;
  const figure = (value: number): string => (traded ? scale.change(value) : armies ? share(value) : scale.value(value));
  const interval = (list: RankedList): string =>
    traded ? scale.changeInterval(list) : armies ? shareRange(list) : scale.interval(list);
  const measure = armies && !traded ? "games won" : phraseOf(goal).replace("the attacker's ", "");
  const opponents = armies
    ? few(
        armies.map(({ name }) => name),
        4,
      )
    : fieldPhrase(field);
  const army = detachment === UNBOUND ? "Unbound army" : detachment;
  const [best] = lists;
  const tiers = [...new Set(lists.map(({ tier }) => tier))].map((tier) => lists.filter((list) => list.tier === tier));
  const ties = tiers[0].length - 1;
  const sections = (): Html => {
    const entry = (list: RankedList): Html =>
      html`<div class="list"><h4><span>List ${list.rank} <small>${plain(list.points)} points</small></span>
        <span>${figure(list.value)} <small>${interval(list)}</small></span></h4>
        <ul>${linesOf(list).map(({ text, points, role }) => html`<li>${text} <small>${role && `${role}, `}${plain(points)} points</small></li>`)}</ul>
        ${list.against && html`<p class="note">${againstText(list)}</p>`}
        ${list.text && html`<details><summary>As text, for a review</summary><pre><code>${list.text}</code></pre></details>`}</div>`;
    const heading = (tier: RankedList[], index: number): string =>
      `${index === 0 ? "The best" : "Next"}${tier.length > 1 ? `: ${tier.length} lists too close to call` : ""}`;
    // The duels measure a unit at one size, and not at each.
    const labelOf = (unit: ListLine): string => unitText(armies ? { ...unit, models: 1, joined: [] } : unit);
    const units = [...new Map(lists.flatMap((list) => list.units).map((unit) => [labelOf(unit), unit])).values()];
    const trade = new Scale("metric", [{ value: 100, low: 0, high: 100 }]);
    const bars = units
      .map((unit) => ({ unit, value: traded || armies ? (unit.value * 100) / unit.points : unit.value }))
      .sort((a, b) => b.value - a.value)
      .map(({ unit, value }) => ({
        label: labelOf(unit),
        value,
        low: value,
        high: value,
        figure: armies ? trade.change(value) : figure(value),
        aside: armies ? "" : `${plain(unit.points)} points`,
        colour: "attacker" as const,
      }));
    const description = armies
      ? "Each unit's points traded in the screening's duels, for each 100 points (rough)"
      : `Each unit's ${measure}${traded ? ", for each 100 points" : ""}`;
    const weights = {
      columns: ["Opponent", "Weight"],
      left: [0],
      rows: field.map(({ name, weight }) => [name, `${plain(weight * 100)}%`]),
    };
    return section(
      "The top lists",
      `Scored by ${measure}, with 95% intervals.`,
      html`<div class="cards pair"><div class="stack">${tiers.map((tier, index) => card(heading(tier, index), tier.map(entry)))}</div>
        <div class="stack">${card(description, barChart(bars, { description, tick: goal.type === "event" && !armies ? asPercent : String }))}
        ${card(armies ? "The screening's field" : "The field", tableHtml(weights))}</div></div>`,
    );
  };
  return {
    topic: "List search",
    title: `The best ${points} points against ${opponents}`,
    answer:
      `${study.kind === "combat" ? "In melee alone, the" : "The"} best ${points}-point ${army} ${armies || builds.tried < builds.legal ? "found " : ""}against ${opponents} ` +
      (armies && !traded ? `wins ${figure(best.value)} of its games` : `scores ${figure(best.value)} in ${measure}`) +
      `, with ${few(outline(best), 12)}${ties > 0 ? `; ${ties} more ${ties > 1 ? "are" : "is"} too close to it to call` : ""}.`,
    findings: armies
      ? [
          againstText(best),
          ...best.units.flatMap(({ name, joins }) => (joins ? `${name} joins ${joins}.` : [])),
          `A draw counts as half a win. ${SIMPLE_PLAYERS}`,
        ]
      : [
          "The score comes from each unit's own matchups at equal points. It is not a chance of winning games.",
          frontageFinding(
            frontage,
            lists.map((list) => ({ ...list, name: `list ${list.rank}` })),
          ),
        ],
    listing: best.text,
    each: armies ? "each finalist against each army" : "a finalist's matchup",
    table: {
      columns: ["List", "Tier", "Units", "Points", "Score", "95% interval"],
      left: [2],
      rows: lists.map((list) => [
        String(list.rank),
        String(list.tier),
        list.text && list.units.length > MOST_IN_FULL ? outline(list).join("; ") : listText(list),
        plain(list.points),
        figure(list.value),
        interval(list),
      ]),
    },
    records: () =>
      lists.map((list) => {
        const { rank, tier, points, value, low, high, everyModelFighting } = list;
        return {
          rank,
          tier,
          units: listText(list),
          points,
          goal: goal.name,
          value,
          low,
          high,
          rankIfAllFight: everyModelFighting?.rank,
        };
      }),
    sections,
  };
}
