import { SummedRoll } from "../../dice/handful.js";
import { harmOf, UNSAVED } from "../attack/harm.js";
import { PLAIN_WOUND } from "../attack/profile.js";
import { MoveThroughCover } from "../special/movement.js";
import type { Model } from "../state/model.js";

/** One model's test for landing in difficult terrain: 1 if it loses a wound. */
export function dangerousTerrainTest({ group, defence, rules }: Model): SummedRoll {
  if (rules.has(MoveThroughCover)) return new SummedRoll(() => 0);
  const wound = harmOf(PLAIN_WOUND, false, defence);
  return new SummedRoll((dice) => {
    const face = dice.d6();
    dice.log?.say(2, `${group.name}: dangerous terrain roll ${face};`);
    const hurt = face === 1 && dice.roll(wound.roll) === UNSAVED;
    dice.log?.add(hurt ? ` ${group.profile.w > 1 ? "wounded" : "slain"}` : " unharmed");
    return hurt ? 1 : 0;
  });
}
