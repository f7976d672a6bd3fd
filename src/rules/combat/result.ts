/** Who has won a round of combat, and by how much. */

import type { Dependency, Term } from "../../engine/stages/staging.js";
import { sumBy } from "../../stats/sum.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Parts } from "../state/parts.js";
import { counted } from "../words.js";

export const MOST_OUTNUMBERING = 4;

const woundsLostBy = ({ atOnset, now }: Combatant): number => atOnset.wounds - now.wounds;
const woundsFighting = ({ isFighting, now }: Combatant): number => (isFighting ? now.wounds : 0);
const showsIcon = (unit: Combatant): boolean => unit.now.stats.hasIcon && unit.isFighting;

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

/** The loss beyond which a side's tests get no harder. */
function worstLoss({ edition, readings }: Battle, { units }: Side): number {
  if (edition.moralePenalty !== "margin") return 1;
  if (readings.leadershipFloor === "none") return Number.POSITIVE_INFINITY;
  return Math.max(1, ...units.flatMap(({ states }) => states.models.map(({ group }) => group.profile.ld)));
}

/** What a side's tests depend on: whether it lost, and the penalty. */
export function lossSights(parts: Parts, battle: Battle, side: Side): Dependency[] {
  const enemy = battle.enemyOf(side);
  const worst = worstLoss(battle, side);
  // The enemy's losses count down from their most, so that no term is negative.
  const lead = parts.wounds(battle.units, (unit, most) =>
    unit.side === side ? woundsLostBy(unit) : most - woundsLostBy(unit),
  );
  const icons = ({ units }: Side): Term[] =>
    parts.count(
      units.filter(({ states }) => states.full.stats.hasIcon),
      showsIcon,
    );
  const lostBy = {
    totals: [lead, parts.fighting(enemy), icons(side), icons(enemy)],
    key: () => (enemy.fighting === 0 ? 0 : Math.max(0, Math.min(worst, marginOf(enemy, side)))),
  };
  if (battle.edition.moralePenalty === "margin") return [lostBy];
  const strengths = [side, enemy].map(({ units }) => parts.wounds(units, woundsFighting));
  return [lostBy, { totals: strengths, key: () => outnumbering(enemy, side) }];
}
