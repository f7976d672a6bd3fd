import type { Dice, Roll } from "../../dice/dice.js";
import { addChance } from "../../dice/odds.js";
import { sum } from "../../stats/sum.js";
import { D3, D6 } from "../attack/amount.js";
import type { Attack, AttackOptions } from "../attack/attack.js";
import { HIT, meanLoss, WoundingAttack } from "../attack/attack.js";
import { PASSED, rollFor } from "../attack/die.js";
import { bestSave, coverOf, NO_COVER, withoutSaves } from "../attack/harm.js";
import { NO_AP } from "../attack/profile.js";
import { ExplosionOfPus, HeavyArmouredProw, Ramshackle } from "../special/hulls.js";
import type { AttackProfile, DieNeed } from "../special/rule.js";
import { Chariot, Immobilised, OpenTopped, SuperHeavy, Walker } from "../special/vehicles.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Facing } from "../unit.js";
import { explode, explodeIfDestroyed, immobilise, loseHullPoints, rollForDamage } from "./damage-table.js";
import {
  DESTROYER_HIT,
  DESTROYER_SIX,
  GLANCES,
  IMMOBILISES,
  NO_EFFECT,
  OVERRUN,
  PENETRATES,
  penetrationOf,
} from "./penetration.js";

/** What a hit has to get through on one vehicle. */
interface Hull {
  penetration: Roll;
  wound: DieNeed;
  save: DieNeed;
  toSave: Roll;
}

const RAMSHACKLE = rollFor("Ramshackle roll", { needs: 6, reroll: "none" });

/** A blow finds a Chariot's front armour and a Walker's, unless that is Immobilised, and the rear of anything else. */
function facingOfBlow({ rules: { has } }: Model): Facing {
  return has(Chariot) || (has(Walker) && !has(Immobilised)) ? "front" : "rear";
}

/** An attack on a unit of vehicles. Each hit falls on its first living one, or else on the wreck of its last. */
export class HullAttack implements Attack {
  private readonly toHit: Roll;
  private readonly hulls: Hull[];

  constructor(
    readonly profile: AttackProfile,
    readonly target: UnitStats,
    private readonly options: AttackOptions,
  ) {
    const { cover, ignores, blow, facing = "front" } = options;
    this.toHit = rollFor("hit roll", profile.hit);
    this.hulls = target.models.map((model) => {
      const isShot = cover !== undefined;
      const guarded = !isShot && facingOfBlow(model) === "front";
      const side = profile.penetration.facing ?? (blow || guarded ? facingOfBlow(model) : facing);
      const { roll, need } = penetrationOf(profile, side, model.group.profile[side] as number);
      const prow = side === "front" && model.rules.has(HeavyArmouredProw);
      const own = prow ? { ...model.defence, invulnerable: Math.min(5, model.defence.invulnerable) } : model.defence;
      const defence = withoutSaves(own, ["armour", ...(ignores ?? [])]);
      const save = bestSave(defence, NO_AP, profile.ignoresCover ? NO_COVER : coverOf(defence, cover), isShot);
      return { penetration: roll, wound: need, save, toSave: rollFor("save roll", save) };
    });
  }

  resolve(target: Survivors, dice: Dice): Survivors {
    if (target.wounds === 0 && !target.damage.wreck) return target;
    const group = this.allocate(target);
    const { penetration, toSave } = this.hulls[group];
    const hits = dice.roll(this.toHit);
    const { has } = this.target.models[group].rules;
    const rolled = hits ? dice.roll(penetration) : NO_EFFECT;
    const result = rolled === PENETRATES && has(Ramshackle) && dice.roll(RAMSHACKLE) ? GLANCES : rolled;
    if (result === NO_EFFECT || (result < DESTROYER_SIX && dice.roll(toSave))) {
      dice.log?.add(result !== NO_EFFECT ? " saved" : hits ? " no effect" : " miss");
      return target;
    }
    dice.log?.add(result >= PENETRATES ? " penetrates;" : " glances;");
    if (result === OVERRUN) return explode(this.scored(target, result), target.wounds > 0, dice);
    const left = target.wounds > 0 ? this.damage(this.scored(target, result), group, result, dice) : target;
    const after = result >= PENETRATES ? rollForDamage(left, group, this.profile.ap, dice) : left;
    return has(SuperHeavy) || has(ExplosionOfPus) ? explodeIfDestroyed(target, after) : after;
  }

