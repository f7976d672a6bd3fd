/** Who has won a round of combat, and by how much. */

import { sumBy } from "../../stats/sum.js";
import type { Combatant, Side } from "../state/combatant.js";
import { counted } from "../words.js";

export const MOST_OUTNUMBERING = 4;

export const woundsLostBy = ({ atOnset, now }: Combatant): number =>
  now.stats.isVehicle ? now.damage.score : atOnset.wounds - now.wounds;
export const woundsFighting = ({ isFighting, now }: Combatant): number => (isFighting ? now.wounds : 0);
export const showsIcon = (unit: Combatant): boolean => unit.isFighting && unit.stats.hasIcon;

function woundsLost({ units }: Side): number {
  let lost = 0;
  for (let i = 0; i < units.length; i++) lost += woundsLostBy(units[i]);
  return lost;
}

/** A side scores 1 for an Icon of Chaos in the fight, however many it has. */
function icon({ units }: Side): number {
  for (let i = 0; i < units.length; i++) if (showsIcon(units[i])) return 1;
  return 0;
}

/** By how much a side has won. */
export const marginOf = (side: Side, enemy: Side): number =>
  woundsLost(enemy) + icon(side) - woundsLost(side) - icon(enemy);

export function outnumbering(winner: Side, loser: Side): number {
  const more = sumBy(winner.units, woundsFighting);
  const fewer = sumBy(loser.units, woundsFighting);
  return more > fewer ? Math.min(MOST_OUTNUMBERING, Math.floor(more / fewer)) : 0;
}

export function describeResult(attacker: Side, defender: Side, margin: number): string {
  const score = (side: Side, enemy: Side): string =>
    `${counted(woundsLost(enemy), "wound")}${icon(side) ? " and an Icon" : ""}`;
  const verdict = margin === 0 ? "a draw" : `the ${margin > 0 ? "attacker" : "defender"} wins by ${Math.abs(margin)}`;
  return `Result: the attacker scores ${score(attacker, defender)}, the defender ${score(defender, attacker)}: ${verdict}.`;
}
