import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import type { AttackOptions } from "../attack/attack.js";
import { Attacks, sharedCache } from "../attack/attacks.js";
import { AUTOMATIC, need } from "../attack/die.js";
import {
  addMarksmanship,
  applyDefences,
  attackProfile,
  automaticHit,
  NO_ROLL_TO_HIT,
  toHitShooting,
} from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import { cached, idOf, idOfText } from "../cached.js";
import type { Edition } from "../editions.js";
import { JINKED } from "../special/airborne.js";
import { Melta } from "../special/anti-tank.js";
import { condition, graded } from "../special/conditions.js";
import { Jink } from "../special/defending.js";
import {
  ApocalypticBlast,
  Blast,
  Flux,
  LargeBlast,
  MassiveBlast,
  OneUseOnly,
  Skyfire,
  Template,
} from "../special/guns.js";
import { Relentless } from "../special/movement.js";
import type { Marker, Rule } from "../special/rule.js";
import { againstArmour } from "../special/rule.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import { DivertPower, HelicalTargetingArray, Interceptor, VelocityTracker } from "../special/targeting.js";
import { Shaken } from "../special/vehicles.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Facing, RangedWeapon } from "../unit.js";
import { FACINGS } from "../unit.js";
import { isSkyfireTarget } from "./flying.js";
import { WeaponType } from "./weapon-types.js";

/** The circumstances of one unit's shots. */
export interface Shot {
  range: number;
  /** The terrain's cover save, 7 for none. */
  cover: number;
  moved: boolean;
  /** The unit means to charge. */
  charging: boolean;
  /** The unit can fire only Snap Shots. */
  snap: boolean;
  overwatch: boolean;
  /** The side of a vehicle that the shots strike. */
  facing: Facing;
  /** How many weapons a vehicle that has moved can fire at full BS; `undefined` for all. */
  aimedWeapons: number | undefined;
  /** Only Interceptor weapons fire, and none fires Snap Shots. */
  intercepting: boolean;
}

/** Every shot lists its fields in this order, since code that reads objects of one shape runs faster. */
export const aimedShot = (range: number, cover: number, facing: Facing = "front"): Shot => ({
  range,
  cover,
  moved: false,
  charging: false,
  snap: false,
  overwatch: false,
  facing,
  aimedWeapons: undefined,
  intercepting: false,
});

/** How a gun is fired, as bits. Its number of shots is in the lowest two, where 2 is a Wall of Death. */
const SHOTS = 3;
const WALL_OF_DEATH = 2;
const SNAP = 4;
const WITHIN_HALF_RANGE = 8;
const STILL = 16;
export const WAYS = 32;
export const CANNOT_FIRE = -1;

/** What markerlight counters add, even to Snap Shots. */
export const PINPOINT = graded("Pinpoint", 4, (bs) => ({ bonus: { bs } }));
export const INTERCEPTED = condition("Has intercepted", { until: "ownTurnEnds" });

const known = sharedCache<Attacks>();
const spent = new Map<string, Rule>();

/** All that a model's shots owe to it, unless its gun uses its Strength or Gets Hot. Models that are alike in it share an `id`. */
interface Marksmanship {
  id: number;
  bs: number;
  pinpoint: number;
  /** Those of its rules that reach its shooting. */
  rules: RuleSet;
}

const marksmanships = new WeakMap<Model, Marksmanship>();

const marksmanshipOf = (model: Model): Marksmanship =>
  cached(marksmanships, model, () => {
    const { bs } = model.group.profile;
    const pinpoint = PINPOINT.findIndex(({ special }) => model.rules.has(special)) + 1;
    const rules = RuleSet.of([...model.rules.having("wholeUnit"), ...model.rules.having("inShooting")]);
    return { id: idOfText(`${bs} ${pinpoint} ${idOf(rules)}`), bs, pinpoint, rules };
  });

/** The rules of a model that bear on how it fires, and the strikes that it has made with one gun. */
class Firer {
  readonly relentless: boolean;
  readonly tracksWhileStill: boolean;
  readonly tracksFliers: boolean;
  readonly intercepts: boolean;
  readonly shaken: boolean;
  readonly jinks: boolean;
  /** By the target's stats and the circumstances. */
  readonly strikes = new Map<number, Strike>();

  constructor(readonly model: Model) {
    const { has } = model.rules;
    this.relentless = has(Relentless);
    this.tracksWhileStill = has(HelicalTargetingArray);
    this.tracksFliers = has(VelocityTracker);
    this.intercepts = has(Interceptor);
    this.shaken = model.isVehicle && has(Shaken);
    this.jinks = has(Jink);
  }
}

