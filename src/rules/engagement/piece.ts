import { cached } from "../cached.js";
import { listOf } from "../list-of.js";
import { Gunnery } from "../shooting/gunnery.js";
import type { Offspring } from "../split-models.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Observer } from "../state/combatant.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStates } from "../state/unit-states.js";
import type { UnitStats } from "../state/unit-stats.js";
import { radiusOf } from "../table.js";
import type { Unit } from "../unit.js";
import type { Appraisal, Prospect } from "./appraisal.js";
import { Appraiser, woundWorthOf } from "./appraisal.js";
import type { Point } from "./footprint.js";
import { Footprint } from "./footprint.js";
import { type Mobility, mobilityOf } from "./mobility.js";
import type { EngagementOptions } from "./orders.js";
import { BEST, type Deployed, type Formation, formationOf, isTurned, type Orders } from "./orders.js";

/** How a unit's arrival went. */
export const ARRIVALS = ["neverArrived", "landed", "misplaced", "destroyed"] as const;

const OFFSPRING_BASE = "25mm";

/** The size at which a unit that only Split makes is appraised. */
const OFFSPRING_MODELS = 10;

/** The unit that a place holds, or for Horrors that Split makes, a typical one. */
function unitIn({ unit, offspring, name }: UnitStates): Unit {
  if (unit) return unit;
  const { group, points } = offspring as Offspring;
  const models = [{ ...group, count: OFFSPRING_MODELS }];
  return { name, points: points * OFFSPRING_MODELS, models, rules: [], unmodelled: [], base: OFFSPRING_BASE };
}

/** What its army must be told, to keep its lists of pieces. */
interface Lists {
  /** A spare place is first used in a game. */
  onFirstUse(piece: Piece): void;
  /** It has come onto the table, or left it. */
  onComingOrGoing(): void;
}

/** A unit on the table, in reserve, or yet to be made. */
export class Piece implements Observer {
  // Every search reads these of every unit, so they are kept up to date, and side by side in memory.
  onTable = false;
  /** Its unit may have something to settle as the phase ends. */
  isTouched = false;
  /** Units that are locked together share a number; 0 is unlocked. */
  melee = 0;
  /** It is Swooping or Zooming. */
  aloft = false;
  private readonly index = this.battle.units.indexOf(this.unit);
  readonly footprint = new Footprint(
    radiusOf(this.unit.states.unit?.base ?? OFFSPRING_BASE),
    this.unit.states.full.models + this.battle.mostJoining(this.unit),
    this.index,
    isTurned(this.options, this.unit.side.name),
  );
  /** By twice the enemy's `index`, and one more if it is aloft. */
  private readonly prospects = listOf<Prospect | undefined>(2 * this.battle.units.length, () => undefined);
  /** The `melee` of each prospect, by the same index, or below 0 until it is wanted. */
  private readonly blows = new Float64Array(2 * this.battle.units.length).fill(-1);
  wounds = 0;
  /** Its models now, as a share of those that it was appraised with. */
  strength = 0.5;

