import { isVehicle } from "../../rules/unit.js";
import type { Measure, OddsGroup, OddsRow, ResultsOf } from "../content.js";
import { chanceOf } from "../numbers.js";
import type { Colour } from "../style.js";

type Fight = Pick<ResultsOf<"combat" | "shooting" | "engagement">, "scenario" | "events" | "metrics" | "trials">;

export function hullPointsOf({ metrics }: Fight): Measure {
  return { label: "Hull Points lost", metric: metrics.hullPointsLost, colour: "attacker", headline: true };
}

/** How vehicles end up. Where there is just one, the rows tell its whole fate. */
export function vehicleOdds({ scenario, events, metrics, trials }: Fight): OddsGroup {
  const { explodes, immobilised } = events;
  const lost = metrics.hullPointsLost?.distribution;
  const vehicles = [...scenario.attacker, ...scenario.defender].filter(isVehicle).flatMap(({ models }) => models);
  if (!lost || !explodes || !immobilised) return { heading: "", rows: [] };
  if (vehicles.length > 1 || vehicles[0]?.count !== 1) {
    return {
      heading: "The vehicles",
      rows: [
        { label: "One or more Explodes", chance: explodes, colour: "attacker" },
        { label: "One or more is left Immobilised", chance: immobilised, colour: "warp" },
      ],
    };
  }
  const losing = (points: number | undefined): number => lost.find(({ value }) => value === points)?.p ?? 0;
  const [unharmed, destroyed] = [losing(0), losing(vehicles[0].profile.hp)];
  const row = (label: string, p: number, colour: Colour): OddsRow => ({
    label,
    chance: chanceOf(p < 1e-12 ? 0 : p, trials),
    colour,
  });
  // A super-heavy is never Immobilised, and has one way to end.
  const harmed = vehicles[0].type.startsWith("Super-heavy")
    ? [
        row("Damaged", 1 - unharmed - destroyed, "neutral"),
        row("Destroyed, with Catastrophic Damage", destroyed, "attacker"),
      ]
    : [
        row("Damaged, but mobile", 1 - unharmed - destroyed - immobilised.p, "neutral"),
        row("Immobilised", immobilised.p, "warp"),
        row("Wrecked", destroyed - explodes.p, "attacker"),
        row("Explodes", explodes.p, "attacker"),
      ];
  return {
    heading: `How the ${vehicles[0].name.replace(/^The /, "")} ends up`,
    rows: [row("No Hull Point lost", unharmed, "defender"), ...harmed],
  };
}