/** Whether every gun is fired at it as if it had no target. */
export const isPlainTarget = (stats: UnitStats): boolean =>
  !stats.isHardToHit && !stats.drawsSnapShots && stats.snapShotsWithin < 0 && !isSkyfireTarget(stats);

/** A weapon in one group's hands. */
export class Gun {
  readonly type: WeaponType;
  readonly rules: RuleSet;
  /** Of a One Use Only weapon: the condition of having fired it. */
  readonly spent: Rule | undefined;
  private readonly needs: Rule | undefined;
  readonly template: boolean;
  readonly blast: boolean;
  /** How it fires depends on more than whether its target is in range. */
  readonly mindsRange: boolean;
  private readonly skyfire: boolean;
  private readonly melta: boolean;
  private readonly needsStillness: boolean;
  private readonly intercepts: boolean;
  /** Standing still may change its BS. */
  private readonly steadies: boolean;
  private readonly strength: PerModel | undefined;
  private readonly atStrength = new Map<number, Gun>();
  private readonly firers = new Map<Model, Firer>();
  private lastFirer: Firer | undefined = undefined;
  /** Like guns share a number, whatever their unit or battle. */
  private kind = -1;

  constructor(
    private readonly unit: Combatant,
    private readonly edition: Edition,
    readonly group: number,
    readonly weapon: RangedWeapon,
    private readonly witchfire = false,
    /** It hits with no roll, and its caster has checked that it may be used. */
    private readonly neverMisses = false,
  ) {
    this.type = new WeaponType(weapon);
    this.rules = expandRules(weapon.rules);
    const { has } = this.rules;
    const namesakes = unit.states.models[group].listed.ranged.filter(({ name }) => name === weapon.name);
    const name = `${weapon.name} ${Math.max(0, namesakes.indexOf(weapon)) + 1} of group ${group} spent`;
    this.spent = has(OneUseOnly) ? cached(spent, name, () => condition(name)) : undefined;
    this.needs = this.rules.all("firesOnlyWhile").at(0);
    this.template = has(Template);
    this.blast = [Blast, LargeBlast, MassiveBlast, ApocalypticBlast].some(has);
    this.melta = has(Melta);
    this.mindsRange = this.melta || this.type.hasHalfRange;
    this.needsStillness = has(DivertPower);
    this.intercepts = has(Interceptor);
    this.steadies = unit.states.everyRule.having("bs").length > 0;
    this.skyfire = has(Skyfire);
    this.strength = String(weapon.s).includes("D") ? new PerModel(weapon.s) : undefined;
  }

  /** The one that its rules give its hits. */
  get marker(): Marker | undefined {
    return automaticHit({ s: 1, rules: this.weapon.rules }, this.unit.stats).marker;
  }

  /** How a model would fire it, or `CANNOT_FIRE`. With no target, it is one on the ground. */
  wayOf(model: Model, target: UnitStats | undefined, shot: Shot, mustSnap = false): number {
    const { type, unit } = this;
    if ((this.spent && unit.bears(this.spent)) || (this.needs && !unit.bears(this.needs))) return CANNOT_FIRE;
    const firer = this.firerOf(model);
    if (shot.moved && this.needsStillness) return CANNOT_FIRE;
    const tracks = !shot.moved && firer.tracksWhileStill;
    if (this.intercepts || tracks || firer.intercepts ? !shot.overwatch && unit.bears(INTERCEPTED) : shot.intercepting)
      return CANNOT_FIRE;
    if (shot.overwatch && this.template) return target?.drawsSnapShots ? CANNOT_FIRE : WALL_OF_DEATH;
    const moved = shot.moved && !firer.relentless;
    const shots = type.modeAt(shot.range, moved, shot.charging && !firer.relentless);
    if (shots < 0) return CANNOT_FIRE;
    const close = this.melta && shot.range <= type.range / 2;
    const still = this.steadies && !shot.moved && !shot.charging;
    const way = shots | (close ? WITHIN_HALF_RANGE : 0) | (still ? STILL : 0);
    const hampered =
      firer.shaken ||
      mustSnap ||
      shot.snap ||
      (target !== undefined && shot.range <= target.snapShotsWithin) ||
      (moved && type.snapsAfterMoving) ||
      (firer.jinks && unit.bears(JINKED));
    const marker = this.blast || this.template;
    const high = target?.isHardToHit;
    // A flier may choose to have Skyfire.
    const offTarget = this.skyfire
      ? !target || !isSkyfireTarget(target)
      : high && !unit.stats.isHardToHit && !tracks && !firer.tracksFliers;
    if (this.neverMisses) return way;
    if (!hampered && !offTarget && !target?.drawsSnapShots) return high && marker ? CANNOT_FIRE : way;
    return this.edition.modernActions && !marker && !shot.intercepting && !type.isOrdnance ? way | SNAP : CANNOT_FIRE;
  }

