import { defaulted, optional, required } from "../../input/forms/fields.js";
import { list } from "../../input/forms/lists.js";
import { choice, inches, whole, yesOrNo } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { LONGEST_CHARGE } from "../../rules/charge.js";
import { save } from "../../units/values.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { covered } from "../shared/battle-fields.js";
import { checkTable, TABLE_FIELDS } from "../table-fields.js";
import { compileEngagement } from "./compile.js";
import { deploy } from "./deploy.js";
import { deployedUnit } from "./deployed-form.js";
import { STARTER } from "./starter.js";
import { DEFAULT_COVER } from "./warnings.js";

const max = LIMITS.deployedPerSide;

export const engagement: Kind = defineKind({
  kind: "engagement",
  about: "Several units against several on a table, turn by turn: arriving, shooting, charging and fighting.",
  starter: STARTER,
  compile: compileEngagement,
  goal: "pointsTraded",
  saved: {
    scenario: {
      attacker: saved.deployedUnits.min(1),
      defender: saved.deployedUnits,
      turns: saved.rounds,
      first: saved.side,
      ...saved.table,
    },
    events: ["attackerWins"],
    metrics: ["attackerModels", "defenderModels"],
  },
  fields: {
    attacker: required(list(deployedUnit, { min: 1, max }), "The Daemon units, each with at or arrive."),
    defender: defaulted(list(deployedUnit, { max }), [], "The enemy units, each with at or arrive."),
    turns: optional(whole(1, LIMITS.turns), "The game's last turn: 5, or 6 in edition 3."),
    first: defaulted(choice(["attacker", "defender"]), "attacker", "Which side plays first in each turn."),
    chargeWithin: defaulted(inches(0, LONGEST_CHARGE), 9, "The longest gap at which a unit declares a charge."),
    cover: defaulted(save, DEFAULT_COVER, "The cover save of a unit in difficult terrain."),
    covered,
    warpStorm: defaulted(yesOrNo, false, "Whether the attacker rolls on the Warp Storm table."),
    ...TABLE_FIELDS,
  },
  resolve(values, place, context) {
    checkTable(values, place);
    if (values.warpStorm && context.edition === 3)
      place.at("warpStorm").error("edition 3 has no Warp Storm table. Leave it out");
    return { turns: values.turns ?? (context.edition === 3 ? 6 : 5), ...deploy(values, place, context) };
  },
});
