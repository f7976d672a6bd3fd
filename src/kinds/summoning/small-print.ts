import { overlapping } from "../../rules/arrival/ground.js";
import { radiusOf } from "../../rules/table.js";
import { countModels } from "../../rules/unit.js";
import type { SmallPrint } from "../compiled.js";
import type { SummoningScenario } from "../scenario.js";
import { FORMATION_POLICY, idlePlacedRules } from "../shared/policies.js";
import { smallPrintOf } from "../small-print.js";

export function summoningSmallPrint(scenario: SummoningScenario, slots: number): SmallPrint {
  const { unit, host, friends, enemies, terrain } = scenario;
  const beyond = countModels(unit) - slots;
  return smallPrintOf(scenario, {
    roles: [{ units: [unit], situations: ["summoning"] }],
    policies: [
      "One placed model stands for the host unit or Greater Daemon, and nothing on the table moves.",
      FORMATION_POLICY,
      "A model needs its centre on the 5\" marker. Those beyond the marker's slots are destroyed.",
      'The pack can assault if it has a free slot within 12" of an enemy: a 6" move and a 6" charge.',
      terrain.some(({ type }) => type === "difficult") && "Difficult terrain has no effect on Summoning.",
      idlePlacedRules("placed models", [host, ...friends, ...enemies]),
    ],
    warnings: [
      overlapping(terrain, "impassable", radiusOf(host.base)).some((zone) => zone.covers(...host.at)) &&
        "The host stands in impassable terrain, where no model can. Move it clear.",
      beyond > 0 &&
        `The marker holds ${slots} bases of ${unit.base}, so at least ${beyond} of the pack are always destroyed. ` +
          "Use a smaller pack or smaller bases.",
    ],
    reads: ["base sizes"],
  });
}
