import type { Dice } from "../../dice/dice.js";
import { Counter, type Step } from "../../engine/program.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D3, D6 } from "../attack/amount.js";
import { chanceOfCharging, chargeRoll, LONGEST_CHARGE } from "../charge.js";
import { Aftermath } from "../combat/aftermath.js";
import { Challenges, leaveChallenge } from "../combat/challenge.js";
import { breaksAway, counterAttack, slowByCover } from "../combat/contact.js";
import { fightSteps } from "../combat/fight.js";
import { CHARGING, FRESH } from "../combat/stance.js";
import { inTurn } from "../combat/steps.js";
import { BannerOfBlood } from "../special/banners.js";
import { BANNER_SPENT, CAGED, CHARGED_ON_FOOT, DREAD, PINNED } from "../special/conditions.js";
import { AttentionSeeker } from "../special/daemon-units.js";
import { Daemon } from "../special/daemons.js";
import { SupportingFire } from "../special/other-armies.js";
import { Foreboding } from "../special/powers.js";
import type { Combatant, Side } from "../state/combatant.js";
import { MOST_UNITS } from "../state/combatant.js";
import { listed } from "../words.js";
import type { Army } from "./army.js";
import { isWithin } from "./auras.js";
import type { Battlefield } from "./battlefield.js";
import { pointsLostBy } from "./casualties.js";
import { challengeBetween, nominee } from "./challenging.js";
import { activeAmong, holdersOf } from "./daemon-rules.js";
import { fallBack, regroups } from "./falling-back.js";
import { chargeTargetOf, fire, shotAt } from "./firing.js";
import { consolidate, thrust } from "./moving.js";
import { inches, type Piece, spot } from "./piece.js";
import { travel } from "./terrain.js";

const couldLock = ({ states }: Combatant): boolean => states.full.stats.locks;
const locks = ({ units }: Side): boolean => units.some((unit) => unit.isFighting && unit.stats.locks);

const shareOf = (piece: Piece, target: Piece): number =>
  piece.unit.side === target.unit.side
    ? 0
    : HAIR + (piece.blowsOn(target) * piece.unit.atOnset.models) / Math.max(1, piece.unit.states.full.models);

const SUPPORT_RANGE = 6;

/** The Assault phase: charges, then each combat in turn. */
export class Assault {
  /** Fight sub-phases in which any blow could be struck. */
  readonly rounds: Counter;
  private readonly round: Step;
  private readonly aftermath: Aftermath;
  private readonly seekers: Piece[];
  private readonly supporters: Piece[];
  /** The pieces that were in a combat once all the charges had been made. */
  private locked: Piece[] = [];
  /** The pieces of the combat being fought. */
  private engaged: Piece[] = [];
  /** Each side, with all its units. */
  private readonly sides: { side: Side; all: Combatant[] }[];
  private startLocked: Piece[][] | undefined = undefined;
  /** The number of the last combat to begin. */
  private melees = 0;
  /** No Assault phase has been played, so units that began the game locked have yet to fight their first round. */
  private isFirstPhase = true;

  constructor(private readonly field: Battlefield) {
    const { battle, options } = field;
    const rough = options.terrain.some(({ type }) => type === "difficult");
    this.rounds = new Counter(2 * options.turns);
    const issued = options.challenges && battle.edition.modernActions;
    const challenges = issued ? new Challenges(battle, challengeBetween(field), nominee) : undefined;
    const steps = fightSteps(
      battle,
      { target: "first", covered: options.covered, facing: "front", challenges },
      rough ? [battle.attacker, battle.defender] : [],
    );
    this.round = inTurn(steps);
    this.aftermath = new Aftermath(battle);
    this.seekers = holdersOf(field, AttentionSeeker);
    this.supporters = holdersOf(field, SupportingFire);
    this.sides = [battle.attacker, battle.defender].map((side) => ({ side, all: side.units }));
  }

  /** Enemy units that start within 1" of each other are locked in combat. */
  reset(): void {
    const { attacker, defender } = this.field;
    this.melees = 0;
    this.isFirstPhase = true;
    this.startLocked ??= attacker.inGame.flatMap((piece) =>
      defender.inGame.flatMap((enemy) => {
        const locked = piece.onTable && enemy.onTable && piece.footprint.gapTo(enemy.footprint) <= ENEMY_GAP + HAIR;
        return locked && !piece.aloft && !enemy.aloft ? [[piece, enemy]] : [];
      }),
    );
    for (const [piece, enemy] of this.startLocked) this.lock(piece, enemy);
  }

