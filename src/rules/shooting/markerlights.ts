import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { rollFor } from "../attack/die.js";
import type { Edition } from "../editions.js";
import { graded, gradeOf, raise } from "../special/conditions.js";
import { Markerlight, NetworkedMarkerlight } from "../special/targeting.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { RangedWeapon } from "../unit.js";
import { counted } from "../words.js";
import { CANNOT_FIRE, Gun, PINPOINT, type Shot } from "./gun.js";

const COUNTERS = graded("Markerlight counters", 12, () => ({ until: "phaseEnds" }));
/** Counters are spent only until the firer hits on a 2+. */
const ENOUGH_BS = 5;

export const isMarkerlight = ({ rules }: RangedWeapon): boolean => rules.includes(Markerlight.name);

export const usesCounters = ({ states }: Combatant): boolean => states.full.stats.faction === "Tau";

/** The markerlights of one unit. */
export class Markerlights {
  /** They fire beside its other weapons, which may use their counters. */
  readonly networked: boolean;

  private constructor(
    readonly unit: Combatant,
    private readonly guns: Gun[],
  ) {
    this.networked = unit.states.everyRule.has(NetworkedMarkerlight);
  }

  /** Nothing, for a unit that has none, or too few to give up its other guns for. */
  static of(unit: Combatant, edition: Edition): Markerlights | undefined {
    const { counts, models } = unit.states.full;
    const guns = unit.states.models.flatMap(({ group: { ranged } }, group) =>
      ranged.filter(isMarkerlight).map((weapon) => new Gun(unit, edition, group, weapon)),
    );
    const lights = new Markerlights(unit, guns);
    const bearers = guns.reduce((total, { group }) => total + counts[group], 0);
    return bearers > 0 && (lights.networked || 2 * bearers >= models) ? lights : undefined;
  }

  canMark(target: UnitStats, shot: Shot): boolean {
    const { now, stats } = this.unit;
    return this.guns.some(
      (gun) => now.counts[gun.group] > 0 && gun.wayOf(stats.models[gun.group], target, shot) !== CANNOT_FIRE,
    );
  }

  mark(target: Combatant, shot: Shot, dice: Dice): void {
    const { now, stats, name } = this.unit;
    let hits = 0;
    dice.log?.say(1, `${name}: markerlights at ${target.name},`);
    for (const gun of this.guns) {
      const model = stats.models[gun.group];
      const way = gun.wayOf(model, target.stats, shot);
      if (way === CANNOT_FIRE) continue;
      const toHit = rollFor(
        "hit roll",
        gun.rolled().strikeOf(model, target.stats, way, shot.cover, shot.facing).profile.hit,
      );
      const shots = new PerModel(gun.type.amountOf(0)).total(now.counts[gun.group], dice);
      for (let left = shots; left > 0; left--) hits += Number(dice.roll(toHit) !== 0);
    }
    dice.log?.add(` ${counted(hits, "counter")}.`);
    raise(target, COUNTERS, hits);
  }
}

/** Whether a unit fires one of these sets of markerlights in place of its guns. */
export const givesUpGuns = (unit: Combatant, markers: readonly Markerlights[]): boolean =>
  markers.some((each) => each.unit === unit && !each.networked);

/** Spends counters on a target for a unit that is about to fire at it. `endPinpoint` ends the bonus. */
export function pinpoint(unit: Combatant, target: Combatant, dice: Dice): void {
  if (!usesCounters(unit) || unit.now.wounds === 0) return;
  const bs = target.stats.isHardToHit ? 1 : unit.stats.models[unit.now.victim].group.profile.bs;
  const spent = Math.min(gradeOf(target, COUNTERS), PINPOINT.length, ENOUGH_BS - bs);
  if (spent <= 0) return;
  dice.log?.say(2, `${unit.name}: spends ${counted(spent, "markerlight counter")} for +${spent} BS.`);
  raise(target, COUNTERS, -spent);
  unit.gain(PINPOINT[spent - 1]);
}

export function endPinpoint(unit: Combatant): void {
  if (usesCounters(unit)) for (const bonus of PINPOINT) unit.lose(bonus);
}
