import type { Dice } from "../../../dice/dice.js";
import { pick } from "../../../dice/pick.js";
import { PerModel } from "../../attack/amount.js";
import { cached } from "../../cached.js";
import { passesLeadership } from "../../leadership.js";
import { afflict, meanAffliction } from "../../psychic/afflictions.js";
import type { Witchfire } from "../../psychic/power.js";
import { modelsUnder } from "../../shooting/covered.js";
import { CANNOT_FIRE, Gun, type Shot, WAYS } from "../../shooting/gun.js";
import { JINKED } from "../../special/airborne.js";
import { BlastedStandard } from "../../special/banners.js";
import { BANNER_SPENT, MUST_TEST_PINNING } from "../../special/conditions.js";
import { ApocalypticBlast, LargeBlast } from "../../special/guns.js";
import { NO_RULES } from "../../special/rule-set.js";
import type { Model } from "../../state/model.js";
import type { UnitStats } from "../../state/unit-stats.js";
import { isWithin } from "../auras.js";
import type { Battlefield } from "../battlefield.js";
import { removeCasualties } from "../casualties.js";
import { shotAt, takeAim } from "../firing.js";
import { BEST } from "../orders.js";
import type { Piece } from "../piece.js";
import type { Spell } from "./caster.js";
import { takeTest } from "./lasting.js";

const PINNING = { test: "Pinning test", penalty: 0 } as const;

const needsNoRoll = ({ shape, neverMisses, affliction }: Witchfire): boolean =>
  shape === "beam" ||
  shape === "nova" ||
  neverMisses === true ||
  (affliction !== undefined && affliction.by !== "decay");

const bare = new WeakMap<Model, Model>();

/** With none of a psyker's own rules, so that what its witchfire does holds for every psyker with its BS. */
const bareOf = (model: Model): Model => cached(bare, model, () => ({ ...model, rules: NO_RULES }));

/** What aiming one witchfire asks of it, read once. */
class Aiming {
  readonly range: number;
  readonly isNova: boolean;
  readonly sparesVehicles: boolean;
  /** What needs no roll to hit cannot be a Snap Shot, and only a nova finds a target that would draw one. */
  readonly mustAim: boolean;
  /** The wounds that one hit or one volley takes on average, by the target's kind and the circumstances. */
  readonly means = new Map<number, number>();

  constructor(readonly use: Witchfire) {
    this.range = use.range;
    this.isNova = use.shape === "nova";
    this.sparesVehicles = use.sparesVehicles === true;
    this.mustAim = needsNoRoll(use) || use.affliction !== undefined;
  }
}

/** Witchfires of every shape. */
export class Witchfires {
  /** Targets that are alike to a witchfire share a number. This has it by the id of their stats. */
  private readonly kinds: number[] = [];
  private readonly kindsByLook = new Map<string, number>();
  private readonly aimings = new Map<Witchfire, Aiming>();

  constructor(private readonly field: Battlefield) {}

  /** Sets the spell's target, and gives its worth. Policy: it is the unit's own target if it was given one. */
  aim(spell: Spell, use: Witchfire): number {
    const { piece, group } = spell.caster;
    if (piece.melee !== 0) return 0;
    const { enemy } = this.field.armyOf(piece);
    const aiming = cached(this.aimings, use, () => new Aiming(use));
    const { isNova, range } = aiming;
    const guns = this.gunsOf(spell, use, group);
    const gun = guns.at(guns.length >> 1)?.rolled();
    const model = piece.unit.stats.models[group];
    const covered = this.coveredBy(gun, use);
    const worthOn = (target: Piece): number => {
      if ((target.melee !== 0 && !isNova) || !isWithin(range, piece, target)) return 0;
      const { wounds, models } = target.unit.now;
      const mean = this.meanOn(target, piece, model, gun, aiming);
      return Math.min(wounds, mean * Math.min(covered, models)) * target.woundWorth;
    };
    const ordered = piece.target !== BEST && !isNova ? enemy.targetOf(piece, (other) => worthOn(other) > 0) : undefined;
    let best = 0;
    let total = 0;
    for (const other of ordered ? [ordered] : enemy.inGame) {
      const worth = other.onTable ? worthOn(other) : 0;
      total += worth;
      if (worth <= best) continue;
      best = worth;
      spell.target = other;
    }
    return isNova ? total : best;
  }

  /** Policy: a Blasted Standard is declared for the first hail of shots at full BS, of which one is taken to hit. */
  declaresStandard({ caster: { piece }, target }: Spell, { weapons, shape }: Witchfire): boolean {
    const { unit } = piece;
    if (!unit.stats.has(BlastedStandard) || unit.bears(BANNER_SPENT) || shape || !weapons[0]?.type.includes("D6"))
      return false;
    return this.isSteady(piece, this.shotOf(piece, target)) && this.isInPlainSight(target.unit.stats);
  }

