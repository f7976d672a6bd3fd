import { few } from "../../rules/words.js";
import type { FairCost, FairPoints, Priced } from "../../study/fair-points.js";
import { card, type Html, html, section } from "../html.js";
import { plain, withAside } from "../numbers.js";
import { type Table, tableHtml } from "../table.js";
import { type Bar, barChart } from "./charts/bars.js";
import type { StudyContent } from "./content.js";
import { fieldPhrase, splitFinding } from "./words.js";

/** Beyond this many, units take a row each and not a column. */
const SIDE_BY_SIDE = 3;

const UNSETTLED = "unsettled";

const points = (value: number, round = Math.round): string =>
  value < 100 ? (round(value * 10) / 10).toFixed(1) : String(round(value));

/** An interval that is open at one end says more than the figure inside it, and so takes its place. */
function figureOf({ value, low, high, below, above }: FairCost): string {
  if (low !== null && high !== null) return points(value as number);
  if (low !== null) return `${points(low, Math.floor)} or more`;
  if (high !== null) return `up to ${points(high, Math.ceil)}`;
  if (below === undefined && above === undefined) return UNSETTLED;
  return below === undefined ? `over ${plain(above ?? 0)}` : `under ${plain(below)}`;
}

function intervalOf({ low, high }: FairCost): string {
  return low === null || high === null || low === high
    ? ""
    : `${points(low, Math.floor)} to ${points(high, Math.ceil)}`;
}

const inFull = (cost: FairCost): string => withAside(figureOf(cost), intervalOf(cost));

const ratioOf = ({ value, listPrice }: Priced): number | null => (value === null ? null : value / listPrice);
const times = (ratio?: number | null): string => (typeof ratio === "number" ? `${ratio.toFixed(2)}×` : "");

/** A codex's ratio is rough, so a unit stands out only where its whole interval is this far from it. */
const CLEAR_OF_CODEX = 1.1;

function besideCodex(unit: Priced): string | false {
  const { name, listPrice, low, high, codex } = unit;
  if (!codex?.ratio || unit.value === null) return false;
  const typical = codex.ratio * listPrice;
  const verdict =
    (low ?? 0) > typical * CLEAR_OF_CODEX
      ? "a better buy than"
      : (high ?? Number.POSITIVE_INFINITY) < typical / CLEAR_OF_CODEX
        ? "a worse buy than"
        : "not clearly a better or worse buy than";
  return `${name}: the fair cost is ${times(ratioOf(unit))} the list price, and about ${times(codex.ratio)} is typical of ${codex.units} ${codex.name} units. That is ${verdict} the rest of the codex.`;
}

function barOf(label: string, cost: FairCost, listPrice: number): Bar {
  const value = cost.value ?? cost.below ?? cost.above ?? listPrice;
  const [low, high] = [cost.low ?? value, cost.high ?? value];
  const [least, most] = [cost.low ?? cost.above ?? 0, cost.high ?? cost.below ?? Number.POSITIVE_INFINITY];
  const colour = least > listPrice ? "good" : most < listPrice ? "bad" : "neutral";
  return { label, value, low, high, colour, figure: figureOf(cost), aside: intervalOf(cost) };
}

function unitCard(unit: Priced, peers: Priced[]): Html {
  const ratios = peers.flatMap(({ listPrice, opponents }) => [
    listPrice,
    ...opponents.map((cost) => barOf("", cost, listPrice)).flatMap(({ low, high }) => [low, high]),
  ]);
  const each = unit.opponents
    .map((opponent) => barOf(opponent.name, opponent, unit.listPrice))
    .sort((a, b) => b.value - a.value);
  const overall = { ...barOf("The whole field", unit, unit.listPrice), colour: "ink" as const };
  const description = `${unit.name}: fair cost ${figureOf(unit)}, list price ${plain(unit.listPrice)}`;
  return card(
    description,
    barChart(each.length > 1 ? [overall, ...each] : each, { description, origin: unit.listPrice, ratios }),
  );
}

