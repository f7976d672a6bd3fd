import { counted } from "../../rules/words.js";
import { html } from "../html.js";
import { aftermathOf, forcesOf, survivorsOf, warpChargeOf } from "../parts/battle.js";
import { timelineSection } from "../parts/timeline.js";
import type { Measure, Teller } from "../story.js";
import { agreeing, howOften, subjectsOf } from "../subject.js";

export const engagement: Teller<"engagement"> = (results, figures) => {
  const { scenario, events, metrics } = results;
  const { attacker, defender } = subjectsOf(scenario);
  const turns = counted(scenario.turns, "turn");
  const charged = howOften(attacker, "charge", figures.chance(events[`chargedByTurn${scenario.turns}`]));
  const { defenderPointsLost: destroyed, attackerPointsLost: lost } = metrics;
  const trade = destroyed
    ? `, and on average ${agreeing(attacker, "destroy")} ${figures.mean(destroyed)} points for ${figures.mean(lost)} lost`
    : "";
  const points: Measure[] = destroyed
    ? [
        { label: "Points destroyed", metric: destroyed, colour: "attacker", headline: true },
        { label: "Points lost", metric: lost, colour: "defender", headline: true },
      ]
    : [];
  return {
    topic: "Engagement",
    title: `${attacker.sized} against ${defender.sized}`,
    answer: `over ${turns}, ${attacker.phrase} ${charged}${trade}.`,
    setting: [`The game lasts ${turns}.`],
    odds: [
      {
        heading: "How it ends",
        rows: [
          { label: `${attacker.label} ${agreeing(attacker, "win")}`, chance: events.attackerWins, colour: "attacker" },
          { label: `${defender.label} ${agreeing(defender, "win")}`, chance: events.defenderWins, colour: "defender" },
          { label: "Both sides destroyed", chance: events.bothDestroyed, colour: "neutral" },
          { label: `Both stand after ${turns}`, chance: events.undecided, colour: "neutral" },
        ],
      },
    ],
    measures: [
      ...points,
      survivorsOf(results, "attacker", attacker),
      survivorsOf(results, "defender", defender),
      ...aftermathOf(results, attacker),
      warpChargeOf(results, "attacker", attacker),
    ],
    forces: forcesOf(results),
    sections: () => html`${timelineSection(results.timeline, "turn")}`,
  };
};
