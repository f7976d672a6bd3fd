import { lengthOf } from "../../geometry/direction.js";
import { HAIR } from "../../rules/arrival/formation.js";
import { overlapping } from "../../rules/arrival/ground.js";
import type { Point } from "../../rules/engagement/footprint.js";
import { formationOf } from "../../rules/engagement/orders.js";
import { WALK } from "../../rules/movement.js";
import { DropPodAssault, Infiltrate, Outflank, Scout } from "../../rules/special/deployment.js";
import { DeepStrike } from "../../rules/special/movement.js";
import { Flyer } from "../../rules/special/vehicles.js";
import { isPsyker, modelsOf, unitRulesOf } from "../../rules/state/model.js";
import type { Position, TableFields } from "../../rules/table.js";
import { radiusOf } from "../../rules/table.js";
import { countModels } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import type { Outlook, Recruit } from "./recruit.js";
import { isPlaced, LONG_RANGE, movementOfUnit, ordersOf, rangeOf } from "./recruit.js";
import { zoneOf } from "./standard-table.js";

/** Where a side puts the units that have no place yet. It works as if its own edge were y = 0. */

/** Inches between units as they deploy, and between Deep Strike aims. */
const SPACING = { deployed: 1.5, aimed: 5 };
/** An aim is this far short of the enemy's deployment zone. */
const AIM_SHORT = { deepStrike: 9, dropPod: 6 };
/** How a spot is judged: for each inch off the centre line and off the wanted depth, and for terrain. */
const COSTS = { aside: 0.08, depth: 0.25, terrain: 3 };
/** Policy: a unit Deep Strikes only if it wants to be this near to the enemy. */
const DROP_RANGE = 18;
/** How near to the enemy's zone each rule lets a unit start. */
const KEEP_OFF = { scout: 12, infiltrate: 18 };

interface Disc extends Point {
  radius: number;
}

function reachOf(unit: Recruit): number {
  const { offsets } = formationOf(unit, unit.at ?? [0, 0]);
  return Math.max(...offsets.map(({ x, y }) => lengthOf(x, y))) + radiusOf(unit.base);
}

const movesUp = (unit: Recruit): boolean => !isPlaced(unit) && [Scout, Infiltrate].some(unitRulesOf(unit).has);

class Deployment {
  private readonly taken: Disc[];
  private readonly aims: Disc[] = [];

  constructor(
    private readonly ground: TableFields,
    /** Its own edge is the far one. */
    private readonly far: boolean,
    standing: readonly Recruit[],
  ) {
    this.taken = standing.flatMap((unit) => {
      const { x, y } = formationOf(unit, unit.at ?? [0, 0]);
      return unit.at ? [{ x, y, radius: reachOf(unit) }] : [];
    });
  }

  /** The best free spot whose depth is in a range, nearest to `wanted`. `cover` is 1 to seek terrain and -1 to shun it. */
  find(radius: number, [from, to]: Position, wanted: number, cover: number, aimed = false): Position | undefined {
    const { table, terrain } = this.ground;
    const [walls, rough] = [
      overlapping(terrain, "impassable", radius),
      overlapping(terrain, "difficult", cover > 0 ? 0 : radius),
    ];
    const [others, spacing] = aimed ? [this.aims, SPACING.aimed] : [this.taken, SPACING.deployed];
    const step = Math.max(1, table.width / 72);
    let best: Disc | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let up = Math.floor(2 * to) / 2; up >= from; up -= step) {
      for (let across = Math.ceil(radius); across <= table.width - radius; across += step) {
        const plain = COSTS.aside * Math.abs(across - table.width / 2) + COSTS.depth * Math.abs(up - wanted);
        if (plain - COSTS.terrain >= least) continue;
        const [x, y] = this.far ? [table.width - across, table.depth - up] : [across, up];
        const cost = plain - (rough.some((zone) => zone.covers(x, y)) ? cover * COSTS.terrain : 0);
        if (cost >= least - HAIR || walls.some((zone) => zone.covers(x, y))) continue;
        if (others.some((other) => lengthOf(other.x - x, other.y - y) < other.radius + radius + spacing)) continue;
        [best, least] = [{ x, y, radius }, cost];
      }
    }
    if (best) others.push(best);
    return best && [Number(best.x.toFixed(2)), Number(best.y.toFixed(2))];
  }
}

const worth = (some: readonly Recruit[]): number => sumBy(some, (unit) => unit.points ?? countModels(unit));

