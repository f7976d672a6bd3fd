import type { Dice } from "../../dice/dice.js";
import { DELAYED, judgeLanding, LANDED, MISHAP_TABLE, MISPLACED } from "../arrival/deep-strike.js";
import { slotsFor } from "../arrival/formation.js";
import { DIFFICULT, ENEMY_GAP } from "../arrival/ground.js";
import { rollScatter } from "../arrival/scatter.js";
import { COMBAT_SPEED, WALK } from "../movement.js";
import { condition } from "../special/conditions.js";
import { DropPodAssault } from "../special/deployment.js";
import { BurningRetros } from "../special/hulls.js";
import { SubterraneanAssault } from "../special/other-troops.js";
import { Immobilised } from "../special/vehicles.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { takeOff, wantsToFly } from "./flight.js";
import type { Footprint, Point } from "./footprint.js";
import { iconsOf } from "./icons.js";
import { Misplacing } from "./misplacing.js";
import { quarryOf } from "./moving.js";
import { carryAlong, unload } from "./passengers.js";
import { type Piece, spot } from "./piece.js";
import { around, Site } from "./site.js";
import { testBogging, testDangerousTerrain } from "./terrain.js";

/** How far a blocked aim can be moved, an inch at a time. */
const REAIM = 12;
/** Policy: an aim that follows its target leaves this gap, which is less where guidance makes a scatter safe. */
export const STANDOFF = { guided: 6, unguided: 8 };

/** The inches by which an aim may move to where there is more room, and the risk of a mishap that each must save. */
const SHIFTS = [4, 8];
const RISK_AN_INCH = 0.015;
const LONGEST_SCATTER = 12;

const passing = (gap: number): number => (2 / 3) * Math.max(0, 1 - gap / LONGEST_SCATTER);
const crossing = (gap: number): number => 0.75 * passing(gap) * passing(gap);

function riskFrom({ placed }: Army, point: Point, reach: number): number {
  let risk = 0;
  for (const { footprint } of placed) {
    const apart = footprint.distanceTo(point);
    const breadth = footprint.reach + reach + ENEMY_GAP;
    if (apart >= breadth + LONGEST_SCATTER) continue;
    risk += apart < breadth ? 1 : (passing(apart - breadth) * breadth) / (Math.PI * apart);
  }
  return risk;
}

/** Roughly the chance that a unit which reaches so far from its centre scatters onto another, or off the table. */
function riskOfMishap(point: Point, reach: number, field: Battlefield): number {
  if (!field.isOnTable(point, reach)) return Number.POSITIVE_INFINITY;
  const { width, depth } = field.options.table;
  const { x, y } = point;
  const edges = crossing(x - reach) + crossing(width - x - reach) + crossing(y - reach) + crossing(depth - y - reach);
  return edges + riskFrom(field.attacker, point, reach) + riskFrom(field.defender, point, reach);
}

const IN_RETRO_SMOKE = condition("Burning Retros", { rules: ["Shrouded"], until: "ownTurnStarts" });

export const isDropPod = ({ listed, unit }: Piece): boolean =>
  !!listed?.arrive &&
  "aim" in listed.arrive &&
  (listed.arrive.transport?.guidance ?? unit.states.everyRule.has(DropPodAssault));

/** One piece's Deep Strike. */
export class Drop {
  private readonly army: Army;
  /** What is placed first: the transport, or else the unit. */
  private readonly lander: Footprint;
  /** By the footprint's number of bases, with 0 for the transport. */
  private readonly sites: { site: Site; misplacing: Misplacing }[] = [];
  private readonly icons: ReturnType<typeof iconsOf>;
  private readonly guided: boolean;
  private readonly follows: boolean;
  /** Its aim was blocked from the start, so the risk is its player's own choice. */
  private readonly aimsAtRisk: boolean;

