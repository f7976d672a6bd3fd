import { defaulted, required } from "../../input/forms/fields.js";
import { chance, whole } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { checkOnTable, checkTable, placedModel, position, TABLE_FIELDS } from "../table-fields.js";
import { loneUnit, resolveLoneUnit } from "../unit-fields.js";
import { compileSummoning } from "./compile.js";
import { STARTER } from "./starter.js";

export const summoning: Kind = defineKind({
  kind: "summoning",
  about: "A Daemon pack's arrival by 3rd-edition Summoning.",
  editions: [3],
  starter: STARTER,
  compile: compileSummoning,
  goal: "intact",
  saved: {
    scenario: {
      unit: saved.unit,
      host: saved.placedModel,
      toward: saved.position,
      hostSurvival: saved.chance,
      turns: saved.rounds,
      ...saved.table,
    },
    events: ["intact", "canAssault", "neverArrived"],
    metrics: ["modelsLost"],
  },
  fields: {
    unit: required(loneUnit, "The pack that is summoned."),
    host: required(placedModel, "The model that summons it, such as {at: [36, 12]}."),
    toward: required(position, "The marker goes on the side of the host that faces this point, given as [x, y]."),
    hostSurvival: defaulted(chance, 1, "The chance that the host lives through each turn."),
    turns: defaulted(whole(1, LIMITS.turns), 6, "The game's last turn."),
    ...TABLE_FIELDS,
  },
  resolve(values, place, context) {
    const { host, toward } = values;
    checkTable(values, place);
    checkOnTable(host?.at, values.table, place.at("host", "at"));
    if (host && toward && Math.hypot(toward[0] - host.at[0], toward[1] - host.at[1]) < 1e-6) {
      place.at("toward").error("toward is where the host stands, so it gives no direction. Choose another point");
    }
    return { unit: resolveLoneUnit(values.unit, place, context) };
  },
});
