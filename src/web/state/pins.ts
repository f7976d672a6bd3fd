import { effect } from "@preact/signals";
import { areCurrent, odds } from "../run/odds.js";
import { freePinId, type Pin, pins, text } from "./history.js";
import { notify } from "./notice.js";
import { scenario } from "./reading.js";
import { draft } from "./text.js";

const present = (): Pin | undefined =>
  pins.value.find((each) => JSON.stringify(each.scenario) === JSON.stringify(scenario.value));

export const isPinned = (): boolean => present() !== undefined;

export const canPin = (): boolean => !!scenario.value && areCurrent.value && !isPinned();

export function pin(): void {
  const { headline, results } = odds.latest.value ?? {};
  if (!headline || !results || !scenario.value || !draft.value) return;
  const id = freePinId();
  const { title, answer } = headline;
  pins.value = [
    ...pins.value,
    {
      id,
      name: `Pin ${id}`,
      title,
      answer,
      trials: results.trials,
      text: text.value,
      data: draft.value,
      scenario: scenario.value,
    },
  ];
  notify(`Pinned as Pin ${id}. Change the scenario, then open Compare.`);
}

/** A result that was pinned early goes on sharpening for as long as it is on show. */
export function followPins(): void {
  effect(() => {
    const [pinned, ran] = [present(), areCurrent.value && odds.latest.value];
    if (!pinned || !ran || ran.run !== scenario.value || ran.results.trials <= pinned.trials) return;
    changePin(pinned, { answer: ran.headline.answer, trials: ran.results.trials });
  });
}

export function changePin({ id }: Pin, changes: Partial<Pin>): void {
  pins.value = pins.value.map((each) => (each.id === id ? { ...each, ...changes } : each));
}
