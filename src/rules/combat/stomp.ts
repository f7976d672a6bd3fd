import type { Dice } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { Walk } from "../../dice/walk.js";
import { D3, PerModel } from "../attack/amount.js";
import { Attacks } from "../attack/attacks.js";
import { UNSAVEABLE } from "../attack/hazard.js";
import { automaticAttack, SLAYING_WOUND } from "../attack/profile.js";
import type { StrikeSource, Watcher } from "../attack/strike.js";
import { Strike } from "../attack/strike.js";
import { Volley } from "../attack/volley.js";
import type { AttackProfile } from "../special/rule.js";
import { GargantuanCreature, Stomp, SuperHeavy } from "../special/vehicles.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { attackOn } from "../vehicles/hull-attack.js";
import { counted } from "../words.js";

export const canBeStomped = ({ has }: UnitStats): boolean => !has(SuperHeavy) && !has(GargantuanCreature);

/** A model's D3 Stomps. As a strike, it is the hits of one that rolls 2 to 5. */
export class Stomps extends Strike {
  private readonly walk = new Walk<Survivors>((target, dice) => this.stomp(target, dice, undefined));
  /** What a 6 does to a vehicle. */
  private readonly overrun: Volley | undefined;
  private shown: { strike: Strike; volley: Volley } | undefined = undefined;

  constructor(
    by: Pick<StrikeSource, "unit" | "group" | "model">,
    private readonly target: UnitStats,
    private readonly covered: number,
  ) {
    const hit = (table: "Stomp" | "Overrun"): AttackProfile => ({
      ...automaticAttack({ s: 6, ap: 4 }, target, target.rules, true),
      penetration: { table, why: [] },
    });
    const source = {
      ...by,
      weapon: Stomp.name,
      initiative: 1,
      automatic: true,
      why: ["one hit for each model under it"],
    };
    super(source, new Attacks(by.model, new PerModel(1), hit("Stomp"), target));
    this.overrun = target.isVehicle ? new Volley(attackOn(hit("Overrun"), target)) : undefined;
  }

  override make(models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    dice.log?.say(2, `${this.source.unit.name}: Stomps,`);
    const stomps = D3.total(models, dice);
    if (!watcher) return this.walk.take(target, stomps, dice);
    return Array.from({ length: stomps }).reduce((left: Survivors) => this.stomp(left, dice, watcher), target);
  }

  /** It counts two Stomps, and leaves out what a 6 adds. */
  override worthFrom(models: number): number {
    return 2 * (this.overrun ? 1 : this.covered) * super.worthFrom(models);
  }

  private stomp(target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    if (target.wounds === 0) return target;
    const under = this.overrun ? 1 : Math.min(this.covered, target.models);
    const face = dice.roll(STOMP_ROLL);
    dice.log?.add(face === 1 ? " it misses." : face === 6 ? ` it overruns ${counted(under, "model")}.` : " it lands.");
    if (face !== 6) return face === 1 ? target : super.make(under, target, dice, watcher);
    const after = this.overrun?.inflict(target, 1, dice) ?? target.afterSlaying(under);
    watcher?.({ ...this.shownOverrun(), attacks: under, rolls: under, before: target, after });
    return after;
  }

  /** A 6 as a strike of its own, so that a report's steps count what it removes. */
  private shownOverrun(): { strike: Strike; volley: Volley } {
    this.shown ??= {
      strike: new Strike(
        { ...this.source, weapon: "Stomp (Overrun)" },
        new Attacks(this.source.model, new PerModel(1), SLAYING_WOUND, this.target),
      ),
      volley: this.overrun ?? new Volley(attackOn(SLAYING_WOUND, this.target, UNSAVEABLE)),
    };
    return this.shown;
  }
}

/** 1, 6, or 2 for any other face. */
const STOMP_ROLL = new DerivedRoll((dice) => {
  const face = dice.d6();
  dice.log?.say(2, `Stomp roll ${face}:`);
  return face === 1 || face === 6 ? face : 2;
});
