import type { StormUnits } from "../../rules/engagement/unit-slots.js";
import { STORM_TROOPS } from "../../rules/engagement/warp-storm.js";
import { DaemonOfKhorne, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch } from "../../rules/special/daemons.js";
import { unitRulesOf } from "../../rules/state/model.js";
import type { Unit } from "../../rules/unit.js";
import { buildLibraryUnit } from "../../units/library/build.js";
import type { EngagementScenario } from "../scenario.js";

const TROOPS = new Map([
  [DaemonOfKhorne, "Bloodletters"],
  [DaemonOfNurgle, "Plaguebearers"],
  [DaemonOfSlaanesh, "Daemonettes"],
  [DaemonOfTzeentch, "Pink Horrors"],
]);

/** Policy: the Warp Storm brings Daemons of the first god that the attacker lists, or else of Khorne. */
export function stormUnitsOf({ attacker, edition }: EngagementScenario): StormUnits {
  const [god = DaemonOfKhorne] = attacker.flatMap((unit) => [...TROOPS.keys()].filter(unitRulesOf(unit).has));
  const fail = (_: unknown, message: string): never => {
    throw new Error(message);
  };
  const build = (name: string, models?: number): Unit =>
    buildLibraryUnit({ name, models, upgrades: [], edition }, { error: fail, warning: fail }) as Unit;
  return {
    herald: build(god.name.replace("Daemon", "Herald")),
    troops: build(TROOPS.get(god) as string, STORM_TROOPS),
  };
}
