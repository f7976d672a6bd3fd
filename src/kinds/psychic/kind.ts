import * as z from "zod";
import { defaulted, optional } from "../../input/forms/fields.js";
import { scalar, whole } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { resolveUnit } from "../../units/resolve.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { loneUnit, resolveSide, side, warnOfCombatFields } from "../unit-fields.js";
import { compilePsychic } from "./compile.js";
import { STARTER } from "./starter.js";

const need = scalar({
  expected: "a roll from 2+ to 6+",
  clean: z.int().min(2).max(6),
  respell: (text) => Number(text.replace(/ ?\+$/, "")),
  typed: () => z.string().regex(/^[2-6]\+$/),
});

export const psychic: Kind = defineKind({
  kind: "psychic",
  about: "One psychic test, with Deny the Witch and Perils of the Warp.",
  editions: [7],
  starter: STARTER,
  compile: compilePsychic,
  goal: "manifested",
  saved: {
    scenario: {
      cost: saved.count,
      dice: saved.count.optional(),
      denyDice: saved.count,
      units: saved.units.optional(),
      target: saved.unit.optional(),
    },
    events: ["manifested", "perils"],
    metrics: [],
  },
  fields: {
    cost: defaulted(whole(1, LIMITS.powerCost), 1, "The power's warp charge cost."),
    dice: optional(whole(1, LIMITS.psychicDice), "Dice spent on the test. With units and no dice, the best number."),
    denyDice: defaulted(whole(0, LIMITS.psychicDice), 0, "Dice that the opponent spends on Deny the Witch."),
    denyOn: optional(need, "What each of those dice needs: 6, or as the target decides."),
    target: optional(loneUnit, "The enemy unit that the power targets, whose rules help it to deny."),
    units: optional(side, "The units whose warp charge makes the pool."),
  },
  aliases: {
    deny: "denyDice",
    denyTheWitch: "denyDice",
    denyNeeds: "denyOn",
    denyRoll: "denyOn",
    warpCharge: "cost",
    unit: "units",
    casters: "units",
    psykers: "units",
  },
  resolve({ dice, denyOn, target, units }, place, context) {
    if (dice === undefined && !units && !place.failed) {
      place.error(
        'a psychic scenario needs "dice", the dice spent on the test, or "units" to work out the best number',
      );
    }
    if (denyOn && target) place.at("denyOn").error("the target decides what Deny the Witch needs. Keep one", true);
    units?.forEach((unit, index) => {
      warnOfCombatFields(unit, place.at("units", index));
    });
    return {
      target: target && resolveUnit(target, place.at("target"), context, "Target"),
      units: resolveSide(units, place.at("units"), context),
    };
  },
});
