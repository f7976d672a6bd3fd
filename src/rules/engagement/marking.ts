import type { Dice } from "../../dice/dice.js";
import { givesUpGuns, type Markerlights, usesCounters } from "../shooting/markerlights.js";
import { condition } from "../special/conditions.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { shotAt } from "./firing.js";
import type { Piece } from "./piece.js";

const HAS_MARKED = condition("Has fired markerlights", { forbids: ["shooting", "Running"], until: "turnEnds" });

const isFree = ({ onTable, melee }: Piece): boolean => onTable && melee === 0;

/** As a Shooting phase starts, markerlights light up the target of the best-armed friend that could use them. */
export function markTargets(army: Army, markers: readonly Markerlights[], field: Battlefield, dice: Dice): void {
  for (const lights of markers) {
    const piece = field.pieceOf(lights.unit);
    if (lights.unit.side !== army.side || !isFree(piece)) continue;
    const takers = army.inGame.filter(
      (other) => isFree(other) && usesCounters(other.unit) && !givesUpGuns(other.unit, markers),
    );
    for (const taker of takers.sort((a, b) => b.firepower - a.firepower)) {
      const { gunnery } = taker;
      const target = army.enemy.targetOf(
        taker,
        (enemy) => enemy.melee === 0 && gunnery.canFire(shotAt(enemy, taker, field), enemy.unit.stats),
        "fire",
        gunnery.longestRange,
      );
      const shot = target && shotAt(target, piece, field);
      if (!shot || !lights.canMark(target.unit.stats, shot)) continue;
      lights.mark(target.unit, shot, dice);
      if (!lights.networked) lights.unit.gain(HAS_MARKED);
      break;
    }
  }
}
