import * as z from "zod";
import { defaulted, optional, required } from "../../input/forms/fields.js";
import { list } from "../../input/forms/lists.js";
import { choice, inches, whole, yesOrNo } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { LONGEST_CHARGE } from "../../rules/charge.js";
import { LONGEST_GAME } from "../../rules/engagement/mission.js";
import { MISSIONS } from "../../rules/engagement/orders.js";
import { save } from "../../units/values.js";
import { withWarlord } from "../../units/warlord.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { covered } from "../shared/battle-fields.js";
import { checkOnTable, checkTable, position, TABLE_FIELDS } from "../table-fields.js";
import type { EngagementPlan } from "./arrange.js";
import { arrange } from "./arrange.js";
import { compileEngagement } from "./compile.js";
import { deploy } from "./deploy.js";
import { deployedUnit } from "./deployed-form.js";
import { STARTER } from "./starter.js";

const max = LIMITS.deployedPerSide;
const MOST_OBJECTIVES = 12;

const storm = choice([true, false, "defender", "both"], {
  attacker: true,
  yes: true,
  on: true,
  no: false,
  off: false,
  none: false,
});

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
      first: z.enum(["attacker", "defender", "roll"]),
      variableLength: z.boolean().optional(),
      mission: saved.text.optional(),
      objectives: z.array(saved.position).max(saved.MOST.items).optional(),
      ...saved.table,
    },
    events: ["attackerWins"],
    metrics: ["attackerModels", "defenderModels"],
  },
  fields: {
    trials: optional(
      whole(1, LIMITS.trials),
      "How many games to play. By default, fewer the more units and psykers there are.",
    ),
    attacker: required(list(deployedUnit, { min: 1, max }), "One side's units, or a whole roster."),
    defender: defaulted(list(deployedUnit, { max }), [], "The enemy's units, or a whole roster."),
    mission: optional(
      choice(MISSIONS, {
        objective: "objectives",
        crusade: "objectives",
        kills: "killPoints",
        "purge the alien": "killPoints",
      }),
      "objectives or killPoints. Without one, a side wins only by clearing the table.",
    ),
    objectives: optional(
      list(position, { min: 1, max: MOST_OBJECTIVES }),
      "Where the objectives are, each as [x, y]. By default there are five.",
    ),
    turns: optional(whole(1, LIMITS.turns), "The game's last turn: 5, or 6 in edition 3. In a mission it is rolled."),
    variableLength: optional(
      yesOrNo,
      "Whether the game goes on to turn 6 on a 3+, and to turn 7 on a 4+. In a mission it does, unless turns is given.",
    ),
    first: optional(
      choice(["attacker", "defender", "roll"], { random: "roll", "roll off": "roll" }),
      "Which side plays first in each turn: the attacker, or in a mission a roll.",
    ),
    rehearse: optional(
      yesOrNo,
      "Whether default orders are tried out in practice games first. They are, with no mission and at most 8 units.",
    ),
    challenges: defaulted(yesOrNo, true, "Whether characters fight challenges."),
    chargeWithin: defaulted(inches(0, LONGEST_CHARGE), 9, "The longest gap at which a unit declares a charge."),
    cover: optional(
      save,
      "The cover save of a unit in difficult terrain: 5+, or 4+ in the ruins of a table that is set for you.",
    ),
    covered,
    warpStorm: optional(
      storm,
      "Who rolls on the Warp Storm table: true for the attacker, defender, both or false. By default, each army of Daemons.",
    ),
    ...TABLE_FIELDS,
    terrain: optional(
      TABLE_FIELDS.terrain.form,
      "Impassable and difficult terrain. A table on which units are deployed for you has eight ruins.",
    ),
  },
  resolve(values, place, context) {
    const { mission, objectives = [], turns, variableLength } = values;
    checkTable(values, place);
    if (values.warpStorm && context.edition === 3)
      place.at("warpStorm").error("edition 3 has no Warp Storm table. Leave it out");
    if (objectives.length > 0 && mission !== "objectives")
      place.at("objectives").error("these count only with mission: objectives. Add that, or leave them out");
    for (const [index, objective] of objectives.entries())
      checkOnTable(objective, values.table, place.at("objectives", index));
    if (variableLength && turns !== undefined && turns !== LONGEST_GAME)
      place
        .at("turns")
        .error(`a game of variable length lasts up to ${LONGEST_GAME} turns. Leave out turns, or variableLength`);
    if (mission && values.defender?.length === 0)
      place.at("mission").error("a mission needs a defender. Add one, or leave it out");
    const sides = deploy(values, place, context);
    if (place.failed || !sides.attacker || !sides.defender) return {};
    const [attacker, defender] = [sides.attacker, sides.defender].map((units) =>
      mission ? withWarlord(units) : units,
    );
    return arrange({ ...values, attacker, defender } as EngagementPlan);
  },
});
