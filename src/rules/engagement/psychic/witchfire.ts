import type { Dice } from "../../../dice/dice.js";
import { pick } from "../../../dice/pick.js";
import { PerModel } from "../../attack/amount.js";
import { IMPOSSIBLE } from "../../attack/die.js";
import { cached, remember } from "../../cached.js";
import { passesLeadership } from "../../leadership.js";
import { afflict, meanAffliction } from "../../psychic/afflictions.js";
import type { Witchfire } from "../../psychic/power.js";
import { CANNOT_FIRE, Gun, isPlainTarget, type Shot, WAYS } from "../../shooting/gun.js";
import { JINKED } from "../../special/airborne.js";
import { BANNER_SPENT, MUST_TEST_PINNING } from "../../special/conditions.js";
import { NO_RULES } from "../../special/rule-set.js";
import type { Model } from "../../state/model.js";
import type { UnitStats } from "../../state/unit-stats.js";
import type { Battlefield } from "../battlefield.js";
import { removeCasualties } from "../casualties.js";
import { shotAt, takeAim } from "../firing.js";
import { BEST } from "../orders.js";
import type { Piece } from "../piece.js";
import { Aiming, type Means, needsNoRoll, type Sight } from "./aiming.js";
import type { Spell } from "./caster.js";
import { takeTest } from "./lasting.js";

const PINNING = { test: "Pinning test", penalty: 0 } as const;

const bare = new WeakMap<Model, Model>();

/** With none of a psyker's own rules, so that what its witchfire does holds for every psyker with its BS. */
const bareOf = (model: Model): Model => cached(bare, model, () => ({ ...model, rules: NO_RULES }));

/** Targets that are alike to a witchfire. */
interface Kind {
  id: number;
  /** Nothing about them changes how it is fired. */
  isPlain: boolean;
}

/** A fraction, so that the JavaScript engine stores the means as floats from the first. */
const UNKNOWN = -0.5;
const NO_HARM: Means = { way: CANNOT_FIRE, wounds: [] };

/** Witchfires of every shape. */
export class Witchfires {
  /** By the id of a target's stats. */
  private readonly kinds: (Kind | undefined)[] = [];
  private readonly kindsByLook = new Map<string, Kind>();
  private readonly means = new Map<Witchfire, Aiming["means"]>();

  constructor(private readonly field: Battlefield) {}

  /** Sets the spell's target, and gives its worth. Policy: it is the unit's own target if it was given one. */
  aim(spell: Spell, use: Witchfire, sight: Sight): number {
    const { piece, group } = spell.caster;
    if (piece.melee !== 0) return 0;
    const aiming = this.aimingOf(spell, use, group);
    const { isNova, covered } = aiming;
    const sighted = sight.of(piece, aiming.range);
    const model = piece.unit.stats.models[group];
    const ordered = piece.target !== BEST && !isNova ? this.orderedTarget(piece, sighted, model, aiming) : undefined;
    let usual: Means | undefined;
    let best = 0;
    let total = 0;
    for (let i = 0; i < sighted.length; i++) {
      const target = sighted[i];
      if ((ordered && target !== ordered) || (target.melee !== 0 && !isNova)) continue;
      const isUsual = this.kindOf(target.unit.stats).isPlain && !aiming.mindsRange;
      const means: Means = (isUsual && usual) || this.meansFor(target, piece, model, aiming);
      if (isUsual) usual = means;
      const { wounds, models } = target.unit.now;
      const mean = this.meanOn(target, means, model, aiming);
      const worth = Math.min(wounds, mean * Math.min(covered, models)) * target.woundWorth;
      total += worth;
      if (worth <= best) continue;
      best = worth;
      spell.target = target;
    }
    return isNova ? total : best;
  }

  private orderedTarget(piece: Piece, sighted: readonly Piece[], model: Model, aiming: Aiming): Piece | undefined {
    const canHarm = (other: Piece): boolean =>
      other.melee === 0 &&
      sighted.includes(other) &&
      this.meanOn(other, this.meansFor(other, piece, model, aiming), model, aiming) > 0;
    return this.field.armyOf(piece).enemy.targetOf(piece, canHarm);
  }