  readonly name: string;
  readonly gunnery: Gunnery;
  /** Its transport's base, which has a count of 0 until it lands. */
  readonly transport: Footprint | undefined;
  /** What it is appraised as. */
  readonly kind: Unit;
  /** The points that each of its wounds stands for. A unit that came free is still worth its price. */
  readonly woundWorth: number = 0.5;
  /** The orders that it starts each game with. A unit that a game makes works them out when it first appears. */
  standingOrders: Orders | undefined;
  /** The models that it starts each game with. A review leaves some out, to see what they are worth. */
  opening: Survivors;
  orders: Orders = "hold";
  target: string = BEST;
  /** The transport that it is in, while it is in one, and the unit that it carries. */
  carrier: Piece | undefined = undefined;
  passengers: Piece | undefined = undefined;
  /** The piece whose Split or conjuration made it, which is credited with the harm that it does. */
  maker: Piece | undefined = undefined;
  /** The way that a vehicle's front or a flier faces. */
  readonly course = { x: 0.5, y: 0.5 };
  /** The objective that it is making for or holding. */
  goal: Point | undefined = undefined;
  /** It must Run to get there in time. */
  isLate = false;
  /** The passengers that its destruction put on the table. */
  unloaded: Piece | undefined = undefined;
  /** It cannot charge in this turn or any earlier. */
  chargesAfter = 0;
  reserve: "no" | "rolling" | "delayed" = "no";
  readonly aim = { x: 0.5, y: 0.5 };
  fallingBack = false;
  hasFallenBack = false;
  /** Its psykers have rolled for their powers. */
  hasPowers = false;
  // For one player's turn.
  moved = false;
  /** How far it went in the Movement phase. */
  speed = 0.5;
  /** The enemy that it is after. */
  quarry: Piece | undefined = undefined;
  /** It has been Grounded, and cannot Jink. */
  grounded = false;
  mayMove = true;
  mayCharge = true;
  hasOverwatched = false;
  /** It has used its jump packs to move, and so cannot use them to charge. */
  hasJumped = false;
  /** It has regrouped, and so may do no more than fire Snap Shots. */
  hasRegrouped = false;
  /** A unit can charge only what it shot at. */
  firedAt: Piece | undefined = undefined;
  // For the results. A turn is 0 for never.
  /** The enemy points that it has destroyed. */
  dealt = 0.5;
  arrivedIn = 0;
  chargedIn = 0;
  arrival: (typeof ARRIVALS)[number] = "neverArrived";
  hadMishap = false;
  lostArriving = 0;
  /** It was summoned within a move and a charge of an enemy. */
  inReach = false;
  private placed = false;
  private isUsed = false;
  private readonly start: Formation | undefined;
  private readonly appraisedModels: number;
  private readonly appraiser: Appraiser;
  private readonly enemies: readonly Unit[];
  private appraised: Appraisal | undefined = undefined;
  private usualFire: number | undefined = undefined;
  private readonly mobilities = new Map<UnitStats, Mobility>();
  private lastStats: UnitStats | undefined = undefined;
  private lastMobility: Mobility | undefined = undefined;

  /** `listed` is absent for a unit that Split, a conjuration or the Warp Storm makes. */
  constructor(
    private readonly battle: Battle,
    readonly unit: Combatant,
    readonly listed: Deployed | undefined,
    private readonly options: EngagementOptions,
    priceOf: (unit: Unit) => number,
    private readonly lists: Lists,
  ) {
    const { states } = unit;
    unit.bit = 0;
    unit.observer = this;
    this.name = unit.name;
    this.kind = unitIn(states);
    this.woundWorth = woundWorthOf({ ...this.kind, points: priceOf(this.kind) });
    this.standingOrders = listed?.orders;
    this.opening = listed ? states.full : states.none;
    this.appraisedModels = states.full.models || OFFSPRING_MODELS;
    this.appraiser = Appraiser.for(battle.edition, options.covered);
    this.enemies = options[battle.enemyOf(unit.side).name];
    this.gunnery = new Gunnery(battle, unit, options.covered);
    const transport = listed?.arrive && "aim" in listed.arrive ? listed.arrive.transport : undefined;
    this.transport = transport && new Footprint(radiusOf(transport.base), 1, battle.units.length + this.index);
    this.start = listed?.at && formationOf(listed, listed.at, isTurned(options, unit.side.name));
    this.unitChanged();
  }

  unitChanged(): void {
    const { wounds, models } = this.unit.now;
    this.isTouched = true;
    this.wounds = wounds;
    this.strength = models / this.appraisedModels;
    this.setPlaced(this.placed);
  }

  private setPlaced(placed: boolean): void {
    this.placed = placed;
    if (this.onTable === (placed && this.wounds > 0)) return;
    this.onTable = !this.onTable;
    this.lists.onComingOrGoing();
  }

  /** A place that holds no unit, and that a new one can take. */
  get isVacant(): boolean {
    return this.wounds === 0 && this.unit.atPhaseStart.wounds === 0;
  }

  /** It is on the table, or in a transport that is. */
  get inPlay(): boolean {
    return (this.carrier ?? this).onTable;
  }

  /** It is in reserve, or in a transport that is. */
  get isToCome(): boolean {
    return (this.carrier ?? this).reserve !== "no";
  }

  get mobility(): Mobility {
    const { stats } = this.unit;
    return stats === this.lastStats ? (this.lastMobility as Mobility) : this.mobilityWith(stats);
  }

  private mobilityWith(stats: UnitStats): Mobility {
    this.lastStats = stats;
    this.lastMobility = cached(this.mobilities, stats, () => mobilityOf(stats, this.battle.edition));
    return this.lastMobility;
  }

