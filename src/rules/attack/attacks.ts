import type { Odds } from "../../dice/odds.js";
import { BoundedMap } from "../cached.js";
import type { AttackProfile } from "../special/rule.js";
import type { Model } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import { attackOn } from "../vehicles/hull-attack.js";
import type { PerModel } from "./amount.js";
import type { AttackOptions } from "./attack.js";
import { HitRolls, needsHitRolls } from "./hit-rolls.js";
import { NO_ROLL_TO_HIT } from "./profile.js";
import { Volley } from "./volley.js";

/** Armies repeat their units and studies their matchups, so attacks are kept from battle to battle. */
export const sharedCache = <Value>(): Map<string, Value> => new BoundedMap(1_000);

/** What a model's attacks with one weapon roll against one target. They belong to no unit or battle. */
export class Attacks {
  /** They do something to a unit beyond taking wounds. */
  readonly linger: boolean;
  readonly volley: Volley;
  readonly hitRolls: HitRolls | undefined;
  readonly sixes: Volley[];
  /** By the number of models: the wounds that they take, where that is one draw. Most strikes need no more. */
  private readonly quick: (Odds | undefined)[] = [];
  private meanWounds: number | undefined = undefined;

  constructor(
    model: Model,
    readonly each: PerModel,
    readonly profile: AttackProfile,
    target: UnitStats,
    options: AttackOptions = {},
    /** The special hits that a 6 to hit scores. */
    onSix: readonly AttackProfile[] = [],
  ) {
    // A vehicle whose gun Gets Hot loses a Hull Point half of the time.
    const defence = model.isVehicle && profile.getsHot ? { ...model.defence, armour: 4 } : model.defence;
    const volleyOf = (attack: AttackProfile): Volley => new Volley(attackOn(attack, target, options));
    this.linger = !target.isVehicle && (profile.inflicts.length > 0 || profile.concussive === true);
    this.hitRolls = needsHitRolls(profile) ? HitRolls.of(profile, each, defence, model.group.profile.bs) : undefined;
    this.volley = volleyOf(this.hitRolls ? { ...profile, hit: NO_ROLL_TO_HIT } : profile);
    this.sixes = onSix.map(volleyOf);
  }

  /** The wounds that one model's attacks take from the target's next model, on average. */
  get worth(): number {
    this.meanWounds ??= this.each.mean * (this.hitRolls?.chance ?? 1) * this.volley.attack.worth;
    return this.meanWounds;
  }

  /** The wounds that so many models take, if that is one draw whatever the target has left. */
  woundsFrom(models: number): Odds | undefined {
    return models < this.quick.length ? this.quick[models] : this.findQuick(models);
  }

  private findQuick(models: number): Odds | undefined {
    const { quick, each } = this;
    while (quick.length <= models) {
      quick.push(
        this.hitRolls || each.mean !== each.most ? undefined : this.volley.woundsFrom(quick.length * each.most),
      );
    }
    return quick[models];
  }
}
