import type { Dice } from "../../dice/dice.js";
import { OvertaxedReactor } from "../special/hulls.js";
import type { Hazard } from "../special/rule.js";
import { SuperHeavy } from "../special/vehicles.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import { counted } from "../words.js";

const EXPLOSIONS: Record<number, Hazard> = { 3: { s: 3 }, 4: { s: 4 } };

/** By the face of a D6, less 1. Policy: the models caught are in the middle ring of the blast. */
const CATASTROPHES: Hazard[] = [{ s: 4, ap: 4 }, ...Array(2).fill({ s: 8, ap: 3 }), ...Array(3).fill({ s: 10, ap: 3 })];

export function blastOf({ states }: Combatant, { edition }: Battle, dice: Dice): Hazard {
  const { has } = states.full.stats;
  if (!has(SuperHeavy)) return EXPLOSIONS[edition.explosionStrength];
  return CATASTROPHES[Math.min(6, dice.d6() + Number(has(OvertaxedReactor))) - 1];
}

/**
 * Ends the blows or shots at a unit of vehicles, so that its wreck takes no more hits. For each vehicle that Exploded, each
 * of the other `bystanders` takes a hit for each of `covered` models.
 */
export function settleExplosions(
  unit: Combatant,
  bystanders: readonly Combatant[],
  covered: number,
  battle: Battle,
  dice: Dice,
): void {
  const { explosions, wreck } = unit.now.damage;
  if (explosions === 0 && !wreck) return;
  unit.set(unit.now.withDamage({ explosions: 0, wreck: false }));
  const isSuperHeavy = unit.states.full.stats.has(SuperHeavy);
  unit.hasExploded ||= explosions > 0;
  if (explosions > 0 && !isSuperHeavy) battle.counters.explodes.value = 1;
  for (let left = covered > 0 ? explosions : 0; left > 0; left--) {
    const caught = bystanders.filter((other) => other !== unit && other.now.wounds > 0);
    if (caught.length === 0) return;
    const blast = blastOf(unit, battle, dice);
    for (const other of caught) {
      const hits = Math.min(covered, other.now.models);
      dice.log?.say(2, `${other.name}: ${counted(hits, "hit")} from the explosion of ${unit.name}.`);
      other.suffer(blast, hits, dice);
      settleExplosions(other, bystanders, covered, battle, dice);
    }
  }
}
