import type { SideName } from "../../rules/state/combatant.js";
import type { Force, Measure, ResultsOf } from "../content.js";
import type { Subject } from "../subject.js";

type BattleResults = ResultsOf<"combat" | "shooting" | "engagement">;

export function forcesOf({ scenario }: BattleResults): Force[] {
  return [
    { heading: "Attacker", colour: "attacker", units: scenario.attacker },
    { heading: "Defender", colour: "defender", units: scenario.defender },
  ];
}

/** A side's survivors. Split can leave it with more than it began with, so the label says when those count. */
export function survivorsOf({ metrics, timeline = [] }: BattleResults, side: SideName, { label }: Subject): Measure {
  const splits = timeline.some((unit) => unit.side === side && unit.created && unit.mean.some((models) => models > 0));
  return {
    label: `Models left, ${label}${splits ? " (new Horrors too)" : ""}`,
    metric: metrics[`${side}Models`],
    colour: side,
    headline: true,
  };
}

export function warpChargeOf({ metrics }: BattleResults, side: SideName, { label }: Subject): Measure {
  return { label: `Warp charge left, ${label}`, metric: metrics[`${side}WarpCharge`], colour: side, incidental: true };
}

/** What Instability and Split did, and what it all cost: the metrics that combat and shooting share. */
export function aftermathOf({ metrics }: BattleResults, attacker: Subject): Measure[] {
  const measures: Measure[] = [
    { label: "Wounds lost to Instability", metric: metrics.instabilityWounds, colour: "warp", incidental: true },
    { label: "Blue Horrors created", metric: metrics.blueHorrorsCreated, colour: "blue", incidental: true },
    {
      label: "Brimstone Horrors created",
      metric: metrics.brimstoneHorrorsCreated,
      colour: "brimstone",
      incidental: true,
    },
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