  /** Policy: a Blasted Standard is declared for the first hail of shots at full BS, of which one is taken to hit. */
  declaresStandard({ caster: { piece }, target }: Spell, { weapons, shape }: Witchfire): boolean {
    const { unit } = piece;
    if (!unit.stats.hasBlastedStandard || unit.bears(BANNER_SPENT) || shape || !weapons[0]?.type.includes("D6"))
      return false;
    return this.isSteady(piece, this.shotOf(piece, target)) && this.isInPlainSight(target.unit.stats);
  }

  /** `group` casts it, and `isFocussed` says that it harnessed more than its cost. */
  resolve(spell: Spell, use: Witchfire, group: number, isFocussed: boolean, standard: boolean, dice: Dice): void {
    const { piece } = spell.caster;
    const targets = use.shape === "nova" ? this.field.armyOf(piece).enemy.within(use.range, piece) : [spell.target];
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
        const { guns, covered } = this.aimingOf(spell, use, group);
        const gun = guns[pick(guns.length, dice)];
        // A beam or a nova targets no unit, so nobody Jinks.
        if (use.shape !== "beam" && use.shape !== "nova") takeAim(target, piece, shot, dice, gun);
        const shots = use.shape === "beam" ? Math.min(covered, before.models) : 1;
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

  private shotOf(piece: Piece, target: Piece, range?: number): Shot {
    const shot = shotAt(target, piece, this.field, false, range);
    shot.moved = false;
    return shot;
  }

  private isSteady({ unit }: Piece, { snap }: Shot): boolean {
    return !snap && !unit.bears(JINKED);
  }

  private isInPlainSight(stats: UnitStats): boolean {
    return !stats.isHardToHit && !stats.drawsSnapShots;
  }

  private aimingOf(spell: Spell, use: Witchfire, group: number): Aiming {
    return spell.aimings[group] ?? this.prepare(spell, use, group);
  }

  private prepare({ aimings, caster: { piece } }: Spell, use: Witchfire, group: number): Aiming {
    const { battle, options } = this.field;
    const guns = use.weapons.map(
      (weapon) => new Gun(piece.unit, battle.edition, group, weapon, true, needsNoRoll(use)),
    );
    aimings[group] = new Aiming(
      use,
      guns,
      cached(this.means, use, () => new Map()),
      options.covered,
    );
    return aimings[group];
  }

  private meansFor(target: Piece, piece: Piece, model: Model, aiming: Aiming): Means {
    const { stats } = target.unit;
    const { means, gun } = aiming;
    const shot = this.shotOf(piece, target, aiming.mindsRange || stats.snapShotsWithin >= 0 ? undefined : 0);
    if (aiming.mustAim && !(this.isSteady(piece, shot) && (aiming.isNova || this.isInPlainSight(stats))))
      return NO_HARM;
    const way = gun ? gun.wayOf(model, stats, shot) : 0;
    if (way === CANNOT_FIRE) return NO_HARM;
    const { bs, ld } = model.group.profile;
    return cached(means, (bs * 11 + ld) * WAYS + way, () => ({ way, wounds: [] }));
  }

  private meanOn(target: Piece, { way, wounds }: Means, model: Model, { use, gun, sparesVehicles }: Aiming): number {
    const { stats } = target.unit;
    if (way === CANNOT_FIRE || (sparesVehicles && stats.isVehicle)) return 0;
    const cover = this.field.coverOf(target);
    const at = 2 * this.kindOf(stats).id + (cover < IMPOSSIBLE ? 1 : 0);
    while (wounds.length <= at) wounds.push(UNKNOWN);
    if (wounds[at] === UNKNOWN) {
      wounds[at] = use.affliction
        ? meanAffliction(use.affliction, model.group.profile, stats)
        : (gun as Gun).attacksOf(bareOf(model), stats, way, cover, "front").worth;
    }
    return wounds[at];
  }

  private kindOf(stats: UnitStats): Kind {
    return this.kinds[stats.id] ?? this.findKind(stats);
  }

  private findKind(stats: UnitStats): Kind {
    const { defence, group } = stats.models[stats.living[0]];
    const rules = stats.rules.rules.map(({ text }) => text);
    const look = JSON.stringify([defence, group.profile, group.type, stats.toughness, stats.leadership, rules]);
    const kind = cached(this.kindsByLook, look, () => ({ id: this.kindsByLook.size, isPlain: isPlainTarget(stats) }));
    return remember(this.kinds, stats.id, kind);
  }
}
