import { condition } from "./conditions.js";
import { Jink } from "./defending.js";
import type { Has } from "./rule.js";
import { Flyer, Immobilised } from "./vehicles.js";

/** The conditions of units that fly or Jink. */

export const SWOOPING = condition("Swooping");
/** A Flyer without this is Zooming. */
export const HOVERING = condition("Hovering");

export const zoomsOrSwoops = (has: Has): boolean => has(SWOOPING.special) || (has(Flyer) && !has(HOVERING.special));

/** The cover save ends as the unit's next turn starts, and the Snap Shots as that turn ends. */
export const JINKING = condition("Jinking", {
  to: ({ has }) => has(Jink) && !has(Immobilised),
  until: "ownTurnStarts",
  defence(defence) {
    defence.jinks = true;
  },
});
export const JINKED = condition("Has Jinked", { to: ({ has }) => has(Jink), until: "ownTurnEnds" });
