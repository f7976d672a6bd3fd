import type { Measure } from "../../engine/program.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Combatant } from "../../rules/state/combatant.js";
import type { Facing } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import { assume } from "../assumptions.js";
import type { Compiled } from "../compiled.js";
import { happened } from "../compiled.js";
import type { Policy } from "../small-print.js";
import { anyOf } from "./outcomes.js";

export const vehiclesIn = (units: readonly Combatant[]): Combatant[] =>
  units.filter(({ states }) => states.full.stats.isVehicle);

/** What becomes of a battle's vehicles. With none, there is nothing to report. */
export function vehicleOutcomes(
  battle: Battle,
  units = battle.units,
): Pick<Compiled, "events" | "metrics"> & { measures: Measure[] } {
  const vehicles = vehiclesIn(units);
  if (vehicles.length === 0) return { events: {}, metrics: {}, measures: [] };
  const immobilised = anyOf(vehicles, ({ now }) => now.damage.immobilised);
  const hullPointsLost: Measure = {
    most: sumBy(vehicles, (unit) => battle.mostWounds(unit)),
    read: () => sumBy(vehicles, ({ now, states }) => states.full.wounds - now.wounds),
  };
  return {
    events: { explodes: happened(battle.counters.explodes), immobilised: happened(immobilised) },
    metrics: { hullPointsLost: { of: hullPointsLost } },
    measures: [immobilised, hullPointsLost],
  };
}

export function vehiclePolicies({ units, edition }: Battle, facing: Facing): Policy[] {
  if (vehiclesIn(units).length === 0) return [facing !== "front" && assume("idle", "facing")];
  return [
    vehiclesIn(units).some(({ states }) => states.full.models > 1) &&
      "Every hit on a squadron falls on its first living vehicle.",
    edition.number === 6 &&
      "The 6th edition's Vehicle Damage table and explosions are from memory, and could not be checked.",
  ];
}
