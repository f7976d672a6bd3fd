import type { Dice } from "../../dice/dice.js";
import { PerModel } from "../attack/amount.js";
import { AUTOMATIC, need } from "../attack/die.js";
import { addMarksmanship, applyDefences, attackProfile, automaticHit, toHitShooting } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import { BlastedStandard } from "../special/banners.js";
import { BANNER_SPENT, FIRED_ONCE } from "../special/conditions.js";
import { Blast, LargeBlast, OneUseOnly, Template } from "../special/guns.js";
import { Relentless } from "../special/movement.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { RangedWeapon } from "../unit.js";
import { type Covered, coverOf } from "./cover.js";
import { type Footing, STEADY, WeaponType } from "./weapon-types.js";

/** The circumstances of one unit's shots. */
export interface Shot extends Footing {
  range: number;
  /** The terrain's cover save, 7 for none. */
  cover: number;
  /** Only Snap Shots. */
  snap: boolean;
  overwatch: boolean;
}

export const aimedShot = (range: number, cover: number): Shot => ({
  ...STEADY,
  range,
  cover,
  snap: false,
  overwatch: false,
});

/** A weapon in one group's hands. */
export class Gun {
  readonly type: WeaponType;
  readonly rules: RuleSet;
  readonly oneUse: boolean;
  readonly template: boolean;
  readonly blast: boolean;
  /** By the firer's stats, then the target's and the circumstances. */
  readonly strikes: Map<number, Strike>[] = [];

  constructor(
    readonly group: number,
    weapon: RangedWeapon,
    readonly witchfire = false,
  ) {
    this.type = new WeaponType(weapon);
    this.rules = expandRules(weapon.rules);
    this.oneUse = this.rules.has(OneUseOnly);
    this.template = this.rules.has(Template);
    this.blast = this.rules.has(Blast) || this.rules.has(LargeBlast);
  }
}

/** One unit's shooting. */
export class Gunnery {
  /** By group. */
  private readonly guns: Gun[][];
  private readonly relentless: boolean[];
  private readonly standard: Strike[] = [];
  /** The groups that have a weapon, and the BS to fire it. */
  readonly armed: number[];
  /** -1 with no weapon. */
  readonly longestRange: number;

  constructor(
    private readonly battle: Battle,
    readonly unit: Combatant,
    private readonly covered: Covered,
  ) {
    const { models } = unit.states;
    this.guns = models.map(({ group: { ranged, profile } }, group) =>
      profile.bs > 0 ? ranged.map((weapon) => new Gun(group, weapon)) : [],
    );
    this.relentless = models.map(({ rules }) => rules.has(Relentless));
    this.longestRange = Math.max(-1, ...this.guns.flat().map(({ type }) => type.weapon.range));
    this.armed = this.guns.flatMap((guns, group) => (guns.length > 0 ? [group] : []));
  }

  /** Policy: a model fires the first of its weapons that it can. */
  gunFor(group: number, shot: Shot): Gun | undefined {
    const footing = this.relentless[group] ? STEADY : shot;
    for (const gun of this.guns[group]) {
      const wall = shot.overwatch && gun.template;
      if (!wall && gun.type.modeAt(shot.range, footing) < 0) continue;
      const cannotSnap = !this.battle.edition.modernActions || gun.blast || gun.template || !gun.type.canSnap();
      if ((!wall && cannotSnap && this.snaps(gun, shot)) || (gun.oneUse && this.unit.bears(FIRED_ONCE))) continue;
      return gun;
    }
    return undefined;
  }

  canFire(shot: Shot): boolean {
    return this.armed.some((group) => this.unit.now.counts[group] > 0 && this.gunFor(group, shot));
  }

  /** One group's part of a volley. The target is as it was at its onset, but for the wounds that it has lost. */
  fireGroup(group: number, target: Combatant, shot: Shot, dice: Dice): void {
    const models = this.unit.now.counts[group];
    const gun = models > 0 ? this.gunFor(group, shot) : undefined;
    if (gun) this.fireGun(gun, models, target, shot, dice);
  }

  fireGun(gun: Gun, models: number, target: Combatant, shot: Shot, dice: Dice): void {
    target.reach("shotAt", dice);
    const strike = this.strikeOf(gun, target.statsAs(target.atOnset), shot);
    const { marker } = strike.profile;
    const covered = marker && !shot.overwatch ? Math.min(this.covered[marker], target.atOnset.models) : 1;
    this.loose(strike, models, target, covered, dice);
  }

