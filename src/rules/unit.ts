import { sumBy } from "../stats/sum.js";

/** A roll to beat, such as `3+`. */
export type Save = `${number}+`;

/** The roll that a save needs, which is 7 for none. */
export const needOf = (save: Save | undefined): number => (save === undefined ? 7 : Number.parseInt(save, 10));

/** A whole number, or dice spelled exactly as `D3`, `D6+1` or `2D6`. */
export type Amount = number | string;

export interface Profile {
  ws: number;
  bs: number;
  s: number;
  t: number;
  w: number;
  i: number;
  a: Amount;
  ld: number;
  sv?: Save;
  inv?: Save;
  /** A vehicle's armour and Hull Points. */
  front?: number;
  side?: number;
  rear?: number;
  hp?: number;
}

/** A stat line as it is listed. A vehicle's lacks what it has no use for, and any other model's has every characteristic. */
export type ListedProfile = Partial<Profile>;

export const FACINGS = ["front", "side", "rear"] as const;
export type Facing = (typeof FACINGS)[number];

/** What a model can lose before it is gone: its Wounds, or a vehicle's Hull Points. */
export const hitPointsOf = ({ hp, w = 1 }: ListedProfile): number => hp ?? w;

/** Only a ranged weapon can have a Strength that is rolled, such as `D6+1`. */
export type Strength = `${string}D${string}` | number | "user" | `user+${number}` | `user-${number}` | `x${number}`;

export interface Weapon {
  name: string;
  s: Strength;
  /** Absent for AP-. */
  ap?: number;
  rules: string[];
}

export interface RangedWeapon extends Weapon {
  range: number;
  /** `Rapid Fire` (`Rapid Fire 3` for three guns in one), `Pistol`, `Salvo 2/4`, or `Assault`, `Heavy` or `Ordnance`, a space and an `Amount`. */
  type: string;
  /** It is another mode of the weapon listed before it, so only one of them fires. */
  mode?: true;
}

/** Identical models. Every field is the group's own in full: only the unit's `rules` add to it. */
export interface Group<Stats = ListedProfile> {
  name: string;
  count: number;
  profile: Stats;
  melee: Weapon[];
  ranged: RangedWeapon[];
  rules: string[];
  /** A name from `UNIT_TYPES`. */
  type: string;
  character: boolean;
  masteryLevel: number;
  /** Daemonic Rewards: those that it has by name, and a tier for each that it rolls. A group that rolls is one model. */
  rewards?: string[];
  /** Of a psyker: the powers that it knows in place of rolling, and a table for each roll. With neither, it rolls as usual. */
  powers?: string[];
  disciplines?: string[];
}

/** The battlefield roles of a Force Organisation Chart. */
export const SLOTS = [
  "HQ",
  "Troops",
  "Elites",
  "Fast Attack",
  "Heavy Support",
  "Dedicated Transport",
  "Lord of War",
] as const;
export type Slot = (typeof SLOTS)[number];

/** A resolved unit. It is also a valid inline unit of a scenario file, and resolves to itself. */
export interface Unit {
  name: string;
  /** The whole unit's cost, where it is known. */
  points?: number;
  /** A name from `FACTIONS`, for rules such as Preferred Enemy (Orks). */
  faction?: string;
  slot?: Slot;
  /** Of a transport: the models that it carries, and how many of them can fire from it. */
  capacity?: number;
  firePoints?: number;
  /** In casualty order. */
  models: Group[];
  /** Rules of every model, each spelled as `readRule` gives it. The rules that they bring are not listed. */
  rules: string[];
  /** Rules that the unit lacks although another rule or its type would bring them. */
  without?: string[];
  unmodelled: string[];
  /** What was assumed in making the unit; results list these. */
  notes?: string[];
  base: Base;
  frontage?: number;
  waiting?: boolean;
  /** The powers and artefacts in force on it. One with a `chance` holds only that often. */
  under?: { name: string; chance?: number }[];
  /** The player's choices, where they are not left to a policy. */
  jink?: boolean;
  swooping?: boolean;
}

/** A base's diameter. */
export type Base = `${number}mm`;

export const DEFAULT_BASE: Base = "25mm";

export function countModels(unit: Unit): number {
  return sumBy(unit.models, (group) => group.count);
}

export const isVehicle = ({ models }: Unit): boolean => models.some(({ profile }) => profile.hp !== undefined);

/** Each weapon as a list of its modes. */
export function withModes(ranged: readonly RangedWeapon[]): RangedWeapon[][] {
  const starts = ranged.flatMap(({ mode }, index) => (mode && index > 0 ? [] : [index]));
  return starts.map((start, index) => ranged.slice(start, starts[index + 1]));
}
