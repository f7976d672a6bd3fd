import type { Dice } from "../../../dice/dice.js";
import { rollFor } from "../../attack/die.js";
import { warding } from "../../psychic/power.js";
import { condition } from "../../special/conditions.js";
import { Daemon } from "../../special/daemons.js";
import { Grimoire } from "../../special/powers.js";
import { isWithin, reaches } from "../auras.js";
import type { Battlefield } from "../battlefield.js";
import type { Piece } from "../piece.js";
import type { Outlook } from "./outlook.js";

const RANGE = 24;
const [FAVOUR, SPITE] = Grimoire.outcomes;
const CURSE = condition("the Grimoire's curse", {
  bonus: { inv: -1 },
  to: ({ has }) => has(Daemon),
  until: "enemyTurnStarts",
});
const OBEYS = rollFor("roll", { needs: Grimoire.needs as number, reroll: "none" });
const favoured = warding((needs) => needs - 2);

/**
 * In its bearer's Movement phase. Policy: it goes on the friend that gains most on average, or on an enemy that loses more.
 * `rerolls` is asked when the roll fails.
 */
export function useGrimoire(
  bearer: Piece,
  field: Battlefield,
  outlook: Outlook,
  rerolls: () => boolean,
  dice: Dice,
): void {
  let target: Piece | undefined;
  let best = 0;
  for (const piece of field.inGame) {
    if (!piece.onTable || !reaches(FAVOUR, piece.unit) || !isWithin(RANGE, bearer, piece)) continue;
    const { stats } = piece.unit;
    const worse = 1 / (stats.models[stats.living[0]].defence.invulnerable - 1);
    const isFriend = piece.unit.side === bearer.unit.side;
    const worth = outlook.valueOf(
      { defence: isFriend ? (2 * (favoured(stats).defence ?? 0) - worse) / 3 : worse },
      piece,
    );
    if (worth <= best) continue;
    best = worth;
    target = piece;
  }
  if (!target) return;
  dice.log?.say(1, `${bearer.name}: the ${Grimoire.name}, on ${target.name},`);
  const isFriend = target.unit.side === bearer.unit.side;
  const outcome = !isFriend ? CURSE : dice.roll(OBEYS) || (rerolls() && dice.roll(OBEYS)) ? FAVOUR : SPITE;
  dice.log?.add(` ${outcome.text}.`);
  target.unit.gain(outcome);
}