  play(army: Army, dice: Dice): void {
    const pieces = this.field.inGame;
    if (this.isFirstPhase) for (const piece of pieces) if (piece.melee !== 0) piece.unit.addStance(FRESH);
    this.isFirstPhase = false;
    for (const piece of army.inGame) {
      if (!piece.onTable || piece.melee !== 0) continue;
      const target = chargeTargetOf(piece, this.field);
      if (target) this.charge(piece, target, dice);
      else thrust(piece, this.field, dice);
    }
    for (const piece of activeAmong(this.seekers, army.enemy, AttentionSeeker)) {
      const target =
        piece.melee === 0 && army.nearestTo(piece, ({ unit }) => (unit.stance & CHARGING) !== 0, LONGEST_CHARGE);
      if (target) this.charge(piece, target, dice);
    }
    // A unit that has gone to ground stays so for every charge of the phase, and then fights as usual.
    this.locked = [];
    for (const piece of pieces) {
      if (piece.melee === 0) continue;
      this.locked.push(piece);
      piece.unit.lose(PINNED);
      piece.unit.atOnset = piece.unit.now;
    }
    let fought = false;
    for (let melee = this.meleeAfter(0); melee !== 0; melee = this.meleeAfter(melee)) {
      this.gather(melee);
      fought = this.fight(army, dice) || fought;
    }
    if (fought) this.rounds.value++;
    for (const { unit } of pieces) if (unit.dazable) unit.recover();
  }

  private charge(piece: Piece, target: Piece, dice: Dice): void {
    const { field } = this;
    const { edition } = field.battle;
    const { unit, footprint } = piece;
    dice.log?.say(1, `${piece.name}: declares a charge on ${target.name}.`);
    this.overwatch(target, piece, dice);
    for (const friend of activeAmong(this.supporters, field.armyOf(target), SupportingFire)) {
      if (piece.onTable && isWithin(SUPPORT_RANGE, friend, target)) this.overwatch(friend, piece, dice);
    }
    if (!piece.onTable || !target.onTable) return;

    const { movement, charger: onFoot, jumpCharger } = piece.mobility;
    const jumping = movement.jumps && !piece.hasJumped;
    const charger = jumping ? jumpCharger : onFoot;
    const distance = footprint.gapTo(target.footprint);
    footprint.face(target.footprint);
    const throughTerrain = field.meetsTerrain(footprint, distance, jumping || movement.hovers);
    const plain = { distance, throughTerrain, banner: false };
    const hasBanner = edition.modernActions && unit.stats.has(BannerOfBlood) && !unit.bears(BANNER_SPENT);
    const banner = hasBanner && chanceOfCharging(plain, charger, edition) < 1 - HAIR;
    if (banner) unit.gain(BANNER_SPENT);
    const how = `${jumping ? ", flying" : ""}${banner ? ", with the Banner of Blood" : ""}`;
    dice.log?.say(1, `${piece.name}: a charge of ${inches(Math.max(0, distance))}${how},`);
    if (
      unit.bears(CAGED)
        ? dice.roll(D3) < distance - HAIR
        : !dice.roll(chargeRoll({ distance, throughTerrain, banner }, charger, edition))
    )
      return;

    travel(piece, distance, jumping, field, dice);
    if (!piece.onTable) return;
    piece.chargedIn ||= field.turn;
    if (target.fallingBack && !regroups(target, true, dice)) {
      dice.log?.say(1, `${target.name}: caught while falling back, and destroyed.`);
      target.unit.become(target.unit.states.none);
      return;
    }
    if (!jumping && piece.mobility.isAirborne) unit.gain(CHARGED_ON_FOOT);
    this.contact(piece, target, throughTerrain, dice);
  }

  private overwatch(piece: Piece, charger: Piece, dice: Dice): void {
    const { field } = this;
    const { unit } = piece;
    if (piece.gunnery.armed.length === 0 || !field.battle.edition.modernActions) return;
    if (piece.melee !== 0 || piece.hasOverwatched || unit.bears(PINNED)) return;
    if (!unit.stats.firesOverwatch || charger.unit.stats.deniesOverwatch) return;
    const shot = shotAt(charger, piece, field);
    shot.moved = false;
    shot.snap = !unit.bears(Foreboding.outcomes[0]);
    shot.overwatch = true;
    piece.hasOverwatched = true;
    if (piece.gunnery.canFire(shot, charger.unit.stats)) fire(piece, charger, shot, field, dice);
  }

  private contact(piece: Piece, target: Piece, throughTerrain: boolean, dice: Dice): void {
    const unready = target.unit.bears(PINNED) || (target.unit.bears(DREAD) && piece.unit.stats.has(Daemon));
    if (target.melee === 0) {
      target.unit.addStance(FRESH);
      counterAttack(target.unit, this.field.battle.edition, dice);
    }
    piece.unit.addStance(FRESH | CHARGING);
    if (throughTerrain && target.unit.stance & FRESH && !unready) slowByCover(piece.unit, dice);
    this.lock(piece, target);
  }

