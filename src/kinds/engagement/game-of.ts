import { EDITIONS } from "../../rules/editions.js";
import { Game } from "../../rules/engagement/game.js";
import { UnitSlots } from "../../rules/engagement/unit-slots.js";
import { FORCE_ACTIVE } from "../../rules/special/conditions.js";
import { Force } from "../../rules/special/weapons.js";
import type { EngagementScenario } from "../scenario.js";
import { libraryOf } from "./made-units.js";

/** A scenario's game, with room for all the units that it can make. */
export function gameOf(scenario: EngagementScenario): Game {
  const slots = new UnitSlots(EDITIONS[scenario.edition], scenario.readings, scenario, libraryOf(scenario.edition));
  // With no Psychic phase, Force weapons are always active.
  for (const unit of slots.battle.edition.psychicPhase ? [] : slots.battle.units)
    if (unit.states.everyRule.has(Force)) unit.initial = unit.initial.with(FORCE_ACTIVE);
  return new Game(slots, scenario);
}
