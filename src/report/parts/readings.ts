import type { Results } from "../../results/results.js";
import { meaningOf, READINGS, type Readings } from "../../rules/readings.js";
import { bullets, type Html, html } from "../html.js";

/** The reading that can double the Blue Horrors in a typical fight. */
const PROMINENT = "splitWhenTestRemovesUnit";

export function splitCallout({ readingsUsed, scenario: { readings } }: Results): Html | false {
  const { choices } = READINGS[PROMINENT];
  return (
    readingsUsed.includes(PROMINENT) &&
    choices.some(({ value }) => value === readings[PROMINENT]) &&
    html`<aside class="callout reading"><p><b>These odds rest on one reading of Split.</b>
      ${meaningOf(PROMINENT, readings)}. Your group may play it another way, which you can set under Readings:</p>
      ${bullets(choices.filter(({ value }) => value !== readings[PROMINENT]).map(({ meaning }) => `${meaning}.`))}</aside>`
  );
}

/** Each reading that can change the result, with the way that it is read here. */
export function readingList({ readingsUsed, scenario: { readings } }: Results): Html {
  // A saved result may have readings that this release lacks. Its assumptions still state them.
  const known = readingsUsed.filter(
    (name): name is keyof Readings => Object.hasOwn(READINGS, name) && name in readings,
  );
  const settings = known.flatMap((name) =>
    READINGS[name].choices.map(({ value, meaning }) => html`<code>${name}: ${String(value)}</code> ${meaning}.`),
  );
  const chosen = known.flatMap((name) =>
    READINGS[name].choices
      .filter(({ value }) => value === readings[name])
      .map(({ meaning }) => html`${READINGS[name].question} <b>${meaning}.</b>`),
  );
  return html`${bullets(chosen)}<details><summary>To choose in a scenario file</summary>
    <p class="note">Write one of these under <code>readings</code>.</p>${bullets(settings)}</details>`;
}