  /** Joins two units in one combat, with all those that either is already fighting. */
  private lock(piece: Piece, enemy: Piece): void {
    const merged = piece.melee;
    enemy.melee ||= merged || ++this.melees;
    piece.melee = enemy.melee;
    if (merged !== 0) for (const other of this.field.inGame) if (other.melee === merged) other.melee = enemy.melee;
  }

  /** The next combat that has any unit in it, or 0. */
  private meleeAfter(last: number): number {
    let next = 0;
    for (const { melee } of this.locked) if (melee > last && (next === 0 || melee < next)) next = melee;
    return next;
  }

  /** Finds the units of one combat. */
  private gather(melee: number): void {
    this.engaged = [];
    for (const piece of this.locked) if (piece.melee === melee) this.engaged.push(piece);
    // Blows fall on a side's first unit, which should be one that can strike back.
    if (this.engaged.length > 2 && !this.engaged.every(({ unit }) => couldLock(unit)))
      this.engaged.sort((a, b) => Number(couldLock(b.unit)) - Number(couldLock(a.unit)));
  }

  /** Makes each side of the battle hold the gathered units alone, a bit each. */
  private engage(): void {
    for (const { side } of this.sides) side.units = [];
    for (const { unit, onTable } of this.engaged) {
      const { side } = unit;
      if (!onTable || side.units.length === MOST_UNITS) continue;
      unit.bit = 1 << side.units.length;
      side.units.push(unit);
      side.fighting |= unit.bit;
    }
  }

  private disengage(): void {
    for (const { side, all } of this.sides) {
      for (const unit of side.units) {
        unit.bit = 0;
        unit.atOnset = unit.now;
      }
      side.units = all;
      side.fighting = side.waiting = 0;
    }
  }

  /** One round of the gathered combat. Gives whether both sides had a unit in it. */
  private fight(active: Army, dice: Dice): boolean {
    const { attacker, defender } = this.field.battle;
    const pieces = this.engaged;
    this.engage();
    const fought = attacker.fighting !== 0 && defender.fighting !== 0;
    if (fought) {
      dice.log?.say(
        1,
        `Combat: ${[attacker, defender].map((side) => listed(side.among(side.fighting).map(({ name }) => name))).join(" against ")}.`,
      );
      this.round(dice);
      this.aftermath.play(dice);
      this.shareCredit();
      for (const piece of pieces) if (piece.unit.bit !== 0 && piece.unit.hasFled) this.breakOff(piece, dice);
      if (active.side.fighting !== 0) this.hitAndRun(active, dice);
    }
    const goesOn = locks(attacker) && locks(defender);
    // There is no consolidating after a fight with vehicles that cannot fight back.
    const wasMelee = fought && attacker.units.some(couldLock) && defender.units.some(couldLock);
    for (const piece of pieces) {
      if (goesOn && piece.unit.isFighting && piece.unit.stats.locks) continue;
      piece.melee = 0;
      leaveChallenge(piece.unit);
      if (!wasMelee || goesOn || !piece.unit.isFighting) continue;
      piece.matchBasesToModels();
      consolidate(piece, this.field, dice);
    }
    this.disengage();
    return fought;
  }

  /** What a unit has lost in a round is credited to its enemies, in proportion to what each could expect to do. */
  private shareCredit(): void {
    const { engaged } = this;
    for (const piece of engaged) {
      const lost = pointsLostBy(piece);
      if (lost === 0) continue;
      let total = 0;
      for (const other of engaged) total += shareOf(other, piece);
      for (const other of engaged) other.credit((lost * shareOf(other, piece)) / total);
    }
  }

  /** A unit that has broken and got away is still on the table, falling back. */
  private breakOff(piece: Piece, dice: Dice): void {
    piece.matchBasesToModels();
    fallBack(piece, this.field, dice);
  }

  /** Policy: a unit leaves as the enemy's turn ends, straight away from the nearest enemy. */
  private hitAndRun(active: Army, dice: Dice): void {
    for (const piece of this.engaged) {
      if (piece.unit.side === active.side || !piece.unit.isFighting || !breaksAway(piece.unit, dice)) continue;
      const { footprint } = piece;
      footprint.face((active.nearestTo(piece) as Piece).footprint);
      footprint.turn(-footprint.heading.x, -footprint.heading.y);
      travel(piece, D6.total(3, dice), false, this.field, dice);
      this.field.keepOnTable(footprint);
      dice.log?.say(1, `${piece.name}: breaks away to ${spot(footprint)}.`);
    }
  }
}
