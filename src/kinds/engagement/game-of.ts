import { EDITIONS } from "../../rules/editions.js";
import { Game } from "../../rules/engagement/game.js";
import type { StormUnits } from "../../rules/engagement/unit-slots.js";
import { UnitSlots } from "../../rules/engagement/unit-slots.js";
import type { EngagementScenario } from "../scenario.js";
import { activateForce } from "../shared/outcomes.js";
import { stormUnitsOf } from "./storm-units.js";

/** A scenario's game, with room for all the units that it can make. */
export function gameOf(scenario: EngagementScenario): { game: Game; places: UnitSlots; storm: StormUnits | undefined } {
  const storm = scenario.warpStorm ? stormUnitsOf(scenario) : undefined;
  const places = new UnitSlots(EDITIONS[scenario.edition], scenario.readings, scenario, storm);
  if (!places.battle.edition.psychicPhase) activateForce(places.battle);
  const game = new Game(places, scenario);
  return { game, places, storm };
}
