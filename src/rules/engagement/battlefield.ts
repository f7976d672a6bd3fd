import type { Zone } from "../../geometry/zones.js";
import { sumBy } from "../../stats/sum.js";
import { overlapping } from "../arrival/ground.js";
import { IMPOSSIBLE } from "../attack/die.js";
import { FIXED_CHARGE, LONGEST_CHARGE } from "../charge.js";
import { InstabilityTest } from "../instability.js";
import { Daemon } from "../special/daemons.js";
import type { Rule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Unit } from "../unit.js";
import { needOf } from "../unit.js";
import { Army } from "./army.js";
import type { Footprint, Point } from "./footprint.js";
import type { Deployed, EngagementOptions } from "./orders.js";
import { Piece } from "./piece.js";

/** A path is checked for terrain in steps no shorter than this. */
const GRAIN = 0.05;

/** The middle of where a side's units start, or of where they aim if none starts on the table. */
function middleOf(units: readonly Deployed[], { width, depth }: EngagementOptions["table"]): Point {
  const starts = units.flatMap(({ at }) => (at ? [at] : []));
  const aims = units.flatMap(({ arrive }) => (arrive ? ["aim" in arrive ? arrive.aim : arrive.toward] : []));
  const points = starts.length > 0 ? starts : aims;
  if (points.length === 0) return { x: width / 2, y: depth / 2 };
  return { x: sumBy(points, ([x]) => x) / points.length, y: sumBy(points, ([, y]) => y) / points.length };
}

/** Policy: a side's own table edge is the one most nearly behind it, as its enemy sees it when the game starts. */
function attackersEdge({ attacker, defender, table, mission }: EngagementOptions): Point {
  const [own, enemy] = [middleOf(attacker, table), middleOf(defender, table)];
  const [x, y] = [own.x - enemy.x, own.y - enemy.y];
  return !mission && Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) || -1 };
}

/** The table and everything on it: what the phases of an engagement share. */
export class Battlefield {
  readonly attacker: Army;
  readonly defender: Army;
  readonly pieces: Piece[];
  /** Of both armies. */
  readonly inGame: Piece[];
  readonly instability: InstabilityTest;
  /** The longest gap at which a charge is declared. */
  readonly longestCharge: number;
  turn = 0;
  /** The side that plays first in this game, and the one whose turn it is. */
  first: Army;
  active: Army;
  /** The sides that lost a unit in the first phase in which either did. */
  readonly firstLosses = new Set<Army>();
  firstLossIsSettled = false;
  /** What the Warp Storm is doing to every Daemon. */
  storm: Rule | undefined = undefined;
  private readonly byUnit: Map<Combatant, Piece>;
  private readonly difficult: Zone[];
  private readonly cover: number;

  constructor(
    readonly battle: Battle,
    readonly options: EngagementOptions,
    priceOf: (unit: Unit) => number,
  ) {
    const { table, terrain, friends, enemies } = options;
    const standingBy = (side: "attacker" | "defender"): typeof friends => [
      ...(side === "attacker" ? friends : enemies),
      ...options[side]
        .flatMap(({ arrive }) => (arrive && "host" in arrive ? arrive.host : []))
        .filter((host) => typeof host !== "string"),
    ];
    const [ours, theirs] = [standingBy("attacker"), standingBy("defender")];
    const home = attackersEdge(options);
    const away = { x: -home.x, y: -home.y };
    this.attacker = new Army(battle.attacker, { table, terrain, friends: ours, enemies: theirs }, home);
    this.defender = new Army(battle.defender, { table, terrain, friends: theirs, enemies: ours }, away);
    this.first = this.active = this.attacker;
    this.attacker.enemy = this.defender;
    this.defender.enemy = this.attacker;
    for (const army of [this.attacker, this.defender]) {
      const listed = options[army.side.name];
      const onFirstUse = (piece: Piece): void => {
        army.inGame.push(piece);
        this.inGame.push(piece);
      };
      const lists = { onFirstUse, onComingOrGoing: () => army.forgetPlaced() };
      army.pieces.push(
        ...army.side.units.map((unit, index) => new Piece(battle, unit, listed[index], options, priceOf, lists)),
      );
    }
    this.pieces = [...this.attacker.pieces, ...this.defender.pieces];
    this.inGame = [...this.pieces];
    for (const army of [this.attacker, this.defender]) army.inGame.push(...army.pieces.filter(({ listed }) => listed));
    this.byUnit = new Map(this.pieces.map((piece) => [piece.unit, piece]));
    this.longestCharge = Math.min(options.chargeWithin, battle.edition.modernActions ? LONGEST_CHARGE : FIXED_CHARGE);
    this.instability = new InstabilityTest(battle);
    this.difficult = overlapping(terrain, "difficult", GRAIN);
    this.cover = options.cover === "none" ? IMPOSSIBLE : needOf(options.cover);
  }

