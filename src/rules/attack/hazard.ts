import type { Dice } from "../../dice/dice.js";
import { cached } from "../cached.js";
import type { Hazard } from "../special/rule.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { attackOn } from "../vehicles/hull-attack.js";
import { automaticHit, PLAIN_WOUND } from "./profile.js";
import { Volley } from "./volley.js";

/** Wounds that allow no save, but that Feel No Pain may cancel. */
export const UNSAVEABLE: Hazard = { ignores: ["armour", "invulnerable"], allocation: "inOrder" };

const volleys = new WeakMap<UnitStats, Map<Hazard, Volley>>();

/** Who is left of a unit after so many of a hazard's hits. Tables are kept by the hazard, so it must be a constant. */
export function afterHazard(hazard: Hazard, count: number, unit: Survivors, stats: UnitStats, dice: Dice): Survivors {
  const { s } = hazard;
  const volley = cached(
    cached(volleys, stats, () => new Map<Hazard, Volley>()),
    hazard,
    () => new Volley(attackOn(s === undefined ? PLAIN_WOUND : automaticHit({ ...hazard, s }, stats), stats, hazard)),
  );
  if (dice.log && s !== undefined) volley.explain(unit, dice);
  return volley.inflict(unit, count, dice);
}
