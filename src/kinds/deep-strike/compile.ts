import type { Dice } from "../../dice/dice.js";
import { dangerousTerrainTest } from "../../rules/arrival/dangerous-terrain.js";
import { DELAYED, DeepStrikeDrop, LANDED, MISHAP, MISHAP_TABLE, MISPLACED } from "../../rules/arrival/deep-strike.js";
import { leavesReserve } from "../../rules/arrival/reserves.js";
import { modelsOf, together, unitRulesOf } from "../../rules/state/model.js";
import { radiusOf } from "../../rules/table.js";
import { countModels, hitPointsOf } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { DeepStrikeScenario } from "../scenario.js";
import { Arrival, turnHeading } from "../shared/arrival.js";
import { landingOf } from "../shared/landing.js";
import { deepStrikeSmallPrint } from "./small-print.js";

const FATES = { neverArrived: 0, landed: 1, misplaced: 2, destroyed: 3 };

export function compileDeepStrike(scenario: DeepStrikeScenario): Compiled {
  const { unit, terrain } = scenario;
  const models = countModels(unit);
  const rules = unitRulesOf(unit);
  const drop = new DeepStrikeDrop(scenario, rules, models, radiusOf(unit.base));
  const scatter = drop.aimedAt(scenario.aim);
  const tests = together(modelsOf(unit), modelsOf(unit)).map(dangerousTerrainTest);
  const misplacedInTerrain = terrain.some(({ type }) => type === "difficult") ? models : 0;
  const arrival = new Arrival(scenario.turns, models);
  const ending = arrival.board.add(FATES.destroyed);
  const hadMishap = arrival.board.add(1);

  /** Policy: the groups listed first are the ones in the terrain. Each model takes one wound at most. */
  function settle(fate: number, inTerrain: number, turn: number, dice: Dice): void {
    dice.log?.say(1, `On the table, with ${counted(inTerrain, "model")} in difficult terrain.`);
    let lost = 0;
    for (let group = 0, left = inTerrain; left > 0; left -= unit.models[group++].count) {
      const { count, profile } = unit.models[group];
      const hurt = tests[group].total(Math.min(left, count), dice);
      if (hitPointsOf(profile) === 1) lost += hurt;
    }
    ending.value = fate;
    arrival.end(turn, lost);
  }

  function playTurn(turn: number, dice: Dice): void {
    // A delayed unit tries again with no reserve roll.
    if (hadMishap.value === 0 && !leavesReserve(turn, rules.has, dice)) return;
    const landing = scatter.roll(dice);
    if (landing !== MISHAP) {
      settle(FATES.landed, landing - LANDED, turn, dice);
      return;
    }
    hadMishap.value = 1;
    const mishap = dice.roll(MISHAP_TABLE);
    if (mishap === MISPLACED) settle(FATES.misplaced, misplacedInTerrain, turn, dice);
    else if (mishap !== DELAYED) {
      ending.value = FATES.destroyed;
      arrival.end(0, models);
    }
  }

  return {
    program: arrival.program([ending, hadMishap], playTurn),
    events: {
      landed: is(ending, FATES.landed),
      misplaced: is(ending, FATES.misplaced),
      destroyed: is(ending, FATES.destroyed),
      neverArrived: is(ending, FATES.neverArrived),
      mishap: happened(hadMishap),
      ...arrival.byTurn("onTableByTurn"),
    },
    metrics: { modelsLost: { of: arrival.lost } },
    smallPrint: () => deepStrikeSmallPrint(scenario, scatter),
    details: () => ({
      landing: landingOf(scatter, drop.slots.slice(0, models), (outcome) =>
        outcome === MISHAP ? "mishap" : outcome === LANDED ? "clear" : "terrain",
      ),
    }),
    heading: turnHeading,
  };
}