  allocate({ victim, left }: Survivors): number {
    return victim < 0 ? left.length - 1 : victim;
  }

  needs(group: number): Hull {
    return this.hulls[group];
  }

  chanceOfReaching(stage: number, group: number): number {
    const hits = this.toHit.odds().chances[PASSED] ?? 0;
    const harms = this.hulls[group].penetration.odds().chances.filter((_, result) => result !== NO_EFFECT);
    return stage === HIT ? hits : hits * sum(harms);
  }

  /** The damage table is left out, but for the chance that the vehicle Explodes. */
  losses(group: number): number[] {
    const { penetration, toSave } = this.hulls[group];
    const { hitPoints, rules } = this.target.models[group];
    const unsaved = toSave.odds().chances[0] ?? 0;
    const explodes = rules.has(SuperHeavy) ? 0 : (Math.max(0, 3 - this.profile.ap) + Number(rules.has(OpenTopped))) / 6;
    const chances = [0];
    penetration.odds().chances.forEach((chance, result) => {
      if (result === NO_EFFECT) return;
      const gets = this.chanceOfReaching(HIT, group) * chance * (result < DESTROYER_SIX ? unsaved : 1);
      const fatal = result >= DESTROYER_SIX ? 1 : result >= PENETRATES ? explodes : 0;
      addChance(chances, hitPoints - 1, gets * fatal);
      addChance(chances, Math.min(hitPoints, result === DESTROYER_HIT ? 2 : 1) - 1, gets * (1 - fatal));
    });
    return chances;
  }

  get worth(): number {
    return meanLoss(this.losses(this.target.living[0] ?? 0));
  }

  /** In a combat's result a glancing hit scores 1 and a penetrating hit 2. */
  private scored(target: Survivors, result: number): Survivors {
    const counts = this.options.cover === undefined && target.wounds > 0;
    return counts ? target.withDamage({ score: target.damage.score + (result >= PENETRATES ? 2 : 1) }) : target;
  }

  private damage(target: Survivors, group: number, result: number, dice: Dice): Survivors {
    const points = result === DESTROYER_SIX ? 6 + dice.roll(D6) : result === DESTROYER_HIT ? dice.roll(D3) : 1;
    const left = loseHullPoints(target, points, dice);
    const stops = result === IMMOBILISES && left.counts[group] > 0 && !this.target.models[group].rules.has(SuperHeavy);
    return stops ? immobilise(left, dice) : left;
  }
}

/** An attack on the riders of Chariots, whose wounds count in a combat's result as any others do. */
class RiderAttack extends WoundingAttack {
  override resolve(target: Survivors, dice: Dice): Survivors {
    const left = super.resolve(target, dice);
    if (left === target || this.options.cover !== undefined) return left;
    const { wounds } = this.target.models[target.victim].defence;
    const lost = (left.models < target.models ? wounds : left.damage.riderWounds) - target.damage.riderWounds;
    return left.withDamage({ score: left.damage.score + lost });
  }
}

/**
 * The attack that a profile makes on a unit. On a Chariot, its own player chooses between the hull and the rider for shots,
 * and the enemy does for blows. A marker and a Stomp always strike the hull.
 */
export function attackOn(profile: AttackProfile, target: UnitStats, options: AttackOptions = {}): Attack {
  if (!target.isVehicle) return new WoundingAttack(profile, target, options);
  const { hasRider, hitPoints, defence } = target.models[target.living[0] ?? 0];
  const isWound = profile.strength === 0;
  const hull = new HullAttack(
    isWound ? { ...profile, penetration: { table: "no effect", why: [] } } : profile,
    target,
    options,
  );
  if (!hasRider || profile.marker || profile.penetration.table) return hull;
  const rider = new RiderAttack(profile, target, options);
  const riderSuffersMore = rider.worth / defence.wounds > hull.worth / hitPoints;
  return isWound || options.allocation?.startsWith("champion") || riderSuffersMore === (options.cover === undefined)
    ? rider
    : hull;
}