  /** For a listed piece, the field must be as a game starts. */
  constructor(
    private readonly field: Battlefield,
    private readonly piece: Piece,
  ) {
    const arrive = piece.listed?.arrive;
    this.army = field.armyOf(piece);
    this.lander = piece.transport ?? piece.footprint;
    this.guided = isDropPod(piece) || piece.unit.states.everyRule.has(SubterraneanAssault);
    this.icons = iconsOf(this.army, this.lander.radius);
    const bases = piece.transport ? 1 : piece.unit.states.full.models;
    this.follows = !!arrive && "aim" in arrive && arrive.follows === true;
    this.aimsAtRisk =
      !!arrive && !this.follows && !this.siteFor(piece.transport ? 0 : bases).site.fits(piece.aim, bases);
  }

  attempt(dice: Dice): void {
    const { piece } = this;
    const bases = piece.transport ? 1 : piece.unit.now.models;
    const { site, misplacing } = this.siteFor(piece.transport ? 0 : bases);
    if (this.follows) this.follow(bases);
    const aim = this.aimOn(site, bases);
    dice.log?.say(
      1,
      `${piece.name}: Deep Strike at ${spot(aim)}${aim === piece.aim ? "" : ", as its aim is blocked"}.`,
    );
    let { x, y } = this.scatter(site, aim, dice);
    piece.arrival = "landed";
    if (!site.fits({ x, y }, bases)) {
      piece.hadMishap = true;
      const mishap = dice.roll(MISHAP_TABLE);
      const far = mishap === MISPLACED ? misplacing.farthestFrom(this.targetPoint(), bases) : undefined;
      if (!far) {
        // With no legal spot left, a misplaced unit waits too.
        this.fail(mishap === DELAYED || mishap === MISPLACED);
        return;
      }
      ({ x, y } = far);
      piece.arrival = "misplaced";
    }
    if (piece.transport) this.disembark(piece.transport, x, y, dice);
    else this.land(site, x, y, dice);
  }

  private fail(delayed: boolean): void {
    const { piece } = this;
    piece.reserve = delayed ? "delayed" : "no";
    piece.arrival = delayed ? "neverArrived" : "destroyed";
    if (delayed) return;
    // It was never on the table, so it does not split.
    piece.lostArriving = piece.unit.now.models;
    for (const lost of [piece, piece.passengers]) lost?.unit.start(lost.unit.states.none);
    if (!this.field.firstLossIsSettled) this.field.firstLosses.add(this.army);
  }

  private follow(bases: number): void {
    const { piece, lander, field } = this;
    const { aim } = piece;
    const fighter = piece.passengers ?? piece;
    fighter.footprint.place(aim.x, aim.y, 1);
    const target = quarryOf(fighter, field)?.footprint;
    if (!target) return;
    lander.place(aim.x, aim.y, bases);
    lander.face(target);
    lander.advance(lander.gapTo(target) - STANDOFF[this.guided ? "guided" : "unguided"]);
    field.keepOnTable(lander);
    aim.x = lander.x;
    aim.y = lander.y;
    if (lander === piece.transport) lander.trim(0);
    else if (!this.guided) this.steer();
  }

  /** Policy: an aim that is chosen for a unit, and that will scatter in full, moves to where there is more room. */
  steer(isAllowed: (point: Point) => boolean = () => true): void {
    const { piece, lander, field } = this;
    const { aim } = piece;
    if (this.icons(piece.unit.stats.rules, aim) !== "2D6") return;
    let [best, least] = [aim, riskOfMishap(aim, lander.reach, field)];
    for (const out of SHIFTS) {
      for (const point of least > out * RISK_AN_INCH ? around(aim, out, aim) : []) {
        const cost = out * RISK_AN_INCH + riskOfMishap(point, lander.reach, field);
        if (cost < least && isAllowed(point)) [best, least] = [point, cost];
      }
    }
    aim.x = best.x;
    aim.y = best.y;
  }

  /** Policy: an aim that has come to be blocked moves to the nearest point that is clear. */
  private aimOn(site: Site, bases: number): Point {
    const { aim } = this.piece;
    if (this.aimsAtRisk || site.fits(aim, bases)) return aim;
    const target = this.targetPoint();
    for (let out = 1; out <= REAIM; out++) {
      const clear = around(aim, out, target).find((point) => site.fits(point, bases));
      if (clear) return clear;
    }
    return aim;
  }