export function describeFairPoints({ kind, units, frontage }: FairPoints): StudyContent {
  const field = units[0].opponents;
  const wide = ({ everyModelFighting: cost }: Priced): string =>
    cost === undefined ? "" : cost === null ? "out of range" : points(cost);
  const uneven = field.some(({ weight }) => weight !== field[0].weight);
  const byOpponent: Table = {
    columns: ["Against", "Weight", ...units.map(({ name }) => name)],
    left: [0],
    rows: [
      ["The whole field", "", ...units.map(inFull)],
      ...field.map(({ name, weight }, index) => [
        name,
        uneven ? `${plain(weight * 100)}%` : "",
        ...units.map(({ opponents }) => inFull(opponents[index])),
      ]),
      ["List price", "", ...units.map(({ listPrice }) => plain(listPrice))],
      ["Fair to list", "", ...units.map((unit) => times(ratioOf(unit)))],
      ...(units.some(({ codex }) => codex)
        ? [["Typical of its codex", "", ...units.map(({ codex }) => times(codex?.ratio))]]
        : []),
    ],
  };
  const byUnit: Table = {
    columns: ["Unit", "List price", "Fair cost", "Fair to list", "Typical of its codex", "If all fight"],
    left: [0],
    rows: units.map((unit) => [
      unit.name,
      plain(unit.listPrice),
      inFull(unit),
      times(ratioOf(unit)),
      times(unit.codex?.ratio),
      wide(unit),
    ]),
  };
  const costs = units.map((unit, index) => {
    const [figure, interval] = [figureOf(unit), intervalOf(unit)];
    const cost =
      figure === UNSETTLED
        ? "not settled by these trials"
        : index > 0
          ? figure
          : figure.replace(/[\d.]+/, "$& points a model");
    return `${cost} for ${unit.name} (${interval && `95% interval ${interval}; `}list price ${plain(unit.listPrice)})`;
  });
  const checked = units.filter(({ everyModelFighting }) => everyModelFighting !== undefined);
  const roughly = (unit: Priced): string =>
    `${unit.everyModelFighting === null ? "" : "at about "}${wide(unit)} for ${unit.name}`;
  return {
    topic: "Fair points",
    title: `What should ${few(units.map(({ name }) => name))} cost?`,
    answer: `${kind === "combat" ? "In melee alone, against" : kind === "engagement" ? "On the table, against" : "Against"} ${fieldPhrase(field)}, the fair cost is ${few(costs)}.`,
    findings: [
      ...(units.length > SIDE_BY_SIDE ? [] : units.map(besideCodex)),
      checked.length > 0 &&
        `At most ${frontage} models of a unit fight. If every model fought, a rougher search puts it ${few(checked.map(roughly))}.`,
      "A fair cost holds only for its field and its goal.",
    ],
    otherSplits: splitFinding(
      units,
      (name, { value }) => `${value === null ? "out of range" : `about ${points(value)}`} for ${name}`,
    ),
    each: "each pair of armies near a fair cost",
    table: units.length > SIDE_BY_SIDE ? byUnit : byOpponent,
    records: () =>
      units.flatMap((unit) =>
        [{ ...unit, name: "(overall)", weight: 1 }, ...unit.opponents].map(
          ({ name, weight, value, low, high, below, above }) => ({
            ...{ unit: unit.name, listPrice: unit.listPrice, opponent: name, weight, fairCost: value, low, high },
            ...{ below: below ?? null, above: above ?? null, codexRatio: unit.codex?.ratio },
          }),
        ),
      ),
    sections: () =>
      html`${section(
        "The fair cost against each opponent",
        "Each bar runs from the list price to the fair cost, in points a model, on a scale where equal lengths are equal ratios. Blue is a bargain, and red is overpriced.",
        html`<div class="cards pair">${units.map((unit) => unitCard(unit, units.length > SIDE_BY_SIDE ? [unit] : units))}</div>`,
      )}${section("The figures", "Points a model, with 95% intervals.", [card("Overall", tableHtml(byUnit)), card("By opponent", tableHtml(byOpponent))])}`,
  };
}
