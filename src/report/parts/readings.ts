import type { Results } from "../../results/results.js";
import { meaningOf, READINGS, type Readings } from "../../rules/readings.js";
import { bullets, type Html, html } from "../html.js";

/** The reading that can double the Blue Horrors in a typical fight. */
const PROMINENT = "splitWhenTestRemovesUnit";

function alternatives(name: keyof Readings, readings: Readings): Html {
  const others = READINGS[name].choices.filter(({ value }) => value !== readings[name]);
  return bullets(others.map(({ value, meaning }) => html`<code>${name}: ${String(value)}</code> ${meaning}.`));
}

export function splitCallout({ readingsUsed, scenario: { readings } }: Results): Html | false {
  return (
    readingsUsed.includes(PROMINENT) &&
    READINGS[PROMINENT].choices.some(({ value }) => value === readings[PROMINENT]) &&
    html`<aside class="callout reading"><p><b>These odds rest on one reading of Split.</b>
      ${meaningOf(PROMINENT, readings)} (<code>${readings[PROMINENT]}</code>).
      If your group plays it another way, set one of these under <code>readings</code>:</p>
      ${alternatives(PROMINENT, readings)}</aside>`
  );
}

/** Each reading that can change the result, with its value here and its other values. */
export function readingList({ readingsUsed, scenario: { readings } }: Results): Html {
  // A saved result may have readings that this release lacks. Its assumptions still state them.
  const known = readingsUsed.filter(
    (name): name is keyof Readings => Object.hasOwn(READINGS, name) && name in readings,
  );
  const items = known.map((name) => {
    const others = READINGS[name].choices.map(({ value }) => value).filter((value) => value !== readings[name]);
    return html`${READINGS[name].question} <code>${name}: ${String(readings[name])}</code>
      <small>or ${others.join(", ")}</small>`;
  });
  return bullets(items);
}