function mostlyShoots({ enemies, appraiser }: Outlook, against: readonly Recruit[]): boolean {
  const comers = enemies.filter((enemy) => ordersOf(enemy, { appraiser, enemies: against }) === "assault");
  return 2 * worth(comers) < worth(enemies);
}

/** Whether fast enemies of half a unit's cost or more would charge it if it moved up. */
function isHunted(unit: Recruit, { enemies, appraiser }: Outlook): boolean {
  const hunters = enemies.filter(
    (enemy) => movementOfUnit(enemy).move > WALK && ordersOf(enemy, { appraiser, enemies: [unit] }) === "assault",
  );
  return 2 * worth(hunters) >= worth([unit]);
}

/**
 * Policy: against an enemy that mostly shoots, slow units that must get close Deep Strike or Outflank if they can, up to half of the
 * army. Psykers stay on the table, for their warp charge.
 */
function heldBack(units: readonly Recruit[], outlook: Outlook): Recruit[] {
  const held: Recruit[] = [];
  for (const unit of units) {
    const { has } = unitRulesOf(unit);
    const { move, runBonus } = movementOfUnit(unit);
    const isSlow = move <= WALK && runBonus === 0 && !has(Infiltrate) && !modelsOf(unit).some(isPsyker);
    const suits =
      !isPlaced(unit) && isSlow && (has(DeepStrike) || has(Outflank)) && rangeOf(unit, outlook) <= DROP_RANGE;
    if (suits && 2 * (held.length + 1) < units.length && 2 * worth([...held, unit]) <= worth(units)) held.push(unit);
  }
  return held;
}

/** Policy: units stand as near to the middle as there is room: in front if they must close, and in cover if they shoot. */
export function placed(units: readonly Recruit[], ground: TableFields, far: boolean, outlook: Outlook): Recruit[] {
  const deployment = new Deployment(ground, far, [...units, ...outlook.enemies]);
  const zone = zoneOf(ground.table);
  const enemyLine = ground.table.depth - zone;
  const mustClose = mostlyShoots(outlook, units);
  const held = mustClose ? heldBack(units, outlook) : [];
  // Nobody moves up to be charged, and where both sides move up, each takes half of the room.
  const share = !mustClose ? 0 : outlook.enemies.some(movesUp) ? 1 / 2 : 1;
  const place = (unit: Recruit): Recruit => {
    if (isPlaced(unit)) return unit;
    const { has } = unitRulesOf(unit);
    const { move, isLarge, mounted, jumps } = movementOfUnit(unit);
    const radius = reachOf(unit);
    if (has(Flyer)) return { ...unit, reserve: "edge" };
    if (has(DropPodAssault) || (held.includes(unit) && has(DeepStrike))) {
      const wanted = enemyLine - AIM_SHORT[has(DropPodAssault) ? "dropPod" : "deepStrike"];
      const aim = deployment.find(radius, [zone, wanted], wanted, -1, true);
      return { ...unit, arrive: { aim: aim ?? [ground.table.width / 2, ground.table.depth / 2], follows: true } };
    }
    if (held.includes(unit)) return { ...unit, reserve: "outflank" };
    const carries = units.some(({ inside }) => inside === unit.name);
    const range = carries ? 0 : rangeOf(unit, outlook);
    const room = (standoff: number): number =>
      isHunted(unit, outlook) ? 0 : Math.max(0, share * (enemyLine - zone - standoff));
    const scouting = has(Scout) ? Math.min(move, room(KEEP_OFF.scout)) : 0;
    const forward = range > DROP_RANGE ? 0 : Math.max(scouting, has(Infiltrate) ? room(KEEP_OFF.infiltrate) : 0);
    const front = Math.max(radius + 0.5, zone + forward - radius);
    const cover = range > 0 && !isLarge && !mounted && !jumps ? 1 : -1;
    const at = deployment.find(radius, [radius, front], range > LONG_RANGE ? radius : front, cover);
    // A unit that does not fit is held in reserve.
    if (!at) return { ...unit, reserve: "edge" };
    const isForward = forward > 0 && (far ? ground.table.depth - at[1] : at[1]) + radius > zone;
    return { ...unit, at, ...(isForward && { redeployed: true }) };
  };
  // The dearest choose first, and a transport is as dear as all that it carries.
  const laden = (unit: Recruit): number => worth([unit, ...units.filter(({ inside }) => inside === unit.name)]);
  const places = new Map(units.toSorted((a, b) => laden(b) - laden(a)).map((unit) => [unit, place(unit)]));
  return units.map((unit) => places.get(unit) as Recruit);
}
