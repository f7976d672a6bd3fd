import { defaulted, optional, required } from "../../input/forms/fields.js";
import { chance, inches, whole, yesOrNo } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { NONE, save } from "../../units/values.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { covered, facing, force, target } from "../shared/battle-fields.js";
import { resolveSide, side, warnOfCombatFields } from "../unit-fields.js";
import { compileShooting } from "./compile.js";
import { STARTER } from "./starter.js";

export const shooting: Kind = defineKind({
  kind: "shooting",
  about: "Volleys of shooting at a unit that does not answer.",
  starter: STARTER,
  compile: compileShooting,
  goal: "wounds",
  saved: {
    scenario: {
      attacker: saved.units,
      defender: saved.units,
      range: saved.count,
      volleys: saved.rounds,
      cover: saved.text.optional(),
    },
    events: ["wipedOut"],
    metrics: ["wounds"],
  },
  fields: {
    attacker: required(side, "The unit or units that fire."),
    defender: required(side, "The unit or units under fire."),
    range: required(inches(0, LIMITS.tableInches), "The distance to the target in inches."),
    cover: optional(save, "The target's cover save, such as 5+."),
    volleys: defaulted(whole(1, LIMITS.rounds), 1, "How many Shooting phases to play."),
    target,
    inTurn: defaulted(
      yesOrNo,
      false,
      "Whether each unit fires in turn, so that a wiped-out unit splits before the next fires.",
    ),
    removal: defaulted(chance, 0, "The chance that each volley begins with its target removed outright."),
    covered,
    facing,
    force,
  },
  aliases: { distance: "range" },
  resolve(values, place, context) {
    const [attacker, defender] = (["attacker", "defender"] as const).map((key) => {
      for (const [index, unit] of (values[key] ?? []).entries()) warnOfCombatFields(unit, place.at(key, index));
      return resolveSide(values[key], place.at(key), context);
    });
    const { cover } = values;
    return { attacker, defender, cover: cover === NONE ? undefined : cover };
  },
});