  private scatter(site: Site, aim: Point, dice: Dice): Point {
    const { transport, unit } = this.piece;
    const landed = rollScatter(aim.x, aim.y, transport ? "2D6" : this.icons(unit.stats.rules, aim), dice);
    const stopped = this.guided ? site.stopShort(aim, landed) : landed;
    if (stopped !== landed) dice.log?.add(` Its guidance stops it at ${spot(stopped)}.`);
    return stopped;
  }

  /** The centre of the unit that it is after, as seen from its aim; or the aim, if there is none. */
  private targetPoint(): Point {
    const { piece } = this;
    piece.footprint.place(piece.aim.x, piece.aim.y, 1);
    return this.army.enemy.targetOf(piece)?.footprint ?? piece.aim;
  }

  /** Policy: passengers get out on the side that faces their target, or the nearest to it that has room. */
  private disembark(transport: Footprint, x: number, y: number, dice: Dice): void {
    const { footprint, unit } = this.piece;
    const { site } = this.siteFor(unit.now.models);
    const target = this.targetPoint();
    transport.place(x, y, 1);
    footprint.place(x, y, unit.now.models);
    const sides = around(transport, transport.radius + footprint.reach, target);
    const side = sides.find((point) => site.fits(point, unit.now.models));
    if (side) this.stand(site, side.x, side.y);
    else footprint.place(sides[0].x, sides[0].y, unit.now.models);
    if (!side) this.field.keepOnTable(footprint);
    this.arrive();
    dice.log?.say(
      1,
      `The transport is down at ${spot(transport)}, and its passengers disembark to ${spot(footprint)}.`,
    );
  }

  private land(site: Site, x: number, y: number, dice: Dice): void {
    const { piece } = this;
    const { unit } = piece;
    const landed = unit.now;
    // A conjured creature may choose its mode, and any other arrives in the air.
    if (piece.mobility.movement.flies && (piece.listed || wantsToFly(piece))) takeOff(piece);
    const landing = judgeLanding(site.inspect(x, y), landed.models);
    const inTerrain = piece.aloft ? 0 : landing - LANDED;
    this.stand(site, x, y);
    this.arrive();
    dice.log?.say(1, `On the table at ${spot({ x, y })}, with ${counted(inTerrain, "model")} in difficult terrain.`);
    for (let group = 0, left = inTerrain; left > 0; left -= landed.counts[group++])
      testDangerousTerrain(unit, group, Math.min(left, landed.counts[group]), dice);
    if (inTerrain > 0 && unit.stats.isVehicle) testBogging(piece, COMBAT_SPEED, dice);
    piece.lostArriving = landed.models - unit.now.models;
    carryAlong(piece);
    if (!piece.passengers || !this.guided) return;
    const target = quarryOf(piece.passengers, this.field)?.footprint ?? piece.aim;
    unload(piece, target, WALK, this.field, dice);
  }

  /** On a site that has just been inspected. The last ring takes its clear slots first. */
  private stand(site: Site, x: number, y: number): void {
    const { footprint, unit } = this.piece;
    const crowded = site.coverings.some((covering) => covering !== 0);
    const slots = crowded ? site.freeSlots(({ tier }, covering) => tier * (1 + (covering & DIFFICULT))) : site.slots;
    footprint.place(x, y, unit.now.models, slots);
  }

  private arrive(): void {
    const { piece } = this;
    piece.enter();
    piece.arrivedIn = this.field.turn;
    if (piece.unit.stats.has(BurningRetros)) piece.unit.gain(IN_RETRO_SMOKE);
    piece.moved = true;
    piece.speed = piece.unit.stats.has(Immobilised) ? 0 : COMBAT_SPEED;
    this.field.faceTheEnemy(piece);
    piece.mayMove = piece.mayCharge = false;
  }

  private siteFor(models: number): { site: Site; misplacing: Misplacing } {
    if (this.sites[models]) return this.sites[models];
    const { radius } = models === 0 ? this.lander : this.piece.footprint;
    const site = new Site(this.army, slotsFor(Math.max(1, models), radius), radius);
    this.sites[models] = { site, misplacing: new Misplacing(site, this.army.ground.table) };
    return this.sites[models];
  }
}