  /** As a game starts. */
  reset(): void {
    const { attacker, defender, options, inGame } = this;
    this.turn = 0;
    this.storm = undefined;
    this.firstLossIsSettled = false;
    this.firstLosses.clear();
    for (const piece of inGame) {
      piece.reset();
      this.faceTheEnemy(piece);
    }
    inGame.length = 0;
    for (const army of [attacker, defender]) {
      army.madeUnitsLost = 0;
      army.inGame.length = options[army.side.name].length;
      for (const piece of army.inGame) inGame.push(piece);
    }
  }

  faceTheEnemy(piece: Piece): void {
    const { x, y } = this.armyOf(piece).homeward;
    piece.course.x = -x;
    piece.course.y = -y;
  }

  /** Whether a side's part of this game turn is over. */
  hasPlayed(army: Army): boolean {
    return army === this.first && army !== this.active;
  }

  pieceOf(unit: Combatant): Piece {
    return this.byUnit.get(unit) as Piece;
  }

  /** The places that hold these units. */
  piecesOf(units: readonly Unit[]): Piece[] {
    return this.pieces.filter(({ unit }) => units.includes(unit.states.unit as Unit));
  }

  armyOf({ unit }: Piece): Army {
    return unit.side === this.battle.attacker ? this.attacker : this.defender;
  }

  /** For a new unit, or when the Warp Storm changes. */
  exposeToStorm({ unit }: Piece): void {
    if (this.storm && unit.stats.has(Daemon)) unit.gain(this.storm);
  }

  /** Takes a dead unit out of its combat, and frees those that it leaves with nobody to fight. */
  release(dead: Piece): void {
    const { melee } = dead;
    dead.melee = 0;
    if (this.armyOf(dead).placed.some((piece) => piece.melee === melee)) return;
    for (const piece of this.inGame) if (piece.melee === melee) piece.melee = 0;
  }

  isInTerrain({ x, y }: Point): boolean {
    const { difficult } = this;
    for (let i = 0; i < difficult.length; i++) if (difficult[i].covers(x, y)) return true;
    return false;
  }

  /** Policy: a unit is in cover if its centre is in difficult terrain. Monsters and vehicles are too large to be. */
  coverOf(piece: Piece): number {
    return this.isInTerrain(piece.footprint) && !piece.mobility.movement.isLarge ? this.cover : IMPOSSIBLE;
  }

  /** Whether a unit's leading base touches difficult terrain in a move along its heading. In the air, only the ends count. */
  meetsTerrain(footprint: Footprint, inches: number, inTheAir: boolean): boolean {
    if (this.difficult.length === 0) return false;
    return inTheAir ? this.endsInTerrain(footprint, inches) : this.crossesTerrain(footprint, inches);
  }

  private endsInTerrain(footprint: Footprint, inches: number): boolean {
    const { front, heading, radius } = footprint;
    const touches = (zone: Zone, along: number): boolean =>
      zone.gap(front.x + heading.x * along, front.y + heading.y * along) + GRAIN < radius;
    return this.difficult.some((zone) => touches(zone, 0) || touches(zone, inches));
  }

  /** Whether a unit's leading base touches difficult terrain anywhere within so many inches along its heading. */
  crossesTerrain(footprint: Footprint, inches: number): boolean {
    if (this.difficult.length === 0) return false;
    const { front, heading, radius } = footprint;
    for (const zone of this.difficult) {
      for (let along = 0; along <= inches; ) {
        const gap = zone.gap(front.x + heading.x * along, front.y + heading.y * along) + GRAIN - radius;
        if (gap < 0) return true;
        along += Math.max(GRAIN, gap);
      }
    }
    return false;
  }

  /** How far a unit that heads straight for a table edge can go before it touches it. */
  roomAhead({ front, heading, radius }: Footprint): number {
    const { width, depth } = this.options.table;
    const [at, size, direction] = heading.x === 0 ? [front.y, depth, heading.y] : [front.x, width, heading.x];
    return (direction > 0 ? size - at : at) - radius;
  }

  isOnTable({ x, y }: Point, margin: number): boolean {
    const { width, depth } = this.options.table;
    return x >= margin && y >= margin && x <= width - margin && y <= depth - margin;
  }

  /** Shifts a unit the least that puts it on the table. */
  keepOnTable(footprint: Footprint): void {
    const { width, depth } = this.options.table;
    const { reach } = footprint;
    const inside = (at: number, size: number): number => Math.max(reach, Math.min(size - reach, at));
    footprint.moveTo(inside(footprint.x, width), inside(footprint.y, depth));
  }
}