  /** After the unit's last shot of a volley. */
  finish(target: Combatant, shot: Shot, dice: Dice): void {
    const { unit } = this;
    this.raiseStandard(target, shot, dice);
    if (this.armed.some((group) => this.gunFor(group, shot)?.oneUse)) unit.gain(FIRED_ONCE);
  }

  private snaps(gun: Gun, shot: Shot): boolean {
    return shot.snap || (shot.moved && !this.relentless[gun.group] && gun.type.snapsAfterMoving());
  }

  /** The Blasted Standard, if the unit has one to use. */
  raiseStandard(target: Combatant, { cover, overwatch }: Shot, dice: Dice): void {
    const { unit } = this;
    if (overwatch || !unit.stats.has(BlastedStandard) || unit.bears(BANNER_SPENT)) return;
    const stats = target.statsAs(target.atOnset);
    const group = unit.states.models.findIndex(({ rules }) => rules.has(BlastedStandard));
    const source = { unit, group, model: unit.states.models[group], weapon: BlastedStandard.name, why: ["2D6 hits"] };
    const key = stats.id * 8 + cover;
    this.standard[key] ??= new Strike(source, new PerModel("2D6"), automaticHit({ s: 4 }, stats), stats, {
      cover: coverOf(stats, cover),
    });
    unit.gain(BANNER_SPENT);
    this.loose(this.standard[key], 1, target, 1, dice);
  }

  private loose(strike: Strike, models: number, target: Combatant, covered: number, dice: Dice): void {
    const before = target.now;
    target.become(strike.make(models, before, dice, this.battle.watcher, covered));
    this.battle.counters.shotWounds.value += before.wounds - target.now.wounds;
    if (target.now !== before) for (const condition of strike.profile.inflicts) target.gain(condition);
  }

  private strikeOf(gun: Gun, target: UnitStats, shot: Shot): Strike {
    const { stats } = this.unit;
    const wall = shot.overwatch && gun.template;
    const mode = wall ? 2 : gun.type.modeAt(shot.range, this.relentless[gun.group] ? STEADY : shot);
    const snap = this.snaps(gun, shot);
    const key = ((target.id * 8 + shot.cover) * 3 + mode) * 2 + Number(snap);
    gun.strikes[stats.id] ??= new Map();
    const strike =
      gun.strikes[stats.id].get(key) ??
      this.work(gun, stats, target, wall ? "D3" : gun.type.amountOf(mode), snap, shot.cover);
    gun.strikes[stats.id].set(key, strike);
    return strike;
  }

  private work(
    gun: Gun,
    stats: UnitStats,
    target: UnitStats,
    shots: string | number,
    snapShot: boolean,
    cover: number,
  ): Strike {
    const {
      group,
      witchfire,
      type: { weapon },
    } = gun;
    const model = stats.models[group];
    const { profile } = model.group;
    // Only the weapon's rules apply, and those of the whole unit that reach its shooting.
    const shared = model.rules.rules.filter(({ special }) => special.wholeUnit || special.inShooting);
    const rules = new RuleSet([...gun.rules.rules, ...shared]);
    const scatters = need(AUTOMATIC, `the marker scatters, less BS ${profile.bs}`);
    const rolled = snapShot ? { ...toHitShooting(1), why: ["Snap Shots"] } : toHitShooting(profile.bs);
    const hit = gun.template ? need(AUTOMATIC, "Template") : gun.blast ? scatters : rolled;
    const { poisonRerollLead } = this.battle.edition;
    const context = { melee: false, fresh: false, charging: false, snapShot, witchfire, target, poisonRerollLead };
    const attack = attackProfile({ strength: model.unmodified.s, modifiers: model.rules, weapon, rules, hit }, context);
    if (hit === rolled && !snapShot) addMarksmanship(attack.hit, profile.bs);
    applyDefences(attack, context, target.rules);
    const source = { unit: this.unit, group, model, weapon: weapon.name, why: [weapon.type] };
    return new Strike(source, new PerModel(shots), attack, target, { cover: coverOf(target, cover) });
  }
}
