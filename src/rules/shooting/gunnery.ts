import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { PerModel } from "../attack/amount.js";
import { Attacks } from "../attack/attacks.js";
import { automaticAttack } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import { cached } from "../cached.js";
import { BlastedStandard } from "../special/banners.js";
import { BANNER_SPENT } from "../special/conditions.js";
import { MultiTracker } from "../special/targeting.js";
import { MonstrousCreature } from "../special/unit-types.js";
import { GargantuanCreature, SuperHeavy } from "../special/vehicles.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { RangedWeapon } from "../unit.js";
import { withModes } from "../unit.js";
import type { Covered } from "./covered.js";
import { modelsUnder } from "./covered.js";
import type { Shot } from "./gun.js";
import { CANNOT_FIRE, Gun } from "./gun.js";
import { isMarkerlight } from "./markerlights.js";

/** What a unit can fire, while its stats stay the same. */
interface Armament {
  stats: UnitStats;
  /** By group: its weapons, each a list of modes. */
  weapons: Gun[][][];
  /** By group: how many of them a model fires. */
  allowances: number[];
  /** The living groups that have a weapon, and the BS to fire it. */
  armed: number[];
  /** -1 with no weapon. */
  longestRange: number;
}

function allowanceOf({ isVehicle, rules }: Model): number {
  return isVehicle || rules.has(GargantuanCreature) ? Number.POSITIVE_INFINITY : rules.has(MonstrousCreature) ? 2 : 1;
}

/** One unit's shooting. */
export class Gunnery {
  private readonly armaments = new Map<UnitStats, Armament>();
  private last: Armament | undefined = undefined;
  private readonly guns: Map<RangedWeapon, Gun>[];
  private readonly standard: Strike[] = [];

  constructor(
    private readonly battle: Battle,
    readonly unit: Combatant,
    private readonly covered: Covered,
  ) {
    this.guns = unit.states.models.map(() => new Map());
  }

  get armed(): readonly number[] {
    return this.armament.armed;
  }

  get longestRange(): number {
    return this.armament.longestRange;
  }

  /** Whether any model, or one of a group, can fire. With no target, it is one on the ground. */
  canFire(shot: Shot, target?: UnitStats, groups = this.armed): boolean {
    const { models } = this.unit.stats;
    const { weapons } = this.armament;
    for (const group of groups) {
      for (const modes of weapons[group]) {
        for (const gun of modes) if (gun.wayOf(models[group], target, shot) !== CANNOT_FIRE) return true;
      }
    }
    return false;
  }

  /** One group's part of a volley. The target is as it was at its onset, but for the wounds that it has lost. */
  fireGroup(group: number, target: Combatant, shot: Shot, dice: Dice, models = this.unit.now.counts[group]): void {
    if (models === 0) return;
    const weapons = this.armament.weapons[group];
    // Most models have one gun, and so no choice.
    const guns = weapons.length === 1 && weapons[0].length === 1 ? weapons[0] : this.choose(group, target, shot);
    const { isVehicle, rules } = this.unit.stats.models[group];
    // Beside an Ordnance weapon, a vehicle's others fire Snap Shots.
    const recoils = isVehicle && !rules.has(SuperHeavy) && guns.some(({ type }) => type.isOrdnance);
    for (let i = 0; i < guns.length; i++) {
      const snaps = (recoils && !guns[i].type.isOrdnance) || i >= (shot.aimedWeapons ?? guns.length);
      this.fireGun(guns[i], models, target, shot, dice, snaps);
    }
  }

  fireGun(gun: Gun, models: number, target: Combatant, shot: Shot, dice: Dice, mustSnap = false): void {
    const { unit } = this;
    target.reach("shotAt", dice);
    const model = unit.stats.models[gun.group];
    const stats = target.statsAs(target.atOnset);
    const way = gun.wayOf(model, stats, shot, mustSnap);
    if (way === CANNOT_FIRE) return;
    const strike = gun.rolled(dice).strikeOf(model, stats, way, shot.cover, shot.facing);
    this.loose(strike, models, target, this.coveredBy(strike, target, shot), dice);
    if (gun.spent) unit.gain(gun.spent);
  }

  /** The wounds that the unit's volley would take on average. */
  worthAgainst(target: Combatant, shot: Shot): number {
    const ofModel = (group: number): number =>
      sumBy(this.choose(group, target, shot), (gun) => this.worthOfGun(gun, target, shot));
    return sumBy(this.armed, (group) => this.unit.now.counts[group] * ofModel(group));
  }

