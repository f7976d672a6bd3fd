import { lengthOf } from "../geometry/direction.js";
import { Reach } from "../geometry/reach.js";
import type { Offset } from "../geometry/survey.js";
import { Disc } from "../geometry/zones.js";
import { MISHAP } from "../rules/arrival/deep-strike.js";
import { HAIR } from "../rules/arrival/formation.js";
import type { Arc, Scatter } from "../rules/arrival/scatter.js";
import { chanceOfCharging, chargerOf, LONGEST_CHARGE } from "../rules/charge.js";
import { EDITIONS } from "../rules/editions.js";
import { moveOf } from "../rules/movement.js";
import { BannerOfBlood } from "../rules/special/banners.js";
import { isOfType } from "../rules/special/unit-types.js";
import { modelsOf, together } from "../rules/state/model.js";
import { basesOf, radiusOf } from "../rules/table.js";
import type { DeepStrikePlan } from "./table-map.js";

const LONGEST_SCATTER = 12;

/** The turn after a landing: a move straight at the nearest enemy, and then a charge. */
export class NextCharge {
  /** The turns from the landing to the charge. A creature that lands Swooping spends one in changing to Gliding. */
  readonly turns: number;
  /** In each of them. */
  readonly move: number;
  private readonly enemies: Disc[];
  /** How far from its centre the unit can get, and the chance that this is the furthest. */
  private readonly reaches: { inches: number; chance: number }[];

  constructor({ unit, enemies, edition }: DeepStrikePlan, slots: readonly Offset[]) {
    const models = together(modelsOf(unit), modelsOf(unit));
    const charger = chargerOf(models, EDITIONS[edition]);
    const banner = models.some(({ rules }) => rules.has(BannerOfBlood));
    const chanceAt = (distance: number): number =>
      chanceOfCharging({ distance, throughTerrain: false, banner }, charger, EDITIONS[edition]);
    const front = Math.max(...slots.map(({ x, y }) => lengthOf(x, y))) + radiusOf(unit.base);
    this.turns = models.every(({ group }) => isOfType("swoops", group)) ? 2 : 1;
    this.move = moveOf(models);
    this.enemies = enemies.flatMap(basesOf).map(({ x, y, radius }) => new Disc(x, y, radius));
    this.reaches = Array.from({ length: LONGEST_CHARGE + charger.bonus + 1 }, (_, distance) => ({
      inches: front + this.turns * this.move + distance + HAIR,
      chance: chanceAt(distance) - chanceAt(distance + 1),
    })).filter(({ chance }) => chance > HAIR);
  }

  /** The chance that one scatter ends in no mishap, and that the charge then arrives. */
  after(scatter: Scatter): number {
    const { reaches } = this;
    const reach = new Reach(this.enemies, ...scatter.centre, LONGEST_SCATTER + reaches[reaches.length - 1].inches);
    const rings: Arc[][] = [];
    for (const arc of scatter.arcs()) {
      if (arc.outcome === MISHAP) continue;
      if (rings.at(-1)?.[0].distance === arc.distance) rings[rings.length - 1].push(arc);
      else rings.push([arc]);
    }
    let total = 0;
    for (const arcs of rings) {
      const { distance, chance: likelihood, from, to } = arcs[0];
      for (const { inches, chance } of reaches) {
        total += (chance * likelihood * reach.share(distance, arcs, inches)) / (to - from);
      }
    }
    return total;
  }
}
