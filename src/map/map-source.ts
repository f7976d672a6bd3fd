import type { Dice } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import type { SmallPrint } from "../kinds/compiled.js";
import { FIRST_ARRIVAL_TURN } from "../rules/arrival/reserves.js";
import type { Position } from "../rules/table.js";
import type { LayerHeading } from "./table-map.js";

/** What a map needs of one kind of arrival. */
export interface MapSource {
  reach: LayerHeading;
  risk: LayerHeading;
  /** The scenario's own point. */
  given: Position | undefined;
  /** Nothing, where the point cannot be chosen. */
  valuesAt(point: Position): [reach: number, risk: number] | undefined;
  smallPrint(): SmallPrint;
}

/** The chance that a unit has come by the end of a turn. Each turn it comes, waits, or is lost for good. */
export function chanceOfComing(last: number, play: (turn: number, dice: Dice) => "comes" | "waits" | "lost"): number {
  const roll = new DerivedRoll((dice) => {
    for (let turn = FIRST_ARRIVAL_TURN; turn <= last; turn++) {
      const outcome = play(turn, dice);
      if (outcome !== "waits") return Number(outcome === "comes");
    }
    return 0;
  });
  return roll.odds().chances[1] ?? 0;
}
