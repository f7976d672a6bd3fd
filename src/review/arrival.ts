import type { Unit } from "../rules/unit.js";
import type { MeansOf } from "./means.js";

/** A Deep Strike aimed in front of a line of enemies. */
export interface Drop {
  /** From the aim to the enemies' centres, in inches. */
  distance: number;
  mishap: number;
  destroyed: number;
  onTableByTurn2: number;
  onTableByTurn3: number;
  onTableByTurn4: number;
}

const DISTANCES = [6, 9, 12];

/** Far enough from every table edge that only the enemies can cause a mishap. */
const LINE = { at: [27, 36], to: [45, 36], models: 10 };

export const DROP_NOTE = `A Deep Strike is aimed in front of the middle of a line of ${LINE.models} enemies ${LINE.to[0] - LINE.at[0]}" long, on an open table, with no Icon or Instrument to help.`;

const EVENTS = ["mishap", "destroyed", "onTableByTurn2", "onTableByTurn3", "onTableByTurn4"] as const;

export function dropsOf(unit: Unit, meansOf: MeansOf): Promise<Drop[]> {
  return Promise.all(
    DISTANCES.map(async (distance) => {
      const aim = [(LINE.at[0] + LINE.to[0]) / 2, LINE.at[1] - distance];
      const chances = await meansOf({ kind: "deep-strike", unit, aim, enemies: [LINE] }, [...EVENTS]);
      return { distance, ...Object.fromEntries(EVENTS.map((name, index) => [name, chances[index]])) } as Drop;
    }),
  );
}
