import type { Challenge } from "../rules/combat/challenge.js";
import type { EditionNumber } from "../rules/editions.js";
import type { EngagementOptions } from "../rules/engagement/orders.js";
import type { Readings } from "../rules/readings.js";
import type { Covered } from "../rules/shooting/covered.js";
import type { TargetPolicy } from "../rules/state/targets.js";
import type { PlacedModel, Position, TableFields } from "../rules/table.js";
import type { Facing, Save, Unit } from "../rules/unit.js";

export interface CommonFields {
  name?: string;
  description?: string;
  edition: EditionNumber;
  readings: Readings;
  trials: number;
  seed: string;
}

export interface InstabilityScenario extends CommonFields {
  kind: "instability";
  unit: Unit;
  lostBy: number;
  outnumbered: number;
  modifier: number;
  woundsThisPhase: number;
}

export interface CombatScenario extends CommonFields {
  kind: "combat";
  attacker: Unit[];
  defender: Unit[];
  rounds: number;
  charge: boolean;
  chargeThroughCover: boolean;
  spawned: "fight" | "stay-out";
  challenge: Challenge;
  facing: Facing;
  covered: Covered;
  target: TargetPolicy;
  /** Without it, Force is cast. */
  force?: boolean;
}

export interface ShootingScenario extends CommonFields {
  kind: "shooting";
  attacker: Unit[];
  defender: Unit[];
  range: number;
  cover?: Save;
  volleys: number;
  target: TargetPolicy;
  covered: Covered;
  facing: Facing;
  inTurn: boolean;
  removal: number;
  /** Without it, Force is cast. */
  force?: boolean;
}

export interface DeepStrikeScenario extends CommonFields, TableFields {
  kind: "deep-strike";
  unit: Unit;
  aim: Position;
  turns: number;
}

export interface SummoningScenario extends CommonFields, TableFields {
  kind: "summoning";
  unit: Unit;
  host: PlacedModel;
  toward: Position;
  hostSurvival: number;
  turns: number;
}

export interface EngagementScenario extends CommonFields, EngagementOptions {
  kind: "engagement";
}

export interface ChargeScenario extends CommonFields {
  kind: "charge";
  unit: Unit;
  distance: number;
  terrain: boolean;
}

export interface PsychicScenario extends CommonFields {
  kind: "psychic";
  cost: number;
  dice?: number;
  denyDice: number;
  denyOn?: number;
  target?: Unit;
  units?: Unit[];
}

export interface PregameScenario extends CommonFields {
  kind: "pregame";
  units: Unit[];
  want: string[];
}

/** A resolved scenario: plain data with every default filled in. As JSON it is a valid scenario file. */
export type Scenario =
  | InstabilityScenario
  | CombatScenario
  | ShootingScenario
  | DeepStrikeScenario
  | SummoningScenario
  | ChargeScenario
  | PsychicScenario
  | EngagementScenario
  | PregameScenario;

export type KindName = Scenario["kind"];
