import { EDITIONS } from "../../rules/editions.js";
import { countModels } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import type { Describer, OddsRow } from "../content.js";
import { average } from "../numbers.js";
import { agreeing, howOften, subjectOf } from "../subject.js";

export const instability: Describer<"instability"> = ({ scenario, events, metrics }, figures) => {
  const { lostBy, outnumbered, modifier, woundsThisPhase } = scenario;
  // Results that were saved without `outnumbered` took the margin in every edition.
  const byMargin = EDITIONS[scenario.edition].moralePenalty === "margin" || outnumbered === undefined;
  const plight = byMargin ? lostBy > 0 && `beaten by ${lostBy}` : outnumbered > 0 && `outnumbered ${outnumbered} to 1`;
  const lost = average(Math.max(0, countModels(scenario.unit) - metrics.models.mean), 2);
  const toll = woundsThisPhase > 0 ? " over the phase" : "";
  const unit = subjectOf(scenario.unit);
  const fluctuates = EDITIONS[scenario.edition].instabilityFluctuates;
  const doubles: OddsRow[] = [
    { label: "Reality Blinks (double 1)", chance: events.realityBlinks, colour: "warp" },
    { label: "Banished (double 6)", chance: events.banished, colour: "bad" },
  ];
  const [passed, failed, wipedOut] = [events.passed, events.failed, events.wipedOut].map((chance) =>
    figures.chance(chance),
  );
  return {
    topic: "Instability test",
    title: `${unit.sized} ${agreeing(unit, "take")} an Instability test`,
    answer:
      `${plight ? `${plight}, ` : ""}${unit.phrase} ${agreeing(unit, "lose")} ${lost} models on average${toll}; ` +
      `${unit.plural ? "they" : "it"} ${howOften(unit, "pass the Instability test", passed)}, ` +
      `${howOften(unit, "fail it", failed)} and ${howOften(unit, "are wiped out", wipedOut)}.`,
    setting: [
      plight
        ? `The unit is ${plight}.`
        : byMargin
          ? "There is no penalty for a lost combat."
          : "It is not outnumbered.",
      ...(modifier === 0 ? [] : [`Leadership is modified by ${modifier > 0 ? "+" : ""}${modifier}.`]),
      ...(woundsThisPhase === 0 ? [] : [`The unit has lost ${counted(woundsThisPhase, "wound")} this phase.`]),
    ],
    odds: [
      {
        heading: "The test",
        rows: [
          { label: "Passed", chance: events.passed, colour: "good" },
          { label: "Failed", chance: events.failed, colour: "risky" },
          ...(fluctuates ? doubles : []),
        ],
      },
      { heading: "Afterwards", rows: [{ label: "No model is left", chance: events.wipedOut, colour: "bad" }] },
    ],
    measures: [
      {
        label: "Models lost",
        metric: metrics.modelsLost,
        colour: "bad",
        note: `Since the phase began${fluctuates ? ", counting those Banished and not those that Reality Blinks brings back" : ""}.`,
        headline: true,
      },
      { label: "Models left", metric: metrics.models, colour: "good", headline: true },
      {
        label: "Wounds lost to Instability",
        metric: metrics.instabilityWounds,
        colour: "warp",
        note: fluctuates ? "Being Banished counts as no wounds." : undefined,
      },
    ],
    forces: [{ heading: "Testing", colour: "warp", units: [scenario.unit] }],
  };
};
