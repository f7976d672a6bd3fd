import { few } from "../../rules/words.js";
import type { Comparison, Difference, Variant } from "../../study/compare.js";
import { signOf } from "../../study/goal.js";
import { otherSide } from "../../study/sides.js";
import { roundStep } from "../bins.js";
import { card, type Html, html, section } from "../html.js";
import { percent, plain } from "../numbers.js";
import { headingOf, phraseOf } from "../result-names.js";
import { type Table, tableHtml } from "../table.js";
import { capitalised } from "../text.js";
import { barChart } from "./charts/bars.js";
import { colourOf, lineChart, MOST_LINES } from "./charts/lines.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { leadersOf, Scale, VERDICTS } from "./words.js";

const MOST_BINS = 30;
/** Values rarer than this in every variant are left off the ends of a distribution. */
const RARE = 0.001;

const quoted = (variants: { name: string }[]): string => few(variants.map(({ name }) => `"${name}"`));

function sideName({ side, kind }: Comparison): string | undefined {
  if (!side) return undefined;
  if (kind === "psychic") return side === "attacker" ? "the caster" : "the side that denies";
  return `the ${side}`;
}

function conclusion({ goal, variants, differences }: Comparison, scale: Scale): string {
  const [first] = variants;
  const ranked = differences.toSorted((a, b) => signOf(goal) * (b.value - a.value));
  const better = ranked.filter(({ verdict }) => verdict === "better");
  const lead = better[0] ?? ranked.find(({ verdict }) => verdict === "too-close") ?? ranked[0];
  const { value } = variants[differences.indexOf(lead) + 1];
  const [own, base] = [scale.value(value), scale.value(first.value)];
  const others = differences.length > 1;
  if (lead.verdict === "too-close") {
    const pair = `"${lead.name}" and "${first.name}" are too close to call: ${phraseOf(goal)} is ${own} against ${base}.`;
    return others ? `no variant is clearly better than the first, and ${pair}` : pair;
  }
  const gap = `a gap of ${scale.size(lead.value)}`;
  if (lead.verdict === "worse") {
    return `"${first.name}" is ${others ? "best, ahead of" : "better than"} "${lead.name}": ${phraseOf(goal)} is ${base} against ${own}, ${gap}.`;
  }
  const rivals = leadersOf([lead, ...ranked.filter((other) => other !== lead)]).slice(1);
  const doubt = rivals.length > 0 ? ` It is too close to call against ${quoted(rivals)}.` : "";
  return `"${lead.name}" ${others && !doubt ? "gains most over" : "is better than"} "${first.name}": ${phraseOf(goal)} is ${own} against ${base}, ${gap}.${doubt}`;
}

/** One metric's distribution in each variant, overlaid. */
function overlay(name: string, variants: Variant[]): Html | false {
  const metrics = variants.map((variant) => variant.metrics[name]);
  if (metrics.includes(undefined as never)) return false;
  const common = metrics.flatMap(({ distribution }) => {
    const likeliest = distribution.reduce((most, { p }) => Math.max(most, p), 0);
    return distribution.filter(({ p }) => p >= RARE * likeliest).map(({ value }) => value);
  });
  const [least, most] = [common.reduce((a, b) => Math.min(a, b)), common.reduce((a, b) => Math.max(a, b))];
  if (least === most) return false;
  const step = roundStep((most - least) / MOST_BINS);
  // Values that are spread thinly would make a comb, so they are shown as the chance of at least so much.
  const thin = step > 1 || !common.every(Number.isInteger);
  const first = Math.floor(least / step);
  const xs = Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
  const lines = variants.map(({ name: variant }, index) => ({
    label: `${variant}: mean ${plain(metrics[index].mean)}`,
    points: xs.map((x) => {
      const p = metrics[index].distribution.reduce(
        (sum, { value, p }) => ((thin ? value >= x : value === x) ? sum + p : sum),
        0,
      );
      return { x, value: p, low: p, high: p, tip: `${variant}, ${x}${thin ? " or more" : ""}: ${percent(p)}` };
    }),
  }));
  const across = headingOf({ name, type: "metric" });
  const description = `${across}: the chance of ${thin ? "at least " : ""}each value`;
  return card(description, lineChart(lines, { description, across, tick: asPercent, shares: true }));
}

