import type { Results } from "../../results/results.js";
import { READINGS, type Readings } from "../../rules/readings.js";
import { listed } from "../../rules/words.js";
import type { Numbers } from "../../run/analyze.js";
import type { Alternative, Alternatives } from "../../study/alternatives.js";
import { wrapped } from "../columns.js";
import { bullets, card, type Html, html, section } from "../html.js";
import { Figures, trialsIn, withAside } from "../numbers.js";
import { headingOf } from "../result-names.js";
import { type Table, tableHtml, tableLines } from "../table.js";
import { paragraphs } from "../terminal.js";
import { capitalised } from "../text.js";

export const HEADING = "How much the assumptions matter";

type Assumption = Alternative["assumption"];

const TOPICS: Record<Assumption, string> = {
  leadershipFloor: "how low Leadership can go in an Instability test",
  feelNoPainAgainstInstability: "whether Feel No Pain works against Instability",
  splitWhenTestRemovesUnit: "which Horrors split when an Instability test removes their unit",
  countersFromStepOne: "whether Horrors slain at Initiative 1 make counters",
  frontage: "how many of a unit's models can fight",
};

export function meaningOf({ assumption, value }: Pick<Alternative, "assumption" | "value">): string | undefined {
  if (assumption !== "frontage") return READINGS[assumption].choices.find((choice) => choice.value === value)?.meaning;
  return value === "all" ? "Every model fights" : `At most ${value} models of each unit fight`;
}

function ownMeaning({ scenario }: Results, assumption: Assumption): string | undefined {
  if (assumption !== "frontage") return meaningOf({ assumption, value: scenario.readings[assumption] });
  const units = "attacker" in scenario ? [...scenario.attacker, ...scenario.defender] : [];
  const [value = "all", ...others] = new Set(units.map(({ frontage }) => frontage));
  return others.length > 0 ? "Each unit has the frontage that it was given" : meaningOf({ assumption, value });
}

interface Comparison {
  lead: string;
  tables: { heading: string; table: Table }[];
}

/** The answer under each choice, for the assumptions that move it. `intervals` sets one beside each sampled figure. */
function comparisonOf(results: Results, { names, each }: Alternatives, intervals: boolean): Comparison {
  const all = [...new Set(each.map(({ assumption }) => assumption))];
  const moving = all.filter((one) => each.some(({ assumption, moves }) => assumption === one && moves));
  const shown = names.filter((name) =>
    [results, ...each.map(({ numbers }) => numbers)].some(
      ({ events, metrics }) => events[name]?.p ?? metrics[name].mean,
    ),
  );
  const cells = (numbers: Numbers): string[] => {
    const figures = new Figures(numbers);
    return shown.map((name) => {
      const [chance, metric] = [numbers.events[name], numbers.metrics[name]];
      const aside = chance ? figures.interval(chance) : figures.meanInterval(metric);
      return withAside(chance ? figures.chance(chance) : figures.mean(metric), intervals ? aside : "");
    });
  };
  const columns = [
    "If",
    ...shown.map((name) => headingOf({ name, type: name in results.events ? "event" : "metric" })),
  ];
  const tables = moving.map((one) => {
    const others = each.filter(({ assumption }) => assumption === one);
    const rows = [
      [`${ownMeaning(results, one)} (as here)`, ...cells(results)],
      ...others.map((other) => [`${meaningOf(other)}`, ...cells(other.numbers)]),
    ];
    return { heading: capitalised(TOPICS[one]), table: { columns, rows, left: [0] } };
  });
  const topics = (some: Assumption[]): string => listed(some.map((one) => TOPICS[one]));
  const still = all.filter((one) => !moving.includes(one));
  const trials = Math.max(...each.map(({ numbers }) => numbers.trials));
  const lead = [
    moving.length > 0 && `The answer depends on ${topics(moving)}.`,
    still.length > 0 && `No clear difference comes of ${topics(still)}.`,
    `Each was changed alone, and ${trials > 0 ? `run for ${trialsIn(trials)}` : "solved exactly"}.`,
  ];
  return { lead: lead.filter(Boolean).join(" "), tables };
}

/** For results whose alternatives were not run: each reading that could change them, and the other ways to read it. */
export function readingsInWords(results: Results): Html | false {
  // A saved result may have readings that this release lacks. Its assumptions still state them.
  const known = results.readingsUsed.filter(
    (name): name is keyof Readings => Object.hasOwn(READINGS, name) && !!ownMeaning(results, name as keyof Readings),
  );
  const items = known.map((name) => {
    const own = ownMeaning(results, name);
    const others = READINGS[name].choices.filter(({ meaning }) => meaning !== own);
    return html`<b>${own}.</b> ${others.map(({ meaning }) => `Or: ${meaning}. `)}`;
  });
  const lead = "The rules leave room here, and these odds rest on the readings in bold.";
  return items.length > 0 && section("Readings", lead, html`<div class="card">${bullets(items)}</div>`);
}

export function readingsSection(results: Results, alternatives: Alternatives): Html | false {
  if (alternatives.each.length === 0) return false;
  const { lead, tables } = comparisonOf(results, alternatives, true);
  return section(
    HEADING,
    lead,
    tables.map(({ heading, table }) => card(heading, tableHtml(table))),
  );
}

/** The same for a terminal. It is empty where there was nothing to change. */
export function summarizeAlternatives(results: Results, alternatives: Alternatives | undefined, width: number): string {
  if (!alternatives?.each.length) return "";
  const { lead, tables } = comparisonOf(results, alternatives, false);
  return paragraphs([wrapped(`${HEADING}. ${lead}`, width), ...tables.map(({ table }) => tableLines(table, width))]);
}
