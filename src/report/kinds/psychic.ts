import type { Casting, Spend } from "../../kinds/details.js";
import type { Chance } from "../../results/results.js";
import { diceIn } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { columnsChart } from "../charts/columns.js";
import type { Describer, Force, OddsRow } from "../content.js";
import { card, type Html, html, section } from "../html.js";
import { exactly, ifPossible, withAside } from "../numbers.js";
import { valuesTable } from "../parts/values.js";
import type { Colour } from "../style.js";
import { howOften } from "../subject.js";
import type { Table } from "../table.js";

const levelsOf = ({ pool }: Casting): number => sumBy(pool, ({ warpCharge }) => warpCharge);

const COLUMNS: [key: Exclude<keyof Spend, "dice">, heading: string, colour: Colour][] = [
  ["manifested", "Manifested", "good"],
  ["perils", "Perils", "bad"],
  ["clean", "Manifested, no Perils", "warp"],
];

function spendsTable(casting: Casting, asked: number | undefined): Table {
  const { pool, spends, best } = casting;
  const held = (dice: number): string => exactly(Math.max(0, Math.min(6, levelsOf(casting) + 7 - dice)) / 6);
  const notes = (dice: number): string[] => [...(dice === best ? ["best"] : []), ...(dice === asked ? ["yours"] : [])];
  const pooled = pool.length > 0;
  return {
    columns: ["Dice", ...COLUMNS.map(([, heading]) => heading), ...(pooled ? ["In the pool"] : [])],
    rows: spends.map((spend) => [
      withAside(String(spend.dice), notes(spend.dice).join(", ")),
      ...COLUMNS.map(([key]) => exactly(spend[key])),
      ...(pooled ? [held(spend.dice)] : []),
    ]),
    left: [0],
  };
}

function findings(casting: Casting, asked: number | undefined): Html {
  const { pool, spends, best } = casting;
  const charts = COLUMNS.map(([key, heading, colour]) => {
    const columns = spends.map((spend) => ({
      label: String(spend.dice),
      p: spend[key],
      tip: `${heading} on ${diceIn(spend.dice)}: ${exactly(spend[key])}`,
      marked: spend.dice === best,
    }));
    return card(`${heading}, %`, columnsChart(heading, columns, colour, "Dice spent"));
  });
  const rows = [
    ["The roll", "D6"],
    ...pool.map(({ unit, warpCharge }) => [unit, `+${warpCharge}`]),
    ["The pool", `${levelsOf(casting) + 1} to ${levelsOf(casting) + 6}`],
  ];
  const sources = valuesTable({ columns: ["From", "Warp charge"], rows, left: [0] });
  return section(
    "How many dice to spend",
    `Exact chances, when that many dice are rolled. The outlined column, ${diceIn(best)}, is the likeliest to ` +
      "manifest the power with no Perils.",
    html`<div class="cards">${charts}</div><div class="cards pair">
      ${card("By dice spent", valuesTable(spendsTable(casting, asked)))}
      ${pool.length > 0 && html`<div class="stack">${card("The warp charge pool", sources)}</div>`}</div>`,
  );
}

export const psychic: Describer<"psychic"> = ({ scenario, events, metrics, casting }, figures) => {
  const { cost, dice, denyDice, units, target } = scenario;
  const spent = dice ?? casting?.best;
  const row = casting?.spends.find((spend) => spend.dice === spent);
  const [manifested, perils] = (["manifested", "perils"] as const).map((key) =>
    ifPossible(row?.[key] !== 0, events[key]),
  );
  const often = (verb: string, chance: Chance): string => howOften({ plural: false }, verb, figures.chance(chance));
  const short = units && casting && spent !== undefined && spent > levelsOf(casting) + 1;
  const on = spent === undefined ? "the best number of dice" : `${short ? "up to " : ""}${diceIn(spent)}`;
  const against = denyDice > 0 ? `, with ${diceIn(denyDice)} to deny it` : "";
  const pool = units && casting ? ` The pool is D6 + ${levelsOf(casting)} warp charge.` : "";
  const outcome = `${often("are manifested", manifested)} and ${often("cause Perils", perils)}`;
  const worthwhile = casting?.spends.some(({ clean }) => clean > 0);
  const which = dice === undefined && worthwhile ? " (the best spend)" : "";
  const advice = casting && worthwhile && dice !== undefined ? ` The best spend is ${diceIn(casting.best)}.` : "";
  const denied: OddsRow[] = denyDice > 0 ? [{ label: "Denied", chance: events.denied, colour: "risky" }] : [];
  const forces: Force[] = [
    { heading: "Making warp charge", colour: "attacker", units: units ?? [] },
    { heading: "Target", colour: "defender", units: target ? [target] : [] },
  ];
  return {
    topic: "Psychic test",
    title: `A power of cost ${cost} on ${on}`,
    answer: `on ${on}${which}${against}, a power of cost ${cost} ${outcome}.${pool}${advice}`,
    setting: [
      `The power costs ${cost} warp charge.`,
      denyDice > 0 ? `The opponent spends ${diceIn(denyDice)} to deny it.` : "The opponent does not try to deny it.",
    ],
    odds: [
      {
        heading: "The power",
        rows: [
          { label: "Manifested", chance: manifested, colour: "good" },
          ...denied,
          { label: "Not harnessed", chance: events.failed, colour: "neutral" },
        ],
      },
      { heading: "The risk", rows: [{ label: "Perils of the Warp", chance: perils, colour: "bad" }] },
    ],
    tables: [casting && spendsTable(casting, dice)],
    measures: units ? [{ label: "Warp charge pool", metric: metrics.warpCharge, colour: "warp", headline: true }] : [],
    forces: forces.filter((force) => force.units.length > 0),
    findings: () => casting !== undefined && findings(casting, dice),
  };
};
