import type { Force, Measure, ResultsOf } from "../story.js";
import type { Subject } from "../subject.js";

type BattleResults = ResultsOf<"combat" | "shooting">;

export function forcesOf({ scenario }: BattleResults): Force[] {
  return [
    { heading: "Attacker", colour: "attacker", units: scenario.attacker },
    { heading: "Defender", colour: "defender", units: scenario.defender },
  ];
}

/** What Instability and Split did, and what it all cost: the metrics that combat and shooting share. */
export function aftermathOf({ metrics }: BattleResults, attacker: Subject): Measure[] {
  const measures: Measure[] = [
    { label: "Wounds lost to Instability", metric: metrics.instabilityWounds, colour: "warp" },
    { label: "Blue Horrors created", metric: metrics.blueHorrorsCreated, colour: "blue" },
    { label: "Brimstone Horrors created", metric: metrics.brimstoneHorrorsCreated, colour: "brimstone" },
  ];
  if (!metrics.pointsTraded) return measures;
  const points: Measure = {
    label: "Points traded",
    metric: metrics.pointsTraded,
    colour: "attacker",
    colourBelowZero: "defender",
    note: `The defender's points lost minus the attacker's. Above 0 favours ${attacker.phrase}.`,
    headline: true,
  };
  return [points, ...measures];
}
