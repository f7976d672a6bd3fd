import { defaulted, required } from "../../input/forms/fields.js";
import { whole } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { DropPodAssault } from "../../rules/special/deployment.js";
import { SubterraneanAssault } from "../../rules/special/other-troops.js";
import { unitRulesOf } from "../../rules/state/model.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { checkOnTable, checkTable, position, TABLE_FIELDS } from "../table-fields.js";
import { loneUnit, resolveLoneUnit } from "../unit-fields.js";
import { compileDeepStrike } from "./compile.js";
import { STARTER } from "./starter.js";

export const deepStrike: Kind = defineKind({
  kind: "deep-strike",
  about: "A unit's arrival by Deep Strike.",
  starter: STARTER,
  compile: compileDeepStrike,
  goal: "mishap",
  saved: {
    scenario: { unit: saved.unit, aim: saved.position, turns: saved.rounds, ...saved.table },
    events: ["landed", "mishap", "destroyed"],
    metrics: [],
  },
  fields: {
    unit: required(loneUnit, "The unit that arrives."),
    aim: required(position, "Where its first model is placed, as [x, y] in inches from a corner."),
    turns: defaulted(whole(1, LIMITS.turns), 5, "The game's last turn."),
    ...TABLE_FIELDS,
  },
  resolve(values, place, context) {
    checkTable(values, place);
    checkOnTable(values.aim, values.table, place.at("aim"));
    const unit = resolveLoneUnit(values.unit, place, context);
    const guided = unit && [DropPodAssault, SubterraneanAssault].find(unitRulesOf(unit).has);
    if (guided) {
      place
        .at("unit")
        .error(
          `${guided.name} stops the scatter short of obstacles, which only an engagement plays. Use "kind: engagement"`,
        );
    }
    return { unit };
  },
});
