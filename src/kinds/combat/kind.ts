import { defaulted, required } from "../../input/forms/fields.js";
import { choice, whole, yesOrNo } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { CHALLENGES } from "../../rules/combat/challenge.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { covered, facing, force, target } from "../shared/battle-fields.js";
import { resolveSide, side } from "../unit-fields.js";
import { compileCombat } from "./compile.js";
import { STARTER } from "./starter.js";

export const combat: Kind = defineKind({
  kind: "combat",
  about: "A close combat, fought to its end.",
  starter: STARTER,
  compile: compileCombat,
  goal: "attackerWins",
  saved: {
    scenario: { attacker: saved.units, defender: saved.units, rounds: saved.rounds },
    events: ["attackerWins", "defenderWins", "bothDestroyed", "undecided"],
    metrics: [],
  },
  fields: {
    attacker: required(side, "The unit or units whose turn comes first."),
    defender: required(side, "The unit or units that they fight."),
    rounds: defaulted(whole(1, LIMITS.rounds), 12, "The most Fight sub-phases to play."),
    charge: defaulted(yesOrNo, true, "Whether the attacker charges in round 1."),
    chargeThroughCover: defaulted(yesOrNo, false, "Whether that charge goes through difficult terrain."),
    spawned: defaulted(
      choice(["fight", "stay-out"]),
      "fight",
      "Whether waiting and newly created units join the fight.",
    ),
    target,
    challenge: defaulted(
      choice(CHALLENGES, { accept: "accepted", yes: "accepted", true: "accepted", no: "none", false: "none" }),
      "none",
      "Whether the two sides' champions fight a challenge, or which side refuses one.",
    ),
    facing,
    covered,
    force,
  },
  resolve(values, place, context) {
    const [attacker, defender] = (["attacker", "defender"] as const).map((key) => {
      if (values[key]?.every(({ waiting }) => waiting)) {
        place
          .at(key, 0, "waiting")
          .error(`every unit of the ${key} is waiting, so there is no fight. Let one start in it`);
      }
      return resolveSide(values[key], place.at(key), context);
    });
    if (values.chargeThroughCover && values.charge === false) {
      place.at("chargeThroughCover").warning("chargeThroughCover does nothing, because charge is false");
    }
    return { attacker, defender };
  },
});
