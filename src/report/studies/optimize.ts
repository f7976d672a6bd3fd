import { POINTS_TRADED } from "../../study/goal.js";
import type { ListUnit, Optimum, RankedList } from "../../study/optimize/optimize.js";
import { card, type Html, html, section } from "../html.js";
import { plain } from "../numbers.js";
import { phraseOf } from "../result-names.js";
import { soundsPlural } from "../subject.js";
import { tableHtml } from "../table.js";
import { barChart } from "./charts/bars.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { few, fieldPhrase, frontageFinding, Scale } from "./words.js";

function unitText({ name, models, upgrades, joined }: ListUnit): string {
  const counts = models > 1 && soundsPlural(name);
  const extras = [
    ...(models > 1 && !counts ? [`${models} models`] : []),
    ...upgrades,
    ...joined.map((character) => `joined by ${character}`),
  ];
  return `${counts ? `${models} ` : ""}${name}${extras.length > 0 ? ` (${extras.join(", ")})` : ""}`;
}

/** A list's units, with equal ones counted. */
function linesOf({ units }: RankedList): { text: string; points: number }[] {
  const texts = units.map(unitText);
  return [...new Set(texts)].map((text) => {
    const count = texts.filter((other) => other === text).length;
    return { text: count > 1 ? `${count} × ${text}` : text, points: count * units[texts.indexOf(text)].points };
  });
}

const listText = (list: RankedList): string =>
  linesOf(list)
    .map(({ text }) => text)
    .join("; ");

export function describeOptimum({ goal, points, field, lists, frontage, builds }: Optimum): StudyContent {
  const scale = new Scale(goal.type, lists);
  const traded = goal.name === POINTS_TRADED;
  const figure = (value: number): string => (traded ? scale.change(value) : scale.value(value));
  const interval = (list: RankedList): string => (traded ? scale.changeInterval(list) : scale.interval(list));
  const measure = phraseOf(goal).replace("the attacker's ", "");
  const [best] = lists;
  const tiers = [...new Set(lists.map(({ tier }) => tier))].map((tier) => lists.filter((list) => list.tier === tier));
  const ties = tiers[0].length - 1;
  const sections = (): Html => {
    const entry = (list: RankedList): Html =>
      html`<div class="list"><h4><span>List ${list.rank} <small>${plain(list.points)} points</small></span>
        <span>${figure(list.value)} <small>${interval(list)}</small></span></h4>
        <ul>${linesOf(list).map(({ text, points }) => html`<li>${text} <small>${plain(points)} points</small></li>`)}</ul></div>`;
    const heading = (tier: RankedList[], index: number): string =>
      `${index === 0 ? "The best" : "Next"}${tier.length > 1 ? `: ${tier.length} lists too close to call` : ""}`;
    const units = [...new Map(lists.flatMap((list) => list.units).map((unit) => [unitText(unit), unit])).values()];
    const bars = units
      .map((unit) => ({ unit, value: traded ? (unit.value * 100) / unit.points : unit.value }))
      .sort((a, b) => b.value - a.value)
      .map(({ unit, value }) => ({
        label: unitText(unit),
        value,
        low: value,
        high: value,
        figure: figure(value),
        aside: `${plain(unit.points)} points`,
        colour: "attacker" as const,
      }));
    const description = `Each unit's ${measure}${traded ? ", for each 100 points" : ""}`;
    const weights = {
      columns: ["Opponent", "Weight"],
      left: [0],
      rows: field.map(({ name, weight }) => [name, `${plain(weight * 100)}%`]),
    };
    return section(
      "The top lists",
      `Scored by ${measure}, with 95% intervals.`,
      html`<div class="cards pair"><div class="stack">${tiers.map((tier, index) => card(heading(tier, index), tier.map(entry)))}</div>
        <div class="stack">${card(description, barChart(bars, { description, tick: goal.type === "event" ? asPercent : String }))}
        ${card("The field", tableHtml(weights))}</div></div>`,
    );
  };
  return {
    topic: "List search",
    title: `The best ${points} points against ${fieldPhrase(field)}`,
    answer:
      `The best ${points}-point list ${builds.tried < builds.legal ? "found " : ""}against ${fieldPhrase(field)} is ` +
      `${few(
        linesOf(best).map(({ text }) => text),
        12,
      )}, at ${figure(best.value)} in ${measure}` +
      `${ties > 0 ? `; ${ties} more ${ties > 1 ? "are" : "is"} too close to it to call` : ""}.`,
    findings: [
      "The score comes from each unit's own matchups at equal points. It is not a chance of winning games.",
      frontageFinding(
        frontage,
        lists.map((list) => ({ ...list, name: `list ${list.rank}` })),
      ),
    ],
    each: "a finalist's matchup",
    table: {
      columns: ["List", "Tier", "Units", "Points", "Score", "95% interval"],
      left: [2],
      rows: lists.map((list) => [
        String(list.rank),
        String(list.tier),
        listText(list),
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
