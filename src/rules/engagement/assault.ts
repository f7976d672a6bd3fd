import type { Dice } from "../../dice/dice.js";
import { Counter, type Step } from "../../engine/program.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D6 } from "../attack/amount.js";
import { chanceOfCharging, chargeRoll } from "../charge.js";
import { Aftermath } from "../combat/aftermath.js";
import { breaksAway, counterAttack, slowByCover } from "../combat/contact.js";
import { fightSteps, recover } from "../combat/fight.js";
import { CHARGING, FRESH } from "../combat/stance.js";
import { BannerOfBlood } from "../special/banners.js";
import { BANNER_SPENT, PINNED } from "../special/conditions.js";
import { SlowAndPurposeful } from "../special/morale.js";
import { listed } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { fire, meansToCharge, shotAt } from "./firing.js";
import { regroups } from "./moving.js";
import { inches, type Piece, spot } from "./piece.js";

/** The Assault phase: charges, then each combat in turn. */
export class Assault {
  /** Fight sub-phases in which any blow could be struck. */
  readonly rounds: Counter;
  private readonly steps: Step[];
  private readonly aftermath: Aftermath;
  private melees = 0;
  private opening = true;

  constructor(private readonly field: Battlefield) {
    const { battle, options } = field;
    const rough = options.terrain.some(({ type }) => type === "difficult");
    this.rounds = new Counter(2 * options.turns);
    this.steps = fightSteps(battle, "first", rough ? [battle.attacker, battle.defender] : []).map(({ play }) => play);
    this.aftermath = new Aftermath(battle);
  }

  /** Enemy units that start within 1" of each other are locked in combat. */
  reset(): void {
    const { attacker, defender } = this.field;
    this.melees = 0;
    this.opening = true;
    for (const piece of attacker.pieces) {
      for (const enemy of piece.onTable ? defender.pieces : []) {
        const near = enemy.onTable && piece.footprint.leastGapTo(enemy.footprint) <= ENEMY_GAP + HAIR;
        if (near && piece.footprint.gapTo(enemy.footprint) <= ENEMY_GAP + HAIR) this.lock(piece, enemy);
      }
    }
  }

  play(army: Army, dice: Dice): void {
    const { pieces, battle } = this.field;
    if (this.opening) for (const piece of pieces) if (piece.melee !== 0) piece.unit.stance |= FRESH;
    this.opening = false;
    for (const piece of army.pieces)
      if (piece.onTable && piece.melee === 0 && piece.orders === "assault") this.charge(piece, army, dice);
    let fought = false;
    for (let melee = 1; melee <= this.melees; melee++)
      if (army.pieces.some((piece) => piece.melee === melee)) fought = this.fight(melee, army, dice) || fought;
    if (fought) this.rounds.value++;
    battle.dazable.forEach(recover);
  }

  private charge(piece: Piece, army: Army, dice: Dice): void {
    const { field } = this;
    const { edition } = field.battle;
    const { unit, footprint } = piece;
    const target = piece.mayCharge ? (piece.firedAt ?? army.enemy.targetOf(piece)) : undefined;
    if (!target?.onTable || !meansToCharge(piece, footprint.gapTo(target.footprint), field)) return;
    dice.log?.say(1, `${piece.name}: declares a charge on ${target.name}.`);
    this.overwatch(target, piece, dice);
    if (!piece.onTable || !target.onTable) return;

    const distance = footprint.gapTo(target.footprint);
    const plain = { distance, throughTerrain: field.crossesTerrain(footprint, distance), banner: false };
    const { charger } = piece.pace;
    const hasBanner = edition.modernActions && unit.now.stats.has(BannerOfBlood) && !unit.bears(BANNER_SPENT);
    const banner = hasBanner && chanceOfCharging(plain, charger, edition) < 1 - HAIR;
    if (banner) unit.gain(BANNER_SPENT);
    dice.log?.say(
      1,
      `${piece.name}: a charge of ${inches(Math.max(0, distance))}${banner ? ", with the Banner of Blood" : ""},`,
    );
    if (!dice.roll(chargeRoll({ ...plain, banner }, charger, edition))) return;

    footprint.advance(distance);
    piece.chargedIn ||= field.turn;
    if (target.fallingBack && !regroups(target, dice)) {
      dice.log?.say(1, `${target.name}: caught while falling back, and destroyed.`);
      target.unit.become(target.unit.states.none);
      return;
    }
    this.contact(piece, target, plain.throughTerrain, dice);
  }

