import type { Results } from "../../results/results.js";
import { few } from "../../rules/words.js";
import { bullets, card, type Html, html, section } from "../html.js";

export const NOTHING_MISSING = "No rule that could matter here is known to be missing.";

/** `subject` is what the user wrote: a scenario, a study. */
export function warningsCallout(subject: string, warnings: readonly string[]): Html | false {
  return (
    warnings.length > 0 && html`<aside class="callout warning"><b>Check the ${subject}</b>${bullets(warnings)}</aside>`
  );
}

export function notModelled(unmodelled: readonly string[]): Html {
  return card("Not modelled", html`<p>${unmodelled.length > 0 ? `${unmodelled.join(", ")}.` : NOTHING_MISSING}</p>`);
}

/** A short lead-in before a colon is set in bold, so that a long list can be skimmed. */
function withTopic(line: string): Html | string {
  const [, topic, rest] = /^([^:.,]{1,32}:)( .*)$/s.exec(line) ?? [];
  return topic ? html`<b>${topic}</b>${rest}` : line;
}

export function smallPrint(print: Pick<Results, "assumptions" | "unmodelled">): Html {
  const { assumptions, unmodelled } = print;
  return section(
    "What the numbers rest on",
    "",
    html`<div class="cards pair">${assumptions.length > 0 && card("Assumptions", bullets(assumptions.map(withTopic)))}
      <div class="stack">${notModelled(unmodelled)}</div></div>`,
  );
}

/** An answer, followed by the rules of its units that were left out and could change it. */
export function withCaveat(answer: string, unmodelled: readonly string[]): string {
  const rules = [...new Set(unmodelled)];
  const them = rules.length > 1 ? "are not modelled, and" : "is not modelled, and";
  return rules.length > 0 ? `${answer} ${few(rules)} ${them} could change this.` : answer;
}
