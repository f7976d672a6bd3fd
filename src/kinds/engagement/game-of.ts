import { EDITIONS } from "../../rules/editions.js";
import { Game } from "../../rules/engagement/game.js";
import { UnitSlots } from "../../rules/engagement/unit-slots.js";
import type { EngagementScenario } from "../scenario.js";
import { activateForce } from "../shared/outcomes.js";
import { libraryOf } from "./made-units.js";

/** A scenario's game, with room for all the units that it can make. */
export function gameOf(scenario: EngagementScenario): Game {
  const slots = new UnitSlots(EDITIONS[scenario.edition], scenario.readings, scenario, libraryOf(scenario.edition));
  if (!slots.battle.edition.psychicPhase) activateForce(slots.battle);
  return new Game(slots, scenario);
}
