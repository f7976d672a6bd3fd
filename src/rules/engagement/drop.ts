import type { Dice } from "../../dice/dice.js";
import type { SummedRoll } from "../../dice/handful.js";
import { cosine, lengthOf, sine } from "../../geometry/direction.js";
import { dangerousTerrainTest } from "../arrival/dangerous-terrain.js";
import {
  DELAYED,
  guidance,
  ICON_RANGE,
  judgeLanding,
  LANDED,
  MISHAP,
  MISHAP_TABLE,
  MISPLACED,
} from "../arrival/deep-strike.js";
import { HAIR, slotsFor } from "../arrival/formation.js";
import { BLOCKED, DIFFICULT, within } from "../arrival/ground.js";
import { rollScatter, type ScatterDice } from "../arrival/scatter.js";
import { expandRules, type RuleSet } from "../special/rule-set.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Field } from "./field.js";
import type { Footprint } from "./footprint.js";
import { Misplacing } from "./misplacing.js";
import { type Piece, spot } from "./piece.js";
import { Site } from "./site.js";

/** A drop pod's scatter is shortened by this much at a time. */
const GUIDANCE_STEP = 0.125;
/** Passengers try this many sides of their transport. */
const SIDES = 12;

/** One piece's Deep Strike. */
export class Drop {
  private readonly army: Army;
  /** What is placed first: the transport, or else the unit. */
  private readonly lander: Footprint;
  /** By the footprint's number of bases, with 0 for the transport. */
  private readonly sites: { site: Site; misplacing: Misplacing }[] = [];
  private readonly tests: SummedRoll[];
  private readonly icons: { rules: RuleSet; covers(x: number, y: number): boolean }[];
  private readonly guided: boolean;

  constructor(
    private readonly field: Field,
    private readonly piece: Piece,
  ) {
    const arrive = piece.listed?.arrive;
    this.army = field.armyOf(piece);
    this.lander = piece.transport ?? piece.footprint;
    this.guided = !!arrive && "aim" in arrive && arrive.transport?.guidance === true;
    this.tests = piece.unit.roster.full.makeup.models.map(dangerousTerrainTest);
    this.icons = this.army.ground.friends.map((friend) => {
      const zones = within(ICON_RANGE, [friend], this.lander.radius);
      return { rules: expandRules(friend.rules), covers: (x, y) => zones.some((zone) => zone.covers(x, y)) };
    });
  }

  attempt(dice: Dice): void {
    const { piece } = this;
    const bases = piece.transport ? 1 : piece.unit.now.models;
    const { site, misplacing } = this.siteFor(piece.transport ? 0 : bases);
    dice.log?.say(1, `${piece.name}: Deep Strike at ${spot(piece.aim)}.`);
    let { x, y } = this.scatter(site, dice);
    piece.arrival = "landed";
    if (judgeLanding(site.inspect(x, y), bases) === MISHAP) {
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
    piece.unit.muster(piece.unit.roster.none);
  }

  private scatter(site: Site, dice: Dice): { x: number; y: number } {
    const { aim } = this.piece;
    const landed = rollScatter(aim.x, aim.y, this.scatterDice(), dice);
    if (!this.guided) return landed;
    const length = lengthOf(landed.x - aim.x, landed.y - aim.y);
    const at = (inches: number): typeof aim =>
      inches <= 0
        ? aim
        : { x: aim.x + ((landed.x - aim.x) * inches) / length, y: aim.y + ((landed.y - aim.y) * inches) / length };
    let inches = length;
    for (; inches > 0; inches -= GUIDANCE_STEP) {
      site.inspect(at(inches).x, at(inches).y, "obstacles");
      if (!(site.coverings[0] & BLOCKED)) break;
    }
    if (inches < length) dice.log?.add(` Its guidance stops it at ${spot(at(inches))}.`);
    return at(inches);
  }

  /** Policy: a unit's Icon is taken to be on its base nearest the aim. */
  private scatterDice(): ScatterDice {
    const { aim, unit, transport } = this.piece;
    if (transport) return "2D6";
    const near = this.icons.filter((icon) => icon.covers(aim.x, aim.y)).map(({ rules }) => rules);
    for (const friend of this.army.pieces) {
      const { makeup } = friend.unit.now;
      if (!friend.onTable || !makeup.hasIcon) continue;
      if (friend.footprint.gapFrom(aim.x, aim.y) - this.lander.radius <= ICON_RANGE + HAIR) near.push(makeup.rules);
    }
    return near.length === 0 ? "2D6" : guidance(unit.now.makeup.rules, near);
  }

  /** The centre of the unit that it is after, as seen from its aim; or the aim, if there is none. */
  private targetPoint(): { x: number; y: number } {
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
    const out = transport.radius + footprint.reach;
    const sides = Array.from({ length: SIDES }, (_, side) => ({
      x: x + out * cosine(side / SIDES),
      y: y + out * sine(side / SIDES),
    }));
    sides.sort((a, b) => lengthOf(a.x - target.x, a.y - target.y) - lengthOf(b.x - target.x, b.y - target.y));
    const side = sides.find((at) => judgeLanding(site.inspect(at.x, at.y), unit.now.models) !== MISHAP);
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
    const inTerrain = judgeLanding(site.inspect(x, y), landed.models) - LANDED;
    this.stand(site, x, y);
    this.arrive();
    dice.log?.say(1, `On the table at ${spot({ x, y })}, with ${counted(inTerrain, "model")} in difficult terrain.`);
    for (let group = 0, left = inTerrain; left > 0; left -= landed.counts[group++]) {
      const hurt = this.tests[group].total(Math.min(left, landed.counts[group]), dice);
      // Each model takes one wound at most, so one with several is never lost.
      const { wounds } = unit.roster.models[group].defence;
      if (hurt > 0)
        unit.become(
          unit.now.withWounds(group, unit.now.left[group] - (wounds === 1 ? hurt : Math.min(hurt, wounds - 1))),
        );
    }
    piece.lostArriving = landed.models - unit.now.models;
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
    piece.unit.side.waiting |= piece.unit.bit;
    piece.reserve = "no";
    piece.arrivedIn = this.field.turn;
    piece.moved = true;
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
