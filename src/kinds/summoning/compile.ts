import { StatedChance } from "../../dice/chance.js";
import type { Dice } from "../../dice/dice.js";
import { isSummoned } from "../../rules/arrival/reserves.js";
import { canAssaultIn, lostIn, MARKER_RADIUS, markerSlots, summoningScatter } from "../../rules/arrival/summoning.js";
import { radiusOf } from "../../rules/table.js";
import { countModels } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { SummoningScenario } from "../scenario.js";
import { Arrival, turnHeading } from "../shared/arrival.js";
import { landingOf } from "../shared/landing.js";
import { summoningSmallPrint } from "./small-print.js";

const FATES = ["neverArrived", "intact", "losses", "destroyed"] as const;

export function compileSummoning(scenario: SummoningScenario): Compiled {
  const { unit, hostSurvival } = scenario;
  const models = countModels(unit);
  const slots = markerSlots(radiusOf(unit.base));
  const scatter = summoningScatter(scenario, models, radiusOf(unit.base))(scenario.host, scenario.toward);
  const arrival = new Arrival(scenario.turns, models);
  const fate = arrival.board.add(FATES.length - 1);
  const canAssault = arrival.board.add(1);
  const survival = new StatedChance(hostSurvival);
  const fateOf = (outcome: number): "intact" | "losses" | "destroyed" =>
    lostIn(outcome) === 0 ? "intact" : lostIn(outcome) < models ? "losses" : "destroyed";

  function playTurn(turn: number, dice: Dice): void {
    const survives = survival.happens(dice);
    if (hostSurvival < 1)
      dice.log?.say(1, survives ? "The host survives." : "The host is gone, so the pack never arrives.");
    if (!survives) arrival.end(0, 0);
    else if (isSummoned(turn, dice)) {
      const outcome = scatter.roll(dice);
      fate.value = FATES.indexOf(fateOf(outcome));
      canAssault.value = canAssaultIn(outcome) ? 1 : 0;
      arrival.end(turn, lostIn(outcome));
      dice.log?.say(
        1,
        `${counted(models - lostIn(outcome), "model")} placed, and ${lostIn(outcome)} lost for want of room.`,
      );
      dice.log?.add(canAssaultIn(outcome) ? " An enemy is in reach of an assault." : " No enemy is in reach.");
    }
  }

  return {
    program: arrival.program([fate, canAssault], playTurn),
    events: {
      ...arrival.byTurn("summonedByTurn"),
      neverArrived: is(fate, FATES.indexOf("neverArrived")),
      intact: is(fate, FATES.indexOf("intact")),
      destroyed: is(fate, FATES.indexOf("destroyed")),
      canAssault: happened(canAssault),
    },
    metrics: { modelsLost: { of: arrival.lost } },
    smallPrint: () => summoningSmallPrint(scenario, slots.length),
    details: () => ({
      landing: { ...landingOf(scatter, slots.slice(0, models), fateOf), markerRadius: MARKER_RADIUS },
    }),
    heading: turnHeading,
  };
}
