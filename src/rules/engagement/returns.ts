import type { Dice } from "../../dice/dice.js";
import { rollFor } from "../attack/die.js";
import { isBlowWith } from "../combat/after-blows.js";
import { SundererOfTime } from "../special/magic-weapons.js";
import { WarpTether } from "../special/rewards.js";
import type { StatesOfUnit } from "../state/survivors.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import type { Piece } from "./piece.js";

/** A model that has left the game, and may come back. */
interface Absent {
  piece: Piece;
  /** Its unit as it was listed and rolled. */
  states: StatesOfUnit;
  group: number;
  wounds: number;
}

/** Policy: a unit that comes back by Deep Strike is aimed this far behind where it fell. */
const BEHIND = 8;
const RETURN_ROLL = rollFor("roll to return", { needs: 4, reroll: "none" });

/** Models that Warp Tether or the Sunderer of Time brings back. */
export class Returns {
  private tethered: Absent[] = [];
  private sundered: Absent[] = [];

  constructor(private readonly field: Battlefield) {
    const { battle } = field;
    if (!battle.features(SundererOfTime)) return;
    battle.harmListeners.push((strike, target, before, after) => {
      if (!isBlowWith(strike, SundererOfTime) || before.stats.isVehicle) return;
      for (const [group, { hitPoints }] of before.states.models.entries()) {
        for (let model = before.counts[group]; model > after.counts[group]; model--) {
          // It comes back less the wound that removed it.
          const wounds = Math.min(hitPoints, before.left[group] - (model - 1) * hitPoints) - 1;
          if (wounds > 0) this.sundered.push({ piece: field.pieceOf(target), states: before.states, group, wounds });
        }
      }
    });
  }

  /** Once rewards have been rolled. */
  startGame(): void {
    const holders = this.field.inGame.filter(({ unit }) => unit.now.stats.has(WarpTether));
    this.sundered = [];
    this.tethered = holders.flatMap((piece) => {
      const { states } = piece.unit.now;
      return states.models.flatMap(({ rules }, group) =>
        rules.has(WarpTether) ? [{ piece, states, group, wounds: 1 }] : [],
      );
    });
  }

  /** A unit that is wholly gone goes into reserve at once, so that its side is not taken to have lost. */
  endTurn(dice: Dice): void {
    if (this.tethered.length === 0) return;
    this.tethered = this.tethered.filter((each) => each.piece.unit.now.wounds > 0 || !this.restore(each, dice));
  }

  startTurn({ side }: Army, dice: Dice): void {
    if (this.tethered.length + this.sundered.length === 0) return;
    const isDue = ({ piece: { unit }, group }: Absent): boolean => unit.side === side && unit.now.counts[group] === 0;
    this.tethered = this.tethered.filter((each) => !isDue(each) || !this.restore(each, dice));
    this.sundered = this.sundered.filter((each) => {
      if (each.piece.unit.side !== side) return true;
      dice.log?.say(1, `${each.piece.name}: lost in time,`);
      return dice.roll(RETURN_ROLL) === 0 || !this.restore(each, dice);
    });
  }

  /** Gives whether it could. It cannot rejoin a unit that has left the table. */
  private restore({ piece, states, group, wounds }: Absent, dice: Dice): boolean {
    const { unit, footprint } = piece;
    const isAlone = unit.now.wounds === 0;
    if (!isAlone && !piece.onTable) return false;
    dice.log?.say(1, `${states.models[group].group.name}: comes back, with ${counted(wounds, "wound")}.`);
    if (!isAlone) {
      unit.become(unit.now.withWounds(group, unit.now.left[group] + wounds));
      unit.beginPhase();
      piece.matchBasesToModels();
      return true;
    }
    const { homeward } = this.field.armyOf(piece);
    unit.start(
      states.survivors(
        states.full.left.map((_, each) => (each === group ? wounds : 0)),
        0,
      ),
    );
    footprint.place(footprint.x + homeward.x * BEHIND, footprint.y + homeward.y * BEHIND, 1);
    this.field.keepOnTable(footprint);
    Object.assign(piece.aim, { x: footprint.x, y: footprint.y });
    piece.leave();
    piece.aloft = piece.fallingBack = false;
    piece.reserve = "delayed";
    return true;
  }
}
