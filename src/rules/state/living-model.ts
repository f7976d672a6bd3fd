import type { LivingModel } from "../special/rule.js";
import type { Survivors } from "./survivors.js";
import type { UnitStats } from "./unit-stats.js";

interface Changeable {
  now: Survivors;
  readonly stats: UnitStats;
  become(survivors: Survivors): void;
}

/** The first model of one of a unit's living groups, as a rule's record can see it and change it. */
export function livingModel(unit: Changeable, group: number): LivingModel {
  const { now, stats } = unit;
  const model = stats.models[group];
  const { name, profile, ranged } = model.group;
  const { hitPoints, hasRider, isVehicle, listed } = model;
  const count = now.counts[group];
  const left = now.left[group] - (count - 1) * hitPoints;
  const riderWounds = hasRider && group === now.victim ? now.damage.riderWounds : 0;
  const add = (wounds: number): void => unit.become(unit.now.withWounds(group, unit.now.left[group] + wounds));
  return {
    name,
    profile,
    ranged,
    group,
    count,
    unmodified: model.unmodified,
    has: model.rules.has,
    fallen: listed.count - count,
    woundsLeft: hasRider ? profile.w - riderWounds : left,
    isCharacter: model.isCharacter,
    isChampion: stats.champion === group,
    isHurt: isVehicle ? riderWounds > 0 : left < hitPoints,
    isDamaged: isVehicle && left < hitPoints,
    regainWound: () => (hasRider ? unit.become(unit.now.withDamage({ riderWounds: riderWounds - 1 })) : add(1)),
    regainHullPoint: () => add(1),
    regainModels: (models) => add(models * hitPoints),
    remove: () => add(-left),
    grow() {
      const { states, formedWith, damage } = unit.now;
      const grown = states.withGroup(group, { profile: { ...listed.profile, w: (listed.profile.w as number) + 1 } });
      const wounds = unit.now.left.with(group, unit.now.left[group] + (hasRider ? 0 : count));
      unit.become(grown.states.survivors(wounds, formedWith, damage));
    },
  };
}
