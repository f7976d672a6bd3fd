import { READINGS } from "../../rules/readings.js";
import { few } from "../../rules/words.js";
import { signOf } from "../../study/goal.js";
import type { Sensitivity, TweakResult } from "../../study/sensitivity.js";
import { card, type Html, html, section } from "../html.js";
import { phraseOf } from "../result-names.js";
import { type Table, tableHtml } from "../table.js";
import { barChart } from "./charts/bars.js";
import { asPercent } from "./charts/ticks.js";
import type { StudyContent } from "./content.js";
import { leadersOf, Scale, VERDICTS } from "./words.js";

/** A reading is named for what it means, and not by its key and value. */
function labelOf({ name }: TweakResult): string {
  const meanings = Object.entries(READINGS).flatMap(([key, { choices }]) =>
    choices.filter(({ value }) => name === `${key}: ${value}`).map(({ meaning }) => meaning),
  );
  return meanings[0] ?? name;
}

export function describeSensitivity({ goal, units, base, differences }: Sensitivity): StudyContent {
  const scale = new Scale(goal.type, [base, ...differences]);
  const clear = differences.filter(({ verdict }) => verdict !== "too-close");
  const unclear = differences.filter(({ verdict }) => verdict === "too-close");
  // A rise and a fall are compared by their size.
  const sized = clear.map((effect) => {
    const [low, high] = [effect.low, effect.high].map(Math.abs).sort((a, b) => a - b);
    return { value: Math.abs(effect.value), low, high, effect };
  });
  const largest = (test: (effect: TweakResult) => boolean): TweakResult[] =>
    leadersOf(sized.filter(({ effect }) => test(effect))).map(({ effect }) => effect);
  const nameOf = (effect: TweakResult): string =>
    effect.type === "reading" ? `"${labelOf(effect)}"` : effect.name.replace("Without ", "");
  const doubt = (rivals: TweakResult[]): string =>
    rivals.length > 0 ? ` It is too close to call against ${few(rivals.map(nameOf))}.` : "";
  const moves = ({ value }: TweakResult): string => `${value > 0 ? "rises" : "falls"} by ${scale.size(value)}`;
  const [gain, ...gains] = largest(({ type, value }) => type === "characteristic" && value * signOf(goal) > 0);
  const [rule, ...rules] = largest(({ type }) => type === "rule");
  const [reading, ...readings] = largest(({ type }) => type === "reading");
  const whose = units.length > 0 ? `For ${few(units)}, ` : "Here, ";
  const table = (effects: TweakResult[]): Table => ({
    columns: ["Change", goal.type === "event" ? "Percentage points" : "Difference", "Verdict"],
    left: [0, 2],
    rows: effects.map((effect) => [labelOf(effect), scale.fullChange(effect), VERDICTS[effect.verdict].word]),
  });
  const sections = (): Html => {
    const bars = clear.map((effect) => ({
      ...{ ...effect, label: labelOf(effect), colour: VERDICTS[effect.verdict].colour },
      ...{ figure: scale.change(effect.value), aside: scale.changeInterval(effect) },
    }));
    const description = `Change in ${phraseOf(goal)}, from ${scale.value(base.value)}`;
    const chart =
      bars.length > 0 &&
      card(description, barChart(bars, { description, tick: goal.type === "event" ? asPercent : String }));
    return section(
      "What each change is worth",
      "Blue changes help the goal and red ones hurt it. A whisker is a 95% interval.",
      html`<div class="cards pair">${chart}${card("Every change", tableHtml(table(differences)))}</div>`,
    );
  };
  const stands = `${phraseOf(goal)} is ${scale.value(base.value)}`;
  return {
    topic: "Sensitivity",
    title: `What matters most${units.length > 0 ? ` to ${few(units)}` : ""}?`,
    answer: gain
      ? `${whose}${gains.length > 0 ? "a good" : "the best"} step up is ${gain.name}, which takes ${phraseOf(goal)} from ${scale.value(base.value)} to ${scale.value(base.value + gain.value)}.${doubt(gains)}`
      : `${whose}no +1 to a characteristic clearly helps: ${stands}.`,
    findings: [
      rule && `The rule that matters most is ${nameOf(rule)}: without it, that figure ${moves(rule)}.${doubt(rules)}`,
      reading &&
        `The reading that matters most is ${nameOf(reading)}: with it, that figure ${moves(reading)}.${doubt(readings)}`,
      unclear.length > 0 && `No clear effect: ${unclear.map(labelOf).join("; ")}.`,
    ],
    each: "a change",
    table: table(clear),
    records: () =>
      differences.map(({ name, type, value, low, high, verdict }) => ({
        name,
        type,
        goal: goal.name,
        base: base.value,
        difference: value,
        low,
        high,
        verdict,
      })),
    sections,
  };
}
