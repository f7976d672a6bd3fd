import type { ChargeReroll, Charger } from "../../rules/charge.js";
import { EDITIONS, type Edition } from "../../rules/editions.js";
import { BannerOfBlood } from "../../rules/special/banners.js";
import { Acrobatic, EreWeGo, Fleet } from "../../rules/special/movement.js";
import { isOfType } from "../../rules/special/unit-types.js";
import { unitRulesOf } from "../../rules/state/model.js";
import { listed } from "../../rules/words.js";
import type { SmallPrint } from "../compiled.js";
import type { ChargeScenario } from "../scenario.js";
import { smallPrintOf } from "../small-print.js";

const RANGES: Record<Edition["charge"], string> = {
  "2D6, less 2": 'A charge goes 2D6", or 2" less through difficult terrain.',
  "2D6, lowest of three":
    'A charge goes 2D6", or the lowest two of 3D6 through difficult terrain, even with Move Through Cover.',
  "6, or highest of two":
    'A charge goes 6" for every unit type, or the higher of two D6 through difficult terrain, even with Move Through Cover.',
};

const REROLLS: Record<ChargeReroll, string> = {
  any: "Fleet re-rolls whichever dice give the best chance of arriving.",
  one: "'Ere We Go! re-rolls whichever one die gives the best chance of arriving.",
  all: 'The unit uses its jump packs or wings to charge, and so re-rolls a charge that falls short. It can have moved only 6" this turn.',
};

export function chargeSmallPrint(
  scenario: ChargeScenario,
  { rerolls, slowed, bonus }: Charger,
  chance: number,
): SmallPrint {
  const { unit, terrain, distance } = scenario;
  const { charge, modernActions } = EDITIONS[scenario.edition];
  const { has } = unitRulesOf(unit);
  const [airborne, mounted] = (["airborne", "mounted"] as const).map((trait) =>
    unit.models.some((group) => isOfType(trait, group)),
  );
  const rerollers = [Fleet, EreWeGo].filter(has).map(({ name }) => name);
  const modern = [Fleet, EreWeGo, Acrobatic, BannerOfBlood].filter(has).map(({ name }) => name);
  return smallPrintOf(scenario, {
    roles: [{ units: [unit], situations: ["charging"] }],
    policies: [
      RANGES[charge],
      !slowed && "Difficult terrain does not slow this unit.",
      ...rerolls.map((reroll) => REROLLS[reroll]),
      bonus > 0 && `Acrobatic adds ${bonus}".`,
      terrain &&
        slowed &&
        rerolls.includes("all") &&
        "The charge starts or ends in the terrain, so flying does not avoid it.",
      modernActions &&
        rerolls.every((reroll) => reroll === "all") &&
        rerollers.length > 0 &&
        `${listed(rerollers)} has no effect, since not every model has it.`,
      modernActions &&
        has(BannerOfBlood) &&
        `The Banner of Blood makes it 6 + D6"${charge === "2D6, lowest of three" ? ", which terrain is taken not to shorten" : ""}.`,
      !modernActions && modern.length > 0 && `No effect on a 3rd-edition charge: ${listed(modern)}.`,
      modernActions && "Overwatch is left out. Its casualties come from the front, and so can lengthen the charge.",
    ],
    leftOut: [modernActions && "Overwatch", terrain && (mounted || airborne) && "Dangerous terrain tests"],
    warnings: [chance === 0 && `No roll can carry this unit ${distance}", so the charge always fails.`],
    reads: [],
  });
}
