import { countModels, type Unit } from "../rules/unit.js";
import type { Bench } from "./bench.js";

/** One Instability test at full strength. */
export interface InstabilityTest {
  lostBy: number;
  /** On average, Banishment included. */
  modelsLost: number;
  wipedOut: number;
}

const MARGINS = [1, 2, 4, 6];

export function instabilityOf(unit: Unit, bench: Bench): Promise<InstabilityTest[]> {
  return Promise.all(
    MARGINS.map(async (lostBy) => {
      const [left, wipedOut] = await bench({ kind: "instability", unit, lostBy }, ["models", "wipedOut"]);
      return { lostBy, modelsLost: countModels(unit) - left, wipedOut };
    }),
  );
}