  get appraisal(): Appraisal {
    this.appraised ??= this.appraiser.of(this.kind);
    return this.appraised;
  }

  /** The points that its shots and witchfire destroy in a turn, against this enemy army. */
  get firepower(): number {
    this.usualFire ??= this.appraiser.harmBy(this.kind, this.enemies).fire;
    return this.usualFire * this.strength;
  }

  prospectOf(enemy: Piece): Prospect {
    const at = 2 * enemy.index + (enemy.aloft ? 1 : 0);
    return this.prospects[at] ?? this.appraise(enemy, at);
  }

  /** The wounds that it takes from an enemy in a round in which it charges, on average and at full strength. */
  blowsOn(enemy: Piece): number {
    const at = 2 * enemy.index + (enemy.aloft ? 1 : 0);
    if (this.blows[at] < 0) this.blows[at] = this.prospectOf(enemy).melee;
    return this.blows[at];
  }

  private appraise({ kind, aloft }: Piece, at: number): Prospect {
    this.prospects[at] = this.appraisal.against(this.appraiser.of(kind, aloft));
    return this.prospects[at];
  }

  /** Notes points that it has destroyed. */
  credit(points: number): void {
    (this.maker ?? this).dealt += points;
  }

  /** As a trial starts. */
  reset(): void {
    const { listed, unit, start } = this;
    unit.start(this.opening);
    this.enlist(listed && this.standingOrders, listed?.target);
    this.chargesAfter = listed?.redeployed ? 1 : 0;
    this.dealt = 0;
    unit.hasExploded = false;
    this.carrier = this.passengers = this.unloaded = undefined;
    this.reserve = unit.now.wounds > 0 && (listed?.arrive || listed?.reserve) ? "rolling" : "no";
    this.arrivedIn = this.chargedIn = this.lostArriving = 0;
    this.arrival = "neverArrived";
    this.hadMishap = this.inReach = false;
    this.transport?.trim(0);
    if (listed?.arrive && "aim" in listed.arrive) [this.aim.x, this.aim.y] = listed.arrive.aim;
    this.setPlaced(start !== undefined && this.wounds > 0);
    this.isUsed = listed !== undefined;
    if (start && this.placed) this.footprint.place(start.x, start.y, unit.now.models, start.offsets);
  }

  /** As a new unit. */
  enlist(orders: Orders = "hold", target = BEST): void {
    this.orders = orders;
    this.target = target;
    this.maker = this.goal = undefined;
    this.aloft = false;
    this.melee = 0;
    this.fallingBack = this.hasFallenBack = this.hasPowers = false;
    this.beginTurn();
  }

  /** As a unit that a conjuration or the Warp Storm makes. */
  manifest(survivors: Survivors): void {
    this.setPlaced(false);
    this.use();
    this.unit.start(survivors);
    this.standingOrders ??= this.appraiser.ordersFor(this.kind, this.enemies);
    this.enlist(this.standingOrders);
    this.mayCharge = false;
  }

  beginTurn(): void {
    this.moved = this.hasOverwatched = this.hasJumped = this.hasRegrouped = false;
    this.mayMove = this.mayCharge = true;
    this.firedAt = this.quarry = undefined;
    this.grounded = false;
    this.speed = 0;
  }

  /** Makes the bases match the models. Losses come off the outside, and a unit that has grown forms rings again. */
  matchBasesToModels(): void {
    const { footprint } = this;
    const { models } = this.unit.now;
    if (models > footprint.count) footprint.place(footprint.x, footprint.y, models);
    else footprint.trim(Math.max(1, models));
  }

  /** Comes onto the table, where its footprint stands. */
  enter(): void {
    this.use();
    this.setPlaced(true);
    this.reserve = "no";
  }

  private use(): void {
    if (!this.isUsed) this.lists.onFirstUse(this);
    this.isUsed = true;
  }

  /** Goes off the table. */
  leave(): void {
    this.setPlaced(false);
    this.melee = 0;
  }
}

/** A place on the table, for a trace. */
export const spot = ({ x, y }: { x: number; y: number }): string => `[${x.toFixed(1)}, ${y.toFixed(1)}]`;
export const inches = (length: number): string => `${Number(length.toFixed(2))}"`;
