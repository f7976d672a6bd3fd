import { Cells } from "../../engine/cells.js";
import type { Step } from "../../engine/program.js";
import { type Charge, chanceOfCharging, chargeRoll, chargerOf, LONGEST_CHARGE } from "../../rules/charge.js";
import { EDITIONS } from "../../rules/editions.js";
import { BannerOfBlood } from "../../rules/special/banners.js";
import { modelsOf, together } from "../../rules/state/model.js";
import { type Compiled, happened } from "../compiled.js";
import type { ChargeScenario } from "../scenario.js";
import { chargeSmallPrint } from "./small-print.js";

export function compileCharge(scenario: ChargeScenario): Compiled {
  const { unit, distance, terrain } = scenario;
  const edition = EDITIONS[scenario.edition];
  const models = together(modelsOf(unit), modelsOf(unit));
  const charger = chargerOf(models, edition, true);
  const banner = models.some(({ rules }) => rules.has(BannerOfBlood));
  const charge: Charge = { distance, throughTerrain: terrain, banner };
  const roll = chargeRoll(charge, charger, edition);
  const board = new Cells();
  const charged = board.add(1);
  const step: Step = (dice) => {
    dice.log?.say(1, `${unit.name}, needing ${distance}":`);
    charged.value = dice.roll(roll);
  };
  const chanceAt = (inches: number, throughTerrain: boolean): number =>
    chanceOfCharging({ distance: inches, throughTerrain, banner }, charger, edition);

  return {
    program: {
      board,
      memory: board,
      steps: [step],
      rounds: { most: 1 },
      counters: [],
      measures: [charged],
      gauges: [],
    },
    events: { charged: happened(charged) },
    metrics: {},
    smallPrint: () => chargeSmallPrint(scenario, charger, chanceAt(distance, terrain)),
    details: () => ({
      byDistance: Array.from({ length: LONGEST_CHARGE + charger.bonus }, (_, index) => ({
        distance: index + 1,
        open: chanceAt(index + 1, false),
        terrain: chanceAt(index + 1, true),
      })),
    }),
    heading: () => "The charge",
  };
}
