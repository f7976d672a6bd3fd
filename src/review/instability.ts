import { EDITIONS, type EditionNumber } from "../rules/editions.js";
import type { Unit } from "../rules/unit.js";
import type { MeansOf } from "./means.js";

/** One Instability test at full strength. */
export interface InstabilityTest {
  /** The penalty to Leadership: the margin of defeat or, in edition 3, the odds of N to 1 against the unit. */
  lostBy: number;
  /** On average, Banishment included. */
  modelsLost: number;
  wipedOut: number;
}

const PENALTIES = { margin: [1, 2, 4, 6], outnumbering: [1, 2, 3, 4] };

export function instabilityOf(unit: Unit, edition: EditionNumber, meansOf: MeansOf): Promise<InstabilityTest[]> {
  const { moralePenalty } = EDITIONS[edition];
  const field = moralePenalty === "margin" ? "lostBy" : "outnumbered";
  return Promise.all(
    PENALTIES[moralePenalty].map(async (lostBy) => {
      const [modelsLost, wipedOut] = await meansOf({ kind: "instability", unit, [field]: lostBy }, [
        "modelsLost",
        "wipedOut",
      ]);
      return { lostBy, modelsLost, wipedOut };
    }),
  );
}
