import { EDITIONS } from "../../rules/editions.js";
import { counted } from "../../rules/words.js";
import type { Describer, OddsRow } from "../content.js";
import { agreeing, howOften, subjectOf } from "../subject.js";

export const instability: Describer<"instability"> = ({ scenario, events, metrics }, figures) => {
  const { lostBy, modifier, woundsThisPhase } = scenario;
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
      `${lostBy > 0 ? `beaten by ${lostBy}, ` : ""}${unit.phrase} ${howOften(unit, "pass the Instability test", passed)}, ` +
      `${howOften(unit, "fail it", failed)} and ${howOften(unit, "are wiped out", wipedOut)}.`,
    setting: [
      lostBy > 0 ? `The combat was lost by ${lostBy}.` : "There is no penalty for a lost combat.",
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
        label: "Wounds lost to Instability",
        metric: metrics.instabilityWounds,
        colour: "warp",
        note: fluctuates ? "Being Banished counts as no wounds." : undefined,
        headline: true,
      },
      { label: "Models left", metric: metrics.models, colour: "good", headline: true },
    ],
    forces: [{ heading: "Testing", colour: "warp", units: [scenario.unit] }],
  };
};
