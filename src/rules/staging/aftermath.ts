import type { Dependency, Stage, Term } from "../../engine/stages/staging.js";
import type { Aftermath } from "../combat/aftermath.js";
import { marginOf, outnumbering, showsIcon, woundsFighting, woundsLostBy } from "../combat/result.js";
import { isStillLocked, paceOf } from "../combat/sweeping-advance.js";
import { isUnstable } from "../instability.js";
import { mayBreak } from "../morale.js";
import { IconOfChaos } from "../special/daemons.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Slices } from "./slices.js";

/** The loss beyond which a side's tests get no harder. */
function worstLoss({ edition, readings }: Battle, { units }: Side): number {
  if (edition.moralePenalty !== "margin") return 1;
  const changes = units.some(({ states }) => states.everyRule.rules.some(({ special }) => special.bonus?.ld));
  if (readings.leadershipFloor === "none" || changes) return Number.POSITIVE_INFINITY;
  return Math.max(1, ...units.flatMap(({ states }) => states.models.map(({ group }) => group.profile.ld)));
}

/** What a side's tests depend on: whether it lost, and the penalty. */
function loss(slices: Slices, side: Side): Dependency[] {
  const { battle } = slices;
  const enemy = battle.enemyOf(side);
  const worst = worstLoss(battle, side);
  // The enemy's losses count down from their most, so that no term is negative.
  const lead = slices.wounds(battle.units, (unit, most) =>
    unit.side === side ? woundsLostBy(unit) : most - woundsLostBy(unit),
  );
  const icons = ({ units }: Side): Term[] =>
    slices.count(
      units.filter(({ states }) => states.everyRule.has(IconOfChaos)),
      showsIcon,
    );
  const lostBy = {
    totals: [lead, slices.fighting(enemy), icons(side), icons(enemy)],
    key: () => (enemy.fighting === 0 ? 0 : Math.max(0, Math.min(worst, marginOf(enemy, side)))),
  };
  if (battle.edition.moralePenalty === "margin") return [lostBy];
  const strengths = [side, enemy].map(({ units }) => slices.wounds(units, woundsFighting));
  return [lostBy, { totals: strengths, key: () => outnumbering(enemy, side) }];
}

/** What a broken unit's fate depends on: whether its side still holds the winners, and how each of those chases. */
function pursuit(slices: Slices, loser: Side): Dependency[] {
  const holding = slices.count(loser.units, ({ isFighting, bit }) => isFighting && (loser.broken & bit) === 0);
  const chase = (unit: Combatant): number => (unit.isFighting && unit.stats.chases ? paceOf(unit) : 0);
  return [
    ...(loser.units.length > 1 ? [{ totals: [holding], key: () => isStillLocked(loser) }] : []),
    ...slices.battle.enemyOf(loser).units.map((part) => ({ part, key: () => chase(part) })),
  ];
}

export function aftermathStages(aftermath: Aftermath, slices: Slices): Stage[] {
  const { attacker, defender, counters } = slices.battle;
  const unstable = [counters.instabilityWounds, counters.banished, counters.realityBlinks];
  const tests = [attacker, defender].flatMap((side) => {
    const sees = loss(slices, side);
    return slices.stage(
      side.units.filter((unit) => isUnstable(unit) || mayBreak(unit)),
      aftermath.test.bind(aftermath),
      (unit) => ({ sees, rolls: true, counters: isUnstable(unit) ? unstable : [] }),
    );
  });
  const sweeps = [attacker, defender].flatMap((side) => {
    const sees = pursuit(slices, side);
    return slices.stage(side.units.filter(mayBreak), aftermath.sweep.bind(aftermath), () => ({ sees, rolls: true }));
  });
  return [tests, sweeps];
}
