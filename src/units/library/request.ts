import type { Path } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";

export interface UnitRequest {
  name: string;
  /** Every model, leaders included. The smallest legal size if absent. */
  models?: number;
  upgrades: { name: string; count?: number; on?: string }[];
  edition: EditionNumber;
}

/** Paths are relative to the unit: `["unit"]`, `["models"]`, `["upgrades", 1]`. */
export interface Report {
  error(path: Path, message: string): void;
  warning(path: Path, message: string): void;
}
