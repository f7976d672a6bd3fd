import type { Zone } from "../../geometry/zones.js";
import { overlapping } from "../arrival/ground.js";
import { IMPOSSIBLE } from "../attack/die.js";
import { FIXED_CHARGE, LONGEST_CHARGE } from "../charge.js";
import { InstabilityTest } from "../instability.js";
import { Daemon } from "../special/daemons.js";
import type { Rule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import { needOf } from "../unit.js";
import { Army } from "./army.js";
import type { Footprint } from "./footprint.js";
import type { EngagementOptions } from "./orders.js";
import { Piece } from "./piece.js";

/** Terrain is felt for this finely along a path. */
const GRAIN = 0.05;

/** The table and everything on it: what the phases of an engagement share. */
export class Battlefield {
  readonly attacker: Army;
  readonly defender: Army;
  readonly pieces: Piece[];
  readonly instability: InstabilityTest;
  /** The longest gap at which a charge is declared. */
  readonly longestCharge: number;
  turn = 0;
  /** What the Warp Storm is doing to every Daemon. */
  storm: Rule | undefined = undefined;
  private readonly difficult: Zone[];
  private readonly cover: number;

  constructor(
    readonly battle: Battle,
    readonly options: EngagementOptions,
  ) {
    const { table, terrain, friends, enemies } = options;
    const standingBy = (side: "attacker" | "defender"): typeof friends => [
      ...(side === "attacker" ? friends : enemies),
      ...options[side]
        .flatMap(({ arrive }) => (arrive && "host" in arrive ? arrive.host : []))
        .filter((host) => typeof host !== "string"),
    ];
    const [ours, theirs] = [standingBy("attacker"), standingBy("defender")];
    this.attacker = new Army(battle.attacker, { table, terrain, friends: ours, enemies: theirs });
    this.defender = new Army(battle.defender, { table, terrain, friends: theirs, enemies: ours });
    this.attacker.enemy = this.defender;
    this.defender.enemy = this.attacker;
    for (const army of [this.attacker, this.defender]) {
      const listed = options[army.side.name];
      army.pieces.push(
        ...army.side.units.map((unit, index) => new Piece(battle, unit, listed[index], options.covered)),
      );
    }
    this.pieces = [...this.attacker.pieces, ...this.defender.pieces];
    this.longestCharge = Math.min(options.chargeWithin, battle.edition.modernActions ? LONGEST_CHARGE : FIXED_CHARGE);
    this.instability = new InstabilityTest(battle);
    this.difficult = overlapping(terrain, "difficult", GRAIN);
    this.cover = options.cover === "none" ? IMPOSSIBLE : needOf(options.cover);
  }

  armyOf({ unit }: Piece): Army {
    return unit.side === this.battle.attacker ? this.attacker : this.defender;
  }

  /** For a new unit, or when the Warp Storm changes. */
  exposeToStorm({ unit }: Piece): void {
    if (this.storm && unit.now.stats.has(Daemon)) unit.gain(this.storm);
  }

  /** Takes a dead unit out of its combat, and frees those that it leaves with nobody to fight. */
  release(dead: Piece): void {
    const { melee } = dead;
    dead.melee = 0;
    if (this.armyOf(dead).pieces.some((piece) => piece.melee === melee && piece.onTable)) return;
    for (const piece of this.pieces) if (piece.melee === melee) piece.melee = 0;
  }

  /** Policy: a unit is in cover if its centre is in difficult terrain. */
  coverOf({ footprint: { x, y } }: Piece): number {
    for (const zone of this.difficult) if (zone.covers(x, y)) return this.cover;
    return IMPOSSIBLE;
  }

  /** Whether the front base of a unit's last measurement meets difficult terrain within so many inches of its heading. */
  crossesTerrain({ front, heading, radius }: Footprint, inches: number): boolean {
    for (const zone of this.difficult) {
      for (let along = 0; along <= inches; ) {
        const gap = zone.gap(front.x + heading.x * along, front.y + heading.y * along) + GRAIN - radius;
        if (gap < 0) return true;
        along += Math.max(GRAIN, gap);
      }
    }
    return false;
  }

  /** Shifts a unit the least that puts it on the table. */
  keepOnTable(footprint: Footprint): void {
    const { width, depth } = this.options.table;
    const { reach } = footprint;
    const inside = (at: number, size: number): number => Math.max(reach, Math.min(size - reach, at));
    footprint.moveTo(inside(footprint.x, width), inside(footprint.y, depth));
  }
}
