import { slotsFor } from "../arrival/formation.js";
import { BoundedMap, cached } from "../cached.js";
import type { Covered } from "../shooting/covered.js";
import type { SideName } from "../state/combatant.js";
import type { TargetPolicy } from "../state/targets.js";
import { basesOf, type PlacedModel, type Position, radiusOf, type TableFields } from "../table.js";
import { type Base, countModels, type Save, type Unit } from "../unit.js";

export const ORDERS = ["assault", "shoot", "hold"] as const;
export type Orders = (typeof ORDERS)[number];

/** A base that Deep Strikes with a unit inside it. */
export interface Transport {
  base: Base;
  /** A drop pod's: the scatter stops short of models and impassable terrain. */
  guidance: boolean;
}

export interface ByDeepStrike {
  aim: Position;
  transport?: Transport;
  /** As it arrives, its aim moves to the side of its target that faces this one. */
  follows?: boolean;
}

export interface BySummoning {
  /** Names of friendly units, or models that stand by and take no other part. */
  host: (string | PlacedModel)[];
  toward: Position;
}

export const RESERVES = ["edge", "outflank"] as const;

export const MISSIONS = ["objectives", "killPoints"] as const;
export type MissionName = (typeof MISSIONS)[number];

/** A unit of an engagement. It has one of `at`, `arrive`, `reserve` and `inside`. */
export interface Deployed extends Unit {
  at?: Position;
  /** With `at`, the far end of a line. Without it the unit stands in rings. */
  to?: Position;
  arrive?: ByDeepStrike | BySummoning;
  /** It moves on from reserve, at its own table edge or a side edge. */
  reserve?: (typeof RESERVES)[number];
  /** The name of the transport that it starts in. */
  inside?: string;
  /** It has used Scout or Infiltrate to get where it starts, so it cannot charge in turn 1. */
  redeployed?: boolean;
  /** An enemy unit's name, `best`, `nearest`, or a policy. */
  target: string | TargetPolicy;
  orders: Orders;
  /** What its psyker conjures. */
  conjure?: Unit;
}

export interface EngagementOptions extends TableFields {
  attacker: Deployed[];
  defender: Deployed[];
  turns: number;
  /** After turn 5 the game goes on only on a roll, and `turns` is the most that it can last. */
  variableLength: boolean;
  first: SideName | "roll";
  /** Without one, a side wins only by clearing the table. */
  mission?: MissionName;
  objectives?: Position[];
  challenges: boolean;
  /** The longest gap at which a charge is declared. */
  chargeWithin: number;
  /** The cover save of a unit in difficult terrain. */
  cover: Save | "none";
  covered: Covered;
  /** Who rolls on the Warp Storm table. `true` is the attacker. */
  warpStorm: boolean | "defender" | "both";
}

export function stormSides({ warpStorm }: Pick<EngagementOptions, "warpStorm">): SideName[] {
  if (warpStorm === "both") return ["attacker", "defender"];
  return warpStorm ? [warpStorm === true ? "attacker" : warpStorm] : [];
}

/** A unit this near to an objective can control it. */
export const CONTROL_RANGE = 3;

export const NEAREST = "nearest";
/** The enemy unit to which it can do most harm soonest. */
export const BEST = "best";

/** A centre, and a base's offset from it for each model. */
export interface Formation {
  x: number;
  y: number;
  offsets: readonly { x: number; y: number }[];
}

/** In a mission the defender's rings are turned about, so that the two sides stand alike. */
export const isTurned = ({ mission }: Pick<EngagementOptions, "mission">, side: SideName): boolean =>
  mission !== undefined && side === "defender";

const rings = new BoundedMap<string, Formation["offsets"]>(200);

export function ringsOf(models: number, radius: number, turned: boolean): Formation["offsets"] {
  const sign = turned ? -1 : 1;
  return cached(rings, `${models} ${radius} ${turned}`, () =>
    slotsFor(models, radius).map(({ x, y }) => ({ x: sign * x, y: sign * y })),
  );
}

/** A whole unit standing at a point: in a line if it has `to`, and otherwise in rings. */
export function formationOf(unit: Unit & Pick<Deployed, "to">, at: Position, turned = false): Formation {
  const { to, base } = unit;
  const models = countModels(unit);
  if (!to) return { x: at[0], y: at[1], offsets: ringsOf(models, radiusOf(base), turned).slice(0, models) };
  const [x, y] = [(at[0] + to[0]) / 2, (at[1] + to[1]) / 2];
  const bases = basesOf({ at, to, models, base, rules: [] });
  return { x, y, offsets: bases.map((each) => ({ x: each.x - x, y: each.y - y })) };
}
