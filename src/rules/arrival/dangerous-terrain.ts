import { SummedRoll } from "../../dice/handful.js";
import { attackOn, NO_COVER, UNSAVED } from "../attack/attack.js";
import { AUTOMATIC } from "../attack/die.js";
import { plainWound } from "../attack/profile.js";
import type { Model } from "../battle/model.js";
import { MoveThroughCover } from "../special/movement.js";

/** One model's test for landing in difficult terrain: 1 if it loses a wound. */
export function dangerousTerrainTest({ group, defence, rules }: Model): SummedRoll {
  if (rules.has(MoveThroughCover)) return new SummedRoll(() => 0);
  const wound = attackOn(plainWound({ needs: AUTOMATIC, reroll: "none", why: [] }), defence, NO_COVER);
  return new SummedRoll((dice) => {
    const face = dice.d6();
    dice.log?.say(2, `${group.name}: dangerous terrain roll ${face};`);
    const hurt = face === 1 && dice.roll(wound.roll) === UNSAVED;
    dice.log?.add(hurt ? ` ${group.profile.w > 1 ? "wounded" : "slain"}` : " unharmed");
    return hurt ? 1 : 0;
  });
}
