import { sumBy } from "../../stats/sum.js";
import { HAIR } from "../arrival/formation.js";
import { IMPOSSIBLE } from "../attack/die.js";
import { cached } from "../cached.js";
import type { FightSetting } from "../combat/fighter.js";
import { stepsOf } from "../combat/fighter.js";
import { strikesAt } from "../combat/melee.js";
import { CHARGING, FRESH } from "../combat/stance.js";
import type { Edition } from "../editions.js";
import { movementOf } from "../movement.js";
import { knownBy, psykersOf } from "../psychic/psykers.js";
import { DEFAULT_READINGS } from "../readings.js";
import type { Covered } from "../shooting/covered.js";
import type { Shot } from "../shooting/gun.js";
import { aimedShot, Gun } from "../shooting/gun.js";
import { Gunnery } from "../shooting/gunnery.js";
import { WeaponType } from "../shooting/weapon-types.js";
import { HOVERING, SWOOPING } from "../special/airborne.js";
import { Melta } from "../special/anti-tank.js";
import { UNIT_TYPES } from "../special/unit-types.js";
import { Flyer } from "../special/vehicles.js";
import { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import { isPsyker, modelsOf } from "../state/model.js";
import type { RangedWeapon, Unit } from "../unit.js";
import { hitPointsOf } from "../unit.js";
import type { Orders } from "./orders.js";

/** What one unit can expect to do to another. Orders, targets and Jinking all follow from it. */

/** What a wound is taken to be worth where a unit has no cost. */
const USUAL_WOUND_WORTH = 10;
/** Policy: a unit that shoots closes to the longest range at which it does this share of its best harm. */
const FAIR_FIRE = 0.45;
/** The chance that a witchfire is cast, taken as fixed. */
const CASTING_CHANCE = 0.6;
/** Policy: a unit that could shoot assaults only if that promises this many times the harm, since it must first get there. */
const ASSAULT_MARGIN = 1.25;
/** The blows of a unit that is charged, as a share of those that it would strike if it charged. */
export const STRUCK_BACK = 0.7;
const USUAL_THRUST = 7;
const MOST_KINDS = 300;

/** The wounds that one unit takes from another on average, when both are at full strength in the open. */
export interface Prospect {
  /** In a round in which it charges. */
  melee: number;
  /** In a turn's shooting and witchfire, at each of its `ranges`. */
  fire: Float64Array;
  /** The longest range at which it does its best harm, and the longest at which it does fair harm. -1 if it can do none. */
  closest: number;
  furthest: number;
}

export function woundWorthOf(unit: Unit): number {
  const wounds = sumBy(unit.models, ({ count, profile }) => count * hitPointsOf(profile));
  return unit.points ? unit.points / wounds : USUAL_WOUND_WORTH;
}

/** The ranges at which what some weapons can do changes, shortest first. */
export function rangesOf(weapons: readonly RangedWeapon[]): number[] {
  const halves = (weapon: RangedWeapon): boolean =>
    new WeaponType(weapon).hasHalfRange || weapon.rules.includes(Melta.name);
  const all = weapons.flatMap((weapon) => (halves(weapon) ? [weapon.range / 2, weapon.range] : [weapon.range]));
  return [...new Set(all)].sort((a, b) => a - b);
}

/** One kind of unit, apart from any game. */
export class Appraisal {
  readonly ranges: number[];
  /** The inches that it covers in a turn, and can still shoot. */
  readonly pace: number;
  private readonly gunnery: Gunnery;
  /** For each psyker, the witchfires that it is sure to know. It is taken to cast the best. */
  private readonly witchfires: Gun[][];
  private readonly prospects = new Map<Appraisal, Prospect>();

  constructor(
    private readonly unit: Combatant,
    battle: Battle,
    private readonly setting: FightSetting,
  ) {
    const { models, faction } = unit.stats;
    const { move, thrusts } = movementOf(models);
    this.pace = move + (thrusts ? USUAL_THRUST : 0);
    this.gunnery = new Gunnery(battle, unit, setting.covered);
    this.witchfires = (battle.edition.psychicPhase ? psykersOf(models, faction) : []).map((psyker) =>
      knownBy(psyker)
        .flatMap(({ uses }) => uses.flatMap((use) => (use.type === "witchfire" && use.cost <= 2 ? use.weapons : [])))
        .map((weapon) => new Gun(unit, battle.edition, psyker.groups[0], weapon, true)),
    );
    const guns = this.gunnery.armed.flatMap((group) => models[group].group.ranged);
    this.ranges = rangesOf([...guns, ...this.witchfires.flat().map(({ weapon }) => weapon)]);
  }

  against(target: Appraisal): Prospect {
    return cached(this.prospects, target, () => {
      const fire = Float64Array.from(this.ranges, (range) => this.fireAt(target.unit, aimedShot(range, IMPOSSIBLE)));
      const most = Math.max(0, ...fire);
      const reaching = (share: number): number => this.ranges.findLast((_, at) => fire[at] >= share * most) ?? -1;
      return { melee: this.blowsAt(target.unit), fire, closest: reaching(1 - HAIR), furthest: reaching(FAIR_FIRE) };
    });
  }

  private fireAt(target: Combatant, shot: Shot): number {
    const cast = (gun: Gun): number => CASTING_CHANCE * this.gunnery.worthOfGun(gun, target, shot);
    return this.gunnery.worthAgainst(target, shot) + sumBy(this.witchfires, (guns) => Math.max(0, ...guns.map(cast)));
  }

  private blowsAt({ stats: target }: Combatant): number {
    const { unit, setting } = this;
    const { stats } = unit;
    if (!stats.locks || target.isHardToHit) return 0;
    const self = { stats, stance: FRESH | CHARGING };
    const strikes = [...new Set(stats.models.flatMap(stepsOf))].flatMap((step) =>
      strikesAt(step, unit, self, { stats: target, stance: FRESH }, setting),
    );
    return sumBy(strikes, (strike) => strike.worthFrom(unit.now.fighting[strike.group]));
  }
}

/** Appraises each kind of unit once, since armies repeat their units and a study plays the same ones many times. */
export class Appraiser {
  private static last: { key: string; appraiser: Appraiser } | undefined;
  private readonly battle: Battle;
  private readonly kinds = new Map<string, Appraisal>();
  private readonly known = [new WeakMap<Unit, Appraisal>(), new WeakMap<Unit, Appraisal>()];

  private constructor(private readonly setting: FightSetting) {
    this.battle = new Battle(setting.edition, DEFAULT_READINGS, { attacker: [], defender: [] }, []);
  }

  /** Only the appraisals of one appraiser can be set against each other. */
  static for(edition: Edition, covered: Covered): Appraiser {
    const key = JSON.stringify([edition.number, covered]);
    if (Appraiser.last?.key !== key || Appraiser.last.appraiser.kinds.size > MOST_KINDS)
      Appraiser.last = { key, appraiser: new Appraiser({ edition, covered, facing: "front" }) };
    return Appraiser.last.appraiser;
  }

  /** `aloft` is for a unit that is Swooping or Zooming. */
  of(unit: Unit, aloft = false): Appraisal {
    const { battle } = this;
    const { models, rules, without, faction, frontage } = unit;
    return cached(this.known[Number(aloft)], unit, () =>
      cached(this.kinds, JSON.stringify([aloft, models, rules, without, faction, frontage]), () => {
        battle.add(battle.attacker, unit, undefined);
        const combatant = battle.units.at(-1) as Combatant;
        if (aloft) combatant.gain(SWOOPING);
        else if (combatant.stats.has(Flyer)) combatant.gain(HOVERING);
        return new Appraisal(combatant, battle, this.setting);
      }),
    );
  }

  /** The points that a unit destroys in a turn, each way. A player picks targets, so the better ones count for more. */
  harmBy(unit: Unit, enemies: readonly Unit[]): { melee: number; fire: number } {
    const own = this.of(unit);
    const typical = (points: (enemy: Unit) => number): number =>
      Math.sqrt(sumBy(enemies, (enemy) => points(enemy) * points(enemy)) / Math.max(1, enemies.length));
    const melee = (enemy: Unit): number => {
      const other = this.of(enemy);
      const harm = own.against(other).melee * woundWorthOf(enemy);
      const back = other.against(own);
      // A faster enemy that would rather shoot is seldom caught.
      const caught = other.pace > own.pace && Math.max(0, ...back.fire) > back.melee ? own.pace / other.pace : 1;
      return harm && caught * harm * Math.min(1, harm / (STRUCK_BACK * back.melee * woundWorthOf(unit)));
    };
    const fire = (enemy: Unit): number => Math.max(0, ...own.against(this.of(enemy)).fire) * woundWorthOf(enemy);
    return { melee: typical(melee), fire: typical(fire) };
  }

  /**
   * Policy: a unit assaults if its blows promise clearly more than its shots, and otherwise shoots. A squad with nothing to
   * shoot is not held back for its characters' witchfires, which they can cast on the way.
   */
  ordersFor(unit: Unit, enemies: readonly Unit[]): Orders {
    const { melee, fire } = this.harmBy(unit, enemies);
    const mayCharge = unit.models.every((group) => UNIT_TYPES[group.type].vehicle !== "none");
    const unarmed = this.of(unit).ranges.length === 0;
    const [squad] = modelsOf(unit);
    const isEscort = melee > 0 && !unit.models[0].character && squad.group.ranged.length === 0 && !isPsyker(squad);
    return mayCharge && (unarmed || isEscort || melee > ASSAULT_MARGIN * fire) ? "assault" : "shoot";
  }
}
