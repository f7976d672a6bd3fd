import { guidance, ICON_RANGE } from "../arrival/deep-strike.js";
import { HAIR } from "../arrival/formation.js";
import { within } from "../arrival/ground.js";
import type { ScatterDice } from "../arrival/scatter.js";
import { Daemon } from "../special/daemons.js";
import { expandRules, type RuleSet } from "../special/rule-set.js";
import { WarpBeacon } from "../special/warlord-traits.js";
import type { Army } from "./army.js";
import type { Point } from "./footprint.js";

/** How far an army's Icons, placed or carried, let a unit on bases of this radius scatter from an aim. */
export function iconsOf(army: Army, radius: number): (unit: RuleSet, aim: Point) => ScatterDice {
  const placed = army.ground.friends.map((friend) => ({
    rules: expandRules(friend.rules),
    zones: within(ICON_RANGE, [friend], radius),
  }));
  return (unit, { x, y }) => {
    const isGuided = ({ isActive, use, caster }: Army["guides"][number]): boolean =>
      isActive && caster.isAlive && caster.piece.footprint.gapFrom(x, y) - radius <= use.range + HAIR;
    if (unit.has(Daemon) && army.guides.some(isGuided)) return "none";
    const near = placed.filter(({ zones }) => zones.some((zone) => zone.covers(x, y))).map(({ rules }) => rules);
    for (const friend of army.inGame) {
      const { hasIcon, rules } = friend.unit.stats;
      // A unit that has just arrived has moved, and so was not on the table as the turn began.
      const isBeacon = rules.has(WarpBeacon) && friend.onTable && !friend.moved && unit.has(Daemon);
      if (isBeacon && friend.footprint.gapFrom(x, y) - radius <= ICON_RANGE + HAIR) return "none";
      // Policy: a unit's Icon is taken to be on its base nearest the aim.
      if (friend.onTable && hasIcon && friend.footprint.gapFrom(x, y) - radius <= ICON_RANGE + HAIR) near.push(rules);
    }
    return near.length === 0 ? "2D6" : guidance(unit, near);
  };
}
