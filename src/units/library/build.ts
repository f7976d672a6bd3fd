import type { Path } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Unit } from "../../rules/unit.js";

export interface UnitRequest {
  name: string;
  models?: number;
  upgrades: { name: string; count?: number; on?: string }[];
  edition: EditionNumber;
}

/** Paths are relative to the unit: `["unit"]`, `["models"]`, `["upgrades", 1]`. */
export interface Report {
  error(path: Path, message: string): void;
  warning(path: Path, message: string): void;
}

/** A unit from the built-in library, or undefined once an error is reported. */
export function buildLibraryUnit(request: UnitRequest, report: Report): Unit | undefined {
  report.error(["unit"], `unknown unit "${request.name}": the library is empty`);
  return undefined;
}
