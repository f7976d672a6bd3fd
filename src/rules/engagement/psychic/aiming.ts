import type { Witchfire } from "../../psychic/power.js";
import { type Covered, modelsUnder } from "../../shooting/covered.js";
import type { Gun } from "../../shooting/gun.js";
import type { Battlefield } from "../battlefield.js";
import type { Piece } from "../piece.js";

export const needsNoRoll = ({ shape, neverMisses, affliction }: Witchfire): boolean =>
  shape === "beam" ||
  shape === "nova" ||
  neverMisses === true ||
  (affliction !== undefined && affliction.by !== "decay");

/** The wounds that one hit or one volley takes on average when it is fired in one way, by the target's kind and its cover. */
export interface Means {
  way: number;
  wounds: number[];
}

/** The enemies in range of psykers, for as long as nothing happens. Most of a psyker's spells have the same range. */
export class Sight {
  private by: Piece | undefined = undefined;
  private range = 0;
  private targets: readonly Piece[] | undefined = undefined;

  constructor(private readonly field: Battlefield) {}

  of(piece: Piece, range: number): readonly Piece[] {
    if (!this.targets || this.by !== piece || this.range !== range)
      this.targets = this.field.armyOf(piece).enemy.within(range, piece);
    this.by = piece;
    this.range = range;
    return this.targets;
  }
}

/** What aiming one group's witchfire asks of it, read once. */
export class Aiming {
  readonly range: number;
  readonly isNova: boolean;
  readonly sparesVehicles: boolean;
  /** What needs no roll to hit cannot be a Snap Shot, and only a nova finds a target that would draw one. */
  readonly mustAim: boolean;
  /** The one of its guns that it is judged by. An affliction has none. */
  readonly gun: Gun | undefined;
  /** It matters how far off a target that is in range stands. */
  readonly mindsRange: boolean;
  /** Of a unit that has models enough. Policy: a beam crosses as many as a Blast covers. */
  readonly covered: number;

  constructor(
    readonly use: Witchfire,
    /** As its `weapons`. */
    readonly guns: readonly Gun[],
    /** By the way, and the psyker's BS and Leadership. */
    readonly means: Map<number, Means>,
    covered: Covered,
  ) {
    const gun = guns.at(guns.length >> 1)?.rolled();
    this.range = use.range;
    this.isNova = use.shape === "nova";
    this.sparesVehicles = use.sparesVehicles === true;
    this.mustAim = needsNoRoll(use) || use.affliction !== undefined;
    this.gun = gun;
    this.mindsRange = gun !== undefined && (gun.mindsRange || gun.weapon.range < use.range);
    const marker = use.shape === "beam" ? "blast" : gun?.marker;
    this.covered = marker ? modelsUnder(marker, covered) : 1;
  }
}
