import { EDITIONS } from "../../rules/editions.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import type { SideName } from "../../rules/state/combatant.js";
import { counted } from "../../rules/words.js";
import type { Describer, OddsRow, ResultsOf } from "../content.js";
import { html } from "../html.js";
import { average, chanceOf, type Figures } from "../numbers.js";
import { aftermathOf, forcesOf, survivorsOf, warpChargeOf } from "../parts/battle.js";
import { funnelSection } from "../parts/funnel.js";
import { savedModelOf } from "../parts/stat-lines.js";
import { timelineSection } from "../parts/timeline.js";
import { hullPointsOf, vehicleOdds } from "../parts/vehicles.js";
import { agreeing, howOften, type Subject, subjectsOf } from "../subject.js";
import { capitalised } from "../text.js";

/** A result at least this likely is part of the answer. */
const WORTH_SAYING = 0.01;

/** Left out where nobody can roll them, since a bound would suggest that they can happen. */
function doubles({ scenario, events }: ResultsOf<"combat">): OddsRow[] {
  const unstable = [...scenario.attacker, ...scenario.defender].some((unit) =>
    unit.models.some((group) => savedModelOf(unit, group).rules.has(DaemonicInstability)),
  );
  const possible = EDITIONS[scenario.edition].instabilityFluctuates && (unstable || events.banished?.p > 0);
  if (!possible) return [];
  return [
    { label: "A unit is Banished", chance: events.banished, colour: "warp" },
    { label: "Reality Blinks", chance: events.realityBlinks, colour: "warp" },
  ];
}

/** How a side that can flee is beaten: a win over it may only drive it off. Older results do not say. */
function defeatOf(
  results: ResultsOf<"combat">,
  side: SideName,
  subject: Subject,
  figures: Figures,
): { rows: OddsRow[]; clause?: string } {
  const fled = results.events[`${side}Fled`];
  if (!fled?.p) return { rows: [] };
  const p = results.metrics[`${side}Models`]?.distribution.find(({ value }) => value === 0)?.p ?? 0;
  const destroyed = chanceOf(p, results.trials);
  const [off, dead] = [fled, destroyed].map((chance) => figures.chance(chance));
  return {
    rows: [
      { label: `${subject.label} driven off`, chance: fled, colour: side },
      { label: `${subject.label} destroyed`, chance: destroyed, colour: side },
    ],
    clause:
      fled.p < WORTH_SAYING
        ? undefined
        : `${subject.phrase} ${howOften(subject, "are driven off", off)} and ${howOften(subject, "are destroyed", dead, "")}`,
  };
}

export const combat: Describer<"combat"> = (results, figures) => {
  const { scenario, events, metrics } = results;
  const { attacker, defender } = subjectsOf(scenario);
  const rounds = counted(scenario.rounds, "round");
  const [wins, loses, undecided, both] = ["attackerWins", "defenderWins", "undecided", "bothDestroyed"].map((name) =>
    figures.chance(events[name]),
  );
  const fight = { plural: false };
  const length =
    scenario.rounds > 1 && metrics.rounds && `the fight lasts ${average(metrics.rounds.mean, 1)} rounds on average`;
  const defeats = [defeatOf(results, "attacker", attacker, figures), defeatOf(results, "defender", defender, figures)];
  const answer = [
    `${attacker.phrase} ${howOften(attacker, "win", wins)} and ${defender.phrase} ` +
      howOften(defender, "win", loses, wins.endsWith("%") ? "" : undefined),
    ...defeats.map(({ clause }) => clause),
    length,
    events.undecided.p >= WORTH_SAYING &&
      `after ${rounds} ${length ? "it" : "the fight"} ${howOften(fight, "are undecided", undecided)}`,
    events.bothDestroyed.p >= WORTH_SAYING && `both sides ${howOften({ plural: true }, "are destroyed", both)}`,
  ];
  const terrain = scenario.chargeThroughCover ? " through cover" : "";
  return {
    topic: "Close combat",
    title: `${attacker.sized} ${agreeing(attacker, scenario.charge ? "charge" : "fight")} ${defender.sized}`,
    answer: `${answer.filter(Boolean).join("; ")}.`,
    setting: [
      scenario.charge
        ? `${capitalised(attacker.phrase)} ${agreeing(attacker, "charge")}${terrain}.`
        : "Nobody charges.",
      `The fight lasts at most ${rounds}.`,
    ],
    odds: [
      {
        heading: "How it ends",
        rows: [
          { label: `${attacker.label} ${agreeing(attacker, "win")}`, chance: events.attackerWins, colour: "attacker" },
          { label: `${defender.label} ${agreeing(defender, "win")}`, chance: events.defenderWins, colour: "defender" },
          { label: "Both sides destroyed", chance: events.bothDestroyed, colour: "neutral" },
          { label: `Undecided after ${rounds}`, chance: events.undecided, colour: "neutral" },
        ],
      },
      { heading: "Driven off or destroyed", rows: defeats.flatMap(({ rows }) => rows) },
      {
        heading: "The challenge",
        rows: [
          { label: `${attacker.label}: champion slain`, chance: events.attackerChampionSlain, colour: "defender" },
          { label: `${defender.label}: champion slain`, chance: events.defenderChampionSlain, colour: "attacker" },
        ],
      },
      vehicleOdds(results),
      { heading: "At least once in the fight", rows: doubles(results) },
    ],
    measures: [
      { label: "Rounds fought", metric: metrics.rounds, colour: "neutral", headline: true },
      survivorsOf(results, "attacker", attacker),
      survivorsOf(results, "defender", defender),
      hullPointsOf(results),
      ...aftermathOf(results, attacker),
      warpChargeOf(results, "attacker", attacker),
      warpChargeOf(results, "defender", defender),
    ],
    forces: forcesOf(results),
    sections: () => html`${timelineSection(results.timeline, "round")}${funnelSection(results.funnel, "round")}`,
  };
};