export function describeComparison(study: Comparison): StudyContent {
  const { goal, side, variants, differences } = study;
  const whom = sideName(study);
  const heading = headingOf(goal);
  const scale = new Scale(goal.type, [...variants, ...differences]);
  const costed = new Scale(
    goal.type,
    variants.flatMap(({ per100Points }) => per100Points ?? []),
  );
  // A chance for each 100 points can pass 100%.
  const per100 = (value?: number): string =>
    value === undefined ? "" : costed.change(value).replace("+", "") + (goal.type === "event" ? "%" : "");
  const rows = variants.map((variant, index): [Variant, Difference | undefined] => [variant, differences[index - 1]]);
  const table: Table = {
    columns: ["Variant", "Points", heading, "Difference", "Verdict", "Per 100 points"],
    left: [0, 4],
    rows: rows.map(([{ name, points, value, per100Points }, difference]) => [
      ...[name, points ? plain(points) : "", scale.value(value)],
      ...(difference ? [scale.fullChange(difference), VERDICTS[difference.verdict].word] : ["", ""]),
      per100(per100Points?.value),
    ]),
  };
  const forCost: Table = {
    columns: ["Variant", "Points", "Per 100 points", "Difference", "Verdict"],
    left: [0, 4],
    rows: rows.map(([{ name, points, per100Points }, { per100Points: difference } = { per100Points: undefined }]) => [
      ...[name, points ? plain(points) : "", per100(per100Points?.value)],
      ...(difference ? [costed.fullChange(difference), VERDICTS[difference.verdict].word] : ["", ""]),
    ]),
  };
  const turned = differences.filter(
    ({ verdict, per100Points }) => verdict === "better" && per100Points?.verdict === "worse",
  );
  const tick = goal.type === "event" ? asPercent : String;
  const sections = (): Html => {
    const values = variants.map((variant, index) => ({
      ...{ ...variant, label: variant.name, colour: colourOf(index) },
      ...{ figure: scale.value(variant.value), aside: scale.interval(variant) },
    }));
    const changes = differences.map((difference) => ({
      ...{ ...difference, label: difference.name, colour: VERDICTS[difference.verdict].colour },
      figure: `${scale.change(difference.value)}, ${difference.verdict.replace("-", " ")}`,
      aside: scale.changeInterval(difference),
    }));
    const shown = variants.slice(0, MOST_LINES);
    const names = Object.keys(variants[0].metrics).sort((a, b) => Number(b === goal.name) - Number(a === goal.name));
    const overlays = names.map((name) => overlay(name, shown)).filter((chart) => chart !== false);
    const against = `Difference from "${variants[0].name}"`;
    return html`<div class="cards pair top">${card(heading, barChart(values, { description: heading, tick }))}
      ${card(against, barChart(changes, { description: against, tick }))}</div>
      ${section("The figures", "", [
        card(
          heading,
          tableHtml({
            ...table,
            rows: table.rows.map((row, index) => row.with(2, scale.full(variants[index])).with(1, "").with(5, "")),
          }),
        ),
        variants.some(({ points }) => points) && card("For the cost", tableHtml(forCost)),
      ])}
      ${overlays.length > 0 && section("The range of results", shown.length < variants.length ? `For the first ${shown.length} variants.` : "", html`<div class="cards">${overlays}</div>`)}`;
  };
  return {
    topic: "Comparison",
    title: `${variants.length > 2 ? few(variants.map(({ name }) => name)) : `${variants[0].name}, or ${variants[1].name}?`}`,
    answer: capitalised(`${whom ? `for ${whom}, ` : ""}${conclusion(study, scale)}`),
    findings: [
      side &&
        `The verdicts are for the ${side}, who wants this figure ${goal.direction === "raise" ? "high" : "low"}. Set side to ${otherSide(side)} for the other view.`,
      turned.length > 0 && `Better outright, and worse for each 100 points: ${quoted(turned)}.`,
    ],
    each: "a variant",
    table,
    records: () =>
      rows.map(([{ name, points, value, low, high, per100Points }, difference]) => ({
        ...{ name, goal: goal.name, points: points ?? null, value, low, high },
        ...{
          difference: difference?.value ?? null,
          differenceLow: difference?.low ?? null,
          differenceHigh: difference?.high ?? null,
        },
        ...{ verdict: difference?.verdict ?? null, per100Points: per100Points?.value ?? null },
      })),
    sections,
  };
}
