import type { Edition } from "../editions.js";
import { FLICKERING_FIRE } from "../psychic/disciplines/gods.js";
import { DaemonOfTzeentch } from "../special/daemons.js";
import { FlickeringFire } from "../special/psykers.js";
import { isPsyker, type Model } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";

export const WITCHFIRE_RANGE = FLICKERING_FIRE.uses[0].range;

/** Every psyker that is a Daemon of Tzeentch knows Flickering Fire, the primaris power of its god. */
export function knowsFire(model: Model): boolean {
  const { rules, unit } = model;
  const isTakenAway = unit.without?.includes(FlickeringFire.name);
  return rules.has(FlickeringFire) || (isPsyker(model) && rules.has(DaemonOfTzeentch) && !isTakenAway);
}

export const castsFire = ({ living, models }: UnitStats, edition: Edition): boolean =>
  edition.psychicPhase && living.some((group) => knowsFire(models[group]));
