import type { EditionNumber } from "../rules/editions.js";
import type { Slot, Unit } from "../rules/unit.js";
import type { Effects } from "./effects.js";
import type { Draft } from "./groups.js";
import type { Report, UnitRequest } from "./library/request.js";

/** A unit whose stat lines may lack what its file does not give. */
export type DraftUnit = Omit<Unit, "models"> & { models: Draft[] };

export interface SourceRequest extends UnitRequest {
  effects?: Effects;
}

/** BattleScribe catalogues, with their game system. */
export interface Catalogues {
  /** The name of every unit, each as `build` takes it. */
  names(): string[];
  /** The buildings and formations that `names` leaves out. */
  skipped(): { name: string; why: string }[];
  /** Whether a unit has this name, and not only some of its words. */
  has(name: string): boolean;
  upgradeNames(name: string): string[];
  /** What a unit can take, each with what it adds to the cost at this size and beside these upgrades. */
  upgrades(
    name: string,
    chosen?: Pick<Partial<UnitRequest>, "models" | "upgrades">,
  ): { name: string; points: number }[];
  /** The unit, or undefined once an error is reported. */
  build(request: SourceRequest, report: Report): DraftUnit | undefined;
}

/** A selection of a roster that is not a unit here. */
export interface Skipped {
  name: string;
  points: number;
  why: string;
  /** It would be a unit, if an effect supplied what its stat line lacks. */
  incomplete?: true;
}

/** A unit of an army list: what a scenario's `unit:` asks for, and its place in the army. */
export interface ListUnit {
  unit: string;
  library?: boolean;
  models?: number;
  upgrades?: UnitRequest["upgrades"];
  /** A Combined Arms Detachment, unless the unit has a formation. A second of one kind has " 2" after its name. */
  detachment?: string;
  formation?: string;
  /** Its battlefield role, where its source gives none. */
  slot?: Slot;
  warlord?: boolean;
}

export interface ArmyList {
  name?: string;
  units: ListUnit[];
}

/** A line of a typed list, and what was understood of it. */
export interface ListLine {
  /** Counted from 1. */
  line: number;
  text: string;
  meaning: string;
  /** The indices of the units that start on it. */
  units: number[];
  /** Differences in points, and whatever was assumed. */
  notes: string[];
  /** Why it cannot be read. Each fix is a name, with the whole line as it would then be. */
  doubts: { message: string; fixes: { name: string; text: string }[] }[];
}

/** A roster's selections. The points of `units` and `skipped` add up to `points`. */
export interface Army {
  name: string;
  points: number;
  units: Unit[];
  skipped: Skipped[];
  /** Of a typed list: the requests that made `units`, in their order, and why the army is not legal, if it is not. */
  list?: ArmyList;
  faults?: string[];
  lines?: ListLine[];
}

/** A BattleScribe roster. */
export interface Roster {
  /** Every unit. An effect that names nothing in the roster is reported. */
  army(options?: { edition?: EditionNumber; effects?: Effects }, report?: Report): Army;
  /** One unit, or undefined once an error is reported. */
  build(request: SourceRequest, report: Report): DraftUnit | undefined;
}

/** The files that a scenario names, already read. */
export interface Sources {
  catalogues?: Catalogues;
  /** By path, as the scenario writes it. */
  rosters?: ReadonlyMap<string, Roster>;
}
