import { type Charger, chargerOf } from "../charge.js";
import { type Movement, movementOf } from "../movement.js";
import type { Covered } from "../shooting/covered.js";
import { Gunnery } from "../shooting/gunnery.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { radiusOf } from "../table.js";
import { Footprint } from "./footprint.js";
import { type Deployed, type Formation, formationOf, NEAREST, type Orders } from "./orders.js";
import { castsFire } from "./powers.js";

/** How a unit's arrival went. */
export const ARRIVALS = ["neverArrived", "landed", "misplaced", "destroyed"] as const;

const OFFSPRING_BASE = "25mm";

/** How a unit moves and charges, with the models that it has left. */
interface Mobility {
  movement: Movement;
  charger: Charger;
  /** As `charger`, when it uses its jump packs. */
  jumpCharger: Charger;
}

/** A unit on the table, in reserve, or yet to be made. */
export class Piece {
  readonly name: string;
  readonly footprint: Footprint;
  readonly gunnery: Gunnery;
  /** Its transport's base, which has a count of 0 until it lands. */
  readonly transport: Footprint | undefined;
  orders: Orders = "hold";
  target: string = NEAREST;
  /** Units that are locked together share a number; 0 is unlocked. */
  melee = 0;
  reserve: "no" | "rolling" | "delayed" = "no";
  readonly aim = { x: 0.5, y: 0.5 };
  fallingBack = false;
  /** Its psyker has lost its power to Perils of the Warp. */
  hasLostPower = false;
  // For one player's turn.
  moved = false;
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
  arrivedIn = 0;
  chargedIn = 0;
  arrival: (typeof ARRIVALS)[number] = "neverArrived";
  hadMishap = false;
  lostArriving = 0;
  /** It was summoned within a move and a charge of an enemy. */
  inReach = false;
  private placed = false;
  private readonly start: Formation | undefined;
  /** By the id of its stats. */
  private readonly mobilities: Mobility[] = [];

  /** `listed` is absent for a unit that Split, a conjuration or the Warp Storm makes. */
  constructor(
    private readonly battle: Battle,
    readonly unit: Combatant,
    readonly listed: Deployed | undefined,
    covered: Covered,
  ) {
    const { states } = unit;
    const base = states.unit?.base ?? OFFSPRING_BASE;
    unit.bit = 0;
    this.name = unit.name;
    this.footprint = new Footprint(
      radiusOf(base),
      states.full.models + battle.mostJoining(unit),
      battle.units.indexOf(unit),
    );
    this.gunnery = new Gunnery(battle, unit, covered);
    const transport = listed?.arrive && "aim" in listed.arrive ? listed.arrive.transport : undefined;
    this.transport = transport && new Footprint(radiusOf(transport.base), 1);
    this.start = listed?.at && formationOf(listed, listed.at);
  }

  get onTable(): boolean {
    return this.placed && this.unit.now.wounds > 0;
  }

  /** A place that holds no unit, and that a new one can take. */
  get isVacant(): boolean {
    return this.unit.now.wounds === 0 && this.unit.atPhaseStart.wounds === 0;
  }

  get mobility(): Mobility {
    const { stats } = this.unit.now;
    return this.mobilities[stats.id] ?? this.mobilityOf(stats);
  }

  /** As a trial starts. */
  reset(): void {
    const { listed, unit, start } = this;
    unit.start(listed ? unit.states.full : unit.states.none);
    this.enlist(listed ?? this);
    this.reserve = listed?.arrive ? "rolling" : "no";
    this.arrivedIn = this.chargedIn = this.lostArriving = 0;
    this.arrival = "neverArrived";
    this.hadMishap = this.inReach = false;
    this.transport?.trim(0);
    if (listed?.arrive && "aim" in listed.arrive) [this.aim.x, this.aim.y] = listed.arrive.aim;
    this.placed = start !== undefined;
    if (start) this.footprint.place(start.x, start.y, unit.now.models, start.offsets);
  }

  /** As a new unit, under another's orders. */
  enlist({ orders, target }: { orders: Orders; target: string }): void {
    this.orders = orders;
    this.target = target;
    this.melee = 0;
    this.fallingBack = this.hasLostPower = false;
    this.beginTurn();
  }

  /** As a unit that a conjuration or the Warp Storm makes. */
  manifest(survivors: Survivors): void {
    this.placed = false;
    this.unit.start(survivors);
    this.enlist({ orders: castsFire(survivors.stats, this.battle.edition) ? "shoot" : "assault", target: NEAREST });
    this.mayCharge = false;
  }

  beginTurn(): void {
    this.moved = this.hasOverwatched = this.hasJumped = this.hasRegrouped = false;
    this.mayMove = this.mayCharge = true;
    this.firedAt = undefined;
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
    this.placed = true;
    this.reserve = "no";
  }

  /** Goes off the table. */
  leave(): void {
    this.placed = false;
    this.melee = 0;
  }

  private mobilityOf(stats: UnitStats): Mobility {
    const models = stats.living.map((group) => stats.models[group]);
    const [charger, jumpCharger] = [false, true].map((jumping) => chargerOf(models, this.battle.edition, jumping));
    this.mobilities[stats.id] = { movement: movementOf(models), charger, jumpCharger };
    return this.mobilities[stats.id];
  }
}

/** A place on the table, for a trace. */
export const spot = ({ x, y }: { x: number; y: number }): string => `[${x.toFixed(1)}, ${y.toFixed(1)}]`;
export const inches = (length: number): string => `${Number(length.toFixed(2))}"`;