  /** The gun with its Strength rolled, if that is random. With no dice it has its average Strength. */
  rolled(dice?: Dice): Gun {
    return this.strength ? this.withStrength(this.strength, dice) : this;
  }

  private withStrength(strength: PerModel, dice: Dice | undefined): Gun {
    const { weapon } = this;
    dice?.log?.say(2, `${weapon.name}, for its Strength:`);
    const s = dice ? strength.total(1, dice) : Math.round(strength.mean);
    return cached(this.atStrength, s, () => {
      const swollen = s > 10 && this.rules.has(Flux);
      const rules = weapon.rules.map((rule) => (swollen && rule === Blast.name ? LargeBlast.name : rule));
      const { unit, edition, group, witchfire, neverMisses } = this;
      return new Gun(unit, edition, group, { ...weapon, s: Math.min(10, s), rules }, witchfire, neverMisses);
    });
  }

  strikeOf(model: Model, target: UnitStats, way: number, cover: number, facing: Facing): Strike {
    const key = ((target.id * 8 + cover) * 3 + (target.isVehicle ? FACINGS.indexOf(facing) : 0)) * WAYS + way;
    const { strikes } = this.firerOf(model);
    let strike = strikes.get(key);
    if (!strike) {
      const { unit, group, weapon } = this;
      const source = {
        unit,
        group,
        model,
        weapon: weapon.name,
        initiative: undefined,
        automatic: false,
        why: [weapon.type],
      };
      strike = new Strike(source, this.attacksOf(model, target, way, cover, facing));
      unit.states.registry.strikes.spend(strikes, target.living.length);
      strikes.set(key, strike);
    }
    return strike;
  }

  attacksOf(model: Model, target: UnitStats, way: number, cover: number, facing: Facing): Attacks {
    if (this.kind < 0)
      this.kind = idOfText(JSON.stringify([this.weapon, this.witchfire, this.neverMisses, this.edition.number]));
    const work = (): Attacks => this.work(model, target, way, { cover, facing });
    const key = `${this.kind} ${target.kind} ${way} ${cover} ${facing}`;
    const shared = typeof this.weapon.s === "number" && cached(known, `${key} ${marksmanshipOf(model).id}`, work);
    return shared && !shared.profile.getsHot ? shared : cached(known, `${key} ${idOf(model)}`, work);
  }

  private firerOf(model: Model): Firer {
    if (this.lastFirer?.model !== model) this.lastFirer = this.firers.get(model) ?? this.newFirer(model);
    return this.lastFirer;
  }

  private newFirer(model: Model): Firer {
    return cached(this.firers, model, () => new Firer(model));
  }

  private work(model: Model, target: UnitStats, way: number, options: AttackOptions): Attacks {
    const { weapon, witchfire } = this;
    const snapShot = (way & SNAP) !== 0;
    const marksman = marksmanshipOf(model);
    const rules = this.rules.with(marksman.rules);
    const own = rules.all("bs").reduce((bs, change) => change(bs, (way & STILL) !== 0), marksman.bs);
    const bs = Math.max(1, own - target.hinders.bs);
    const scatters = need(AUTOMATIC, `the marker scatters, less BS ${bs}`);
    const rolled = snapShot ? { ...toHitShooting(1 + marksman.pinpoint), why: ["Snap Shots"] } : toHitShooting(bs);
    const aimed = this.neverMisses ? NO_ROLL_TO_HIT : rolled;
    const hit = this.template ? need(AUTOMATIC, "Template") : this.blast ? scatters : aimed;
    const { poisonRerollLead } = this.edition;
    const withinHalfRange = (way & WITHIN_HALF_RANGE) !== 0;
    const context = {
      melee: false,
      fresh: false,
      charging: false,
      snapShot,
      withinHalfRange,
      witchfire,
      target,
      poisonRerollLead,
    };
    const attack = attackProfile({ strength: model.unmodified.s, modifiers: model.rules, weapon, rules, hit }, context);
    if (hit === rolled && !snapShot) addMarksmanship(attack.hit, bs);
    if (this.type.isOrdnance) againstArmour(attack, "Ordnance", { ordnance: true });
    applyDefences(attack, context, target.rules);
    const shots = (way & SHOTS) === WALL_OF_DEATH ? "D3" : this.type.amountOf(way & SHOTS);
    return new Attacks(model, new PerModel(shots), attack, target, options);
  }
}