  /** `group` casts it, and `isFocussed` says that it harnessed more than its cost. */
  resolve(spell: Spell, use: Witchfire, group: number, isFocussed: boolean, standard: boolean, dice: Dice): void {
    const { piece } = spell.caster;
    const isHit = (other: Piece): boolean => other.onTable && isWithin(use.range, piece, other);
    const targets = use.shape === "nova" ? this.field.armyOf(piece).enemy.inGame.filter(isHit) : [spell.target];
    for (const target of targets) {
      if (use.sparesVehicles && target.unit.stats.isVehicle) continue;
      const { unit } = target;
      const shot = this.shotOf(piece, target);
      const before = unit.now;
      unit.atOnset = before;
      if (use.affliction) {
        const chosen = use.shape === "focussed" && isFocussed ? (unit.stats.living.at(-1) as number) : before.victim;
        afflict(use.affliction, piece.unit.stats.models[group].group.profile, unit, chosen, dice);
        this.field.battle.counters.shotWounds.value += before.wounds - unit.now.wounds;
      } else {
        const gun = this.gunsOf(spell, use, group)[pick(use.weapons.length, dice)];
        // A beam or a nova targets no unit, so nobody Jinks.
        if (use.shape !== "beam" && use.shape !== "nova") takeAim(target, piece, shot, dice, gun);
        const shots = use.shape === "beam" ? Math.min(this.coveredBy(gun, use), before.models) : 1;
        piece.gunnery.fireGun(gun, shots, unit, shot, dice);
      }
      if (standard) piece.gunnery.raiseStandard(unit, shot, dice);
      this.followUp(spell, use, target, before.wounds > unit.now.wounds, before.models > unit.now.models, dice);
      removeCasualties(target, piece, this.field, dice);
    }
  }

  private followUp(
    { caster }: Spell,
    use: Witchfire,
    target: Piece,
    wounded: boolean,
    slew: boolean,
    dice: Dice,
  ): void {
    const { unit } = target;
    const { further, heals, tests } = use;
    const { group, piece } = caster;
    if (heals && wounded && group >= 0 && piece.unit.now.isHurt(group)) {
      piece.unit.become(piece.unit.now.withWounds(group, piece.unit.now.left[group] + 1));
      dice.log?.say(2, `${caster.psyker.name} regains a wound.`);
    }
    if (further && target.onTable && !unit.stats.isVehicle && (further.when === "slain" ? slew : wounded)) {
      dice.log?.say(2, `${target.name}: further hits,`);
      if (further.when === "slain" || !passesLeadership(unit.stats.leadership, dice))
        unit.suffer(further.hazard, new PerModel(further.count).total(1, dice), dice);
    }
    const test = tests ?? (unit.bears(MUST_TEST_PINNING) ? PINNING : undefined);
    unit.lose(MUST_TEST_PINNING);
    if (test) takeTest(test, target, this.field, dice);
  }

  private shotOf(piece: Piece, target: Piece): Shot {
    const shot = shotAt(target, piece, this.field);
    shot.moved = false;
    return shot;
  }

  private isSteady({ unit }: Piece, { snap }: Shot): boolean {
    return !snap && !unit.bears(JINKED);
  }

  private isInPlainSight(stats: UnitStats): boolean {
    return !stats.isHardToHit && !stats.drawsSnapShots;
  }

  private gunsOf({ guns, caster: { piece } }: Spell, use: Witchfire, group: number): Gun[] {
    const { edition } = this.field.battle;
    guns[group] ??= use.weapons.map((weapon) => new Gun(piece.unit, edition, group, weapon, true, needsNoRoll(use)));
    return guns[group];
  }

  private meanOn(target: Piece, piece: Piece, model: Model, gun: Gun | undefined, aiming: Aiming): number {
    const { stats } = target.unit;
    const { use, means } = aiming;
    if (aiming.sparesVehicles && stats.isVehicle) return 0;
    const shot = this.shotOf(piece, target);
    if (aiming.mustAim && !(this.isSteady(piece, shot) && (aiming.isNova || this.isInPlainSight(stats)))) return 0;
    const way = gun ? gun.wayOf(model, stats, shot) : 0;
    if (way === CANNOT_FIRE) return 0;
    const { profile } = model.group;
    const key = (((this.kindOf(stats) * 11 + profile.bs) * 11 + profile.ld) * 8 + shot.cover) * WAYS + way;
    let mean = means.get(key);
    if (mean === undefined) {
      mean = use.affliction
        ? meanAffliction(use.affliction, profile, stats)
        : (gun as Gun).attacksOf(bareOf(model), stats, way, shot.cover, "front").worth;
      means.set(key, mean);
    }
    return mean;
  }

  /** Of a unit that has models enough. Policy: a beam crosses as many as a Blast covers. */
  private coveredBy(gun: Gun | undefined, { shape }: Witchfire): number {
    if (shape === "beam") return this.field.options.covered.blast;
    if (!gun?.blast && !gun?.template) return 1;
    const blast = gun.rules.has(LargeBlast) ? "largeBlast" : "blast";
    const marker = gun.rules.has(ApocalypticBlast) ? "apocalypticBlast" : gun.template ? "template" : blast;
    return modelsUnder(marker, this.field.options.covered);
  }

  private kindOf(stats: UnitStats): number {
    if (this.kinds[stats.id] === undefined) {
      const { defence, group } = stats.models[stats.living[0]];
      const rules = stats.rules.rules.map(({ text }) => text);
      const look = JSON.stringify([defence, group.profile, group.type, stats.toughness, stats.leadership, rules]);
      this.kinds[stats.id] = cached(this.kindsByLook, look, () => this.kindsByLook.size);
    }
    return this.kinds[stats.id];
  }
}