  private overwatch(piece: Piece, charger: Piece, dice: Dice): void {
    const { field } = this;
    const { unit } = piece;
    const barred =
      piece.melee !== 0 || piece.hasOverwatched || unit.bears(PINNED) || unit.now.stats.has(SlowAndPurposeful);
    if (barred || piece.gunnery.armed.length === 0 || !field.battle.edition.modernActions) return;
    const gap = piece.footprint.gapTo(charger.footprint);
    const shot = { ...shotAt(charger, gap, piece, field), moved: false, snap: true, overwatch: true };
    piece.hasOverwatched = true;
    if (piece.gunnery.canFire(shot)) fire(piece, charger, shot, field, dice);
  }

  private contact(piece: Piece, target: Piece, throughTerrain: boolean, dice: Dice): void {
    const grounded = target.unit.bears(PINNED);
    if (target.melee === 0) {
      target.unit.stance |= FRESH;
      counterAttack(target.unit, this.field.battle.edition, dice);
    }
    piece.unit.stance |= FRESH | CHARGING;
    if (throughTerrain && target.unit.stance & FRESH && !grounded) slowByCover(piece.unit, dice);
    target.unit.lose(PINNED);
    this.lock(piece, target);
  }

  private lock(piece: Piece, enemy: Piece): void {
    const merged = piece.melee;
    enemy.melee ||= merged || ++this.melees;
    piece.melee = enemy.melee;
    if (merged !== 0) for (const other of this.field.pieces) if (other.melee === merged) other.melee = enemy.melee;
  }

  private fight(melee: number, active: Army, dice: Dice): boolean {
    const { pieces, battle } = this.field;
    const { attacker, defender } = battle;
    for (const { unit, melee: own, onTable } of pieces) {
      unit.atOnset = unit.now;
      if (own !== melee || !onTable) continue;
      unit.side.fighting |= unit.bit;
      unit.side.waiting &= ~unit.bit;
    }
    const fought = attacker.fighting !== 0 && defender.fighting !== 0;
    if (fought) {
      dice.log?.say(
        1,
        `Combat: ${[attacker, defender].map((side) => listed(side.among(side.fighting).map(({ name }) => name))).join(" against ")}.`,
      );
      for (const step of this.steps) step(dice);
      this.aftermath.play(dice);
      if (active.side.fighting !== 0) this.hitAndRun(active, dice);
    }
    const goesOn = attacker.fighting !== 0 && defender.fighting !== 0;
    for (const piece of pieces) if (piece.melee === melee && !(goesOn && piece.unit.isFighting)) piece.melee = 0;
    attacker.waiting |= attacker.fighting;
    defender.waiting |= defender.fighting;
    attacker.fighting = defender.fighting = 0;
    return fought;
  }

  private hitAndRun(active: Army, dice: Dice): void {
    const { side, pieces } = active.enemy;
    for (const piece of pieces) {
      if (!piece.unit.isFighting || !breaksAway(piece.unit, dice)) continue;
      side.fighting &= ~piece.unit.bit;
      side.waiting |= piece.unit.bit;
      piece.footprint.gapTo((active.nearestTo(piece, () => true) as Piece).footprint);
      piece.footprint.advance(-D6.total(3, dice));
      this.field.keepOnTable(piece.footprint);
      dice.log?.add(` it breaks away to ${spot(piece.footprint)}.`);
    }
  }
}
