import type { Edition } from "../editions.js";
import { chanceOfHarnessing } from "../psychic/casting.js";
import { DaemonOfTzeentch } from "../special/daemons.js";
import { FlickeringFire } from "../special/psykers.js";
import { isPsyker, type Model } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { RangedWeapon } from "../unit.js";

export const WITCHFIRE_RANGE = 24;
/** Policy: Force is worth the risk of Perils only with an enemy this near. */
export const FORCE_WITHIN = 24;

/** What the powers cost, and the most dice that a caster spends on them (a policy). */
export const POWERS = {
  conjuration: { name: "a conjuration", cost: 3, mostDice: 7 },
  fire: { name: "Flickering Fire", cost: 1, mostDice: 7 },
  force: { name: "Force", cost: 1, mostDice: 3 },
};
export type PowerName = keyof typeof POWERS;

/** Every psyker that is a Daemon of Tzeentch knows Flickering Fire, the primaris power of its god. */
export function knowsFire(model: Model): boolean {
  const { rules, unit } = model;
  const isTakenAway = unit.without?.includes(FlickeringFire.name);
  return rules.has(FlickeringFire) || (isPsyker(model) && rules.has(DaemonOfTzeentch) && !isTakenAway);
}

export const castsFire = ({ living, models }: UnitStats, edition: Edition): boolean =>
  edition.psychicPhase && living.some((group) => knowsFire(models[group]));

export function flickeringFire(cost: number): RangedWeapon {
  const rules = ["Soul Blaze", "Warpflame"];
  return { name: POWERS.fire.name, range: WITCHFIRE_RANGE, s: 5, ap: 4, type: `Assault ${cost + 1}D6`, rules };
}

const costs: number[] = [];

/** Policy: the cost that gives the most shots on average. */
export function fireCostFor(spent: number): number {
  const shots = (cost: number): number => (cost + 1) * chanceOfHarnessing(cost, spent);
  costs[spent] ??= [1, 2, 3].reduce((best, cost) => (shots(cost) > shots(best) ? cost : best));
  return costs[spent];
}
