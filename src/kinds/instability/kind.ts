import { defaulted, required } from "../../input/forms/fields.js";
import { whole } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { rulesOf } from "../../rules/special/rule-set.js";
import { hitPointsOf } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { loneUnit, resolveLoneUnit } from "../unit-fields.js";
import { compileInstability } from "./compile.js";
import { STARTER } from "./starter.js";

const wounds = whole(0, LIMITS.modelsPerUnit * LIMITS.wounds);

export const instability: Kind = defineKind({
  kind: "instability",
  about: "One Daemonic Instability test.",
  starter: STARTER,
  compile: compileInstability,
  goal: "modelsLost",
  saved: {
    scenario: {
      unit: saved.unit,
      lostBy: saved.count,
      outnumbered: saved.count.optional(),
      modifier: saved.amount,
      woundsThisPhase: saved.count,
    },
    events: ["passed", "failed", "wipedOut"],
    metrics: ["models"],
  },
  fields: {
    unit: required(loneUnit, "The unit that tests, as it was when the phase began."),
    lostBy: defaulted(wounds, 0, "The wounds by which it lost the combat. Edition 3 does not use it."),
    outnumbered: defaulted(whole(0, 100), 0, "Edition 3: N, if the winners outnumber it by N to 1 in wounds left."),
    modifier: defaulted(whole(-20, 20), 0, "Any other change to its Leadership."),
    woundsThisPhase: defaulted(wounds, 0, "The wounds that it has lost this phase. They must leave a model alive."),
  },
  resolve({ unit: typed, woundsThisPhase = 0 }, place, context) {
    const unit = resolveLoneUnit(typed, place, context);
    if (!unit) return {};
    if (!unit.models.some((group) => rulesOf(unit, group).has(DaemonicInstability))) {
      place
        .at("unit")
        .error(`${unit.name} does not have Daemonic Instability, so it never tests. Add it to its "rules"`);
    }
    const total = sumBy(unit.models, ({ count, profile }) => count * hitPointsOf(profile));
    if (woundsThisPhase >= total) {
      place
        .at("woundsThisPhase")
        .error(
          `woundsThisPhase wipes out ${unit.name}, which has ${counted(total, "wound")}, so there is no test. ` +
            `Make it at most ${total - 1}; "models" is the size when the phase began`,
        );
    }
    return { unit };
  },
});