  /** The same for one model's gun. */
  worthOfGun(gun: Gun, target: Combatant, shot: Shot): number {
    const model = this.unit.stats.models[gun.group];
    const stats = target.statsAs(target.atOnset);
    const way = gun.wayOf(model, stats, shot);
    if (way === CANNOT_FIRE) return 0;
    const strike = gun.rolled().strikeOf(model, stats, way, shot.cover, shot.facing);
    return strike.worth * this.coveredBy(strike, target, shot);
  }

  /** The Blasted Standard, if the unit has one to use. */
  raiseStandard(target: Combatant, { cover, overwatch }: Shot, dice: Dice): void {
    const { unit } = this;
    if (overwatch || !unit.stats.hasBlastedStandard || unit.bears(BANNER_SPENT)) return;
    const stats = target.statsAs(target.atOnset);
    const group = unit.states.models.findIndex(({ rules }) => rules.has(BlastedStandard));
    const source = { unit, group, model: unit.states.models[group], weapon: BlastedStandard.name, why: ["2D6 hits"] };
    const key = stats.id * 8 + cover;
    this.standard[key] ??= new Strike(
      source,
      new Attacks(source.model, new PerModel("2D6"), automaticAttack({ s: 4 }, stats, stats.rules, false), stats, {
        cover,
      }),
    );
    unit.gain(BANNER_SPENT);
    this.loose(this.standard[key], 1, target, 1, dice);
  }

  /**
   * Policy: a model that fires one weapon fires the first that it can, and one that fires more picks those that do most
   * harm on average. A weapon's mode is picked in the same way.
   */
  private choose(group: number, target: Combatant, shot: Shot): Gun[] {
    const { weapons, allowances } = this.armament;
    const model = this.unit.stats.models[group];
    const stats = target.statsAs(target.atOnset);
    const worthOf = (gun: Gun): number => this.worthOfGun(gun, target, shot);
    const chosen: Gun[] = [];
    for (const modes of weapons[group]) {
      let best: Gun | undefined;
      for (const gun of modes) {
        if (gun.wayOf(model, stats, shot) !== CANNOT_FIRE && (!best || worthOf(gun) > worthOf(best))) best = gun;
      }
      if (!best || (allowances[group] === 1 && chosen.length > 0 && !best.type.isPistol)) continue;
      chosen.push(best);
      // A model with two Pistols fires both.
      if (allowances[group] === 1 && (chosen.length === 2 || !best.type.isPistol)) return chosen;
    }
    if (chosen.length <= Math.min(allowances[group], shot.aimedWeapons ?? chosen.length)) return chosen;
    return chosen.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, allowances[group]);
  }

  private coveredBy({ profile: { marker } }: Strike, target: Combatant, { overwatch }: Shot): number {
    return marker && !overwatch ? Math.min(modelsUnder(marker, this.covered), target.atOnset.models) : 1;
  }

  private loose(strike: Strike, models: number, target: Combatant, covered: number, dice: Dice): void {
    const before = target.now;
    target.become(strike.make(models, before, dice, this.battle.watcher, covered));
    if (!before.stats.isVehicle) this.battle.counters.shotWounds.value += before.wounds - target.now.wounds;
    if (target.now === before) return;
    for (const listener of this.battle.harmListeners) listener(strike, target, before, target.now, dice);
    if (!strike.attacks.linger) return;
    for (const condition of strike.profile.inflicts) target.gain(condition);
    if (strike.profile.concussive && target.dazable) target.dazed |= target.now.groupsHurtSince(before);
  }

  private get armament(): Armament {
    const { stats } = this.unit;
    if (this.last?.stats !== stats) this.last = this.armaments.get(stats) ?? this.armamentOf(stats);
    return this.last;
  }

  private armamentOf(stats: UnitStats): Armament {
    const { models, living } = stats;
    const weapons = models.map(({ group: { ranged, profile } }, group) =>
      withModes(profile.bs > 0 ? ranged.filter((weapon) => !isMarkerlight(weapon)) : []).map((modes) =>
        modes.map((weapon) =>
          cached(this.guns[group], weapon, () => new Gun(this.unit, this.battle.edition, group, weapon)),
        ),
      ),
    );
    const armed = living.filter((group) => weapons[group].length > 0);
    const armament = {
      stats,
      weapons,
      allowances: models.map(
        (model) =>
          Math.max(allowanceOf(model), ...model.rules.all("firesWeapons")) + Number(model.rules.has(MultiTracker)),
      ),
      armed,
      longestRange: Math.max(-1, ...armed.flatMap((group) => weapons[group].flat()).map(({ weapon }) => weapon.range)),
    };
    this.armaments.set(stats, armament);
    return armament;
  }
}
