import * as z from "zod";
import { defaulted, required } from "../../input/forms/fields.js";
import { type Form, isRecord, mismatch, textOf } from "../../input/forms/form.js";
import { inches, isNone } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { TABLE_FIELDS } from "../table-fields.js";
import { loneUnit, resolveLoneUnit } from "../unit-fields.js";
import { compileCharge } from "./compile.js";
import { STARTER } from "./starter.js";

const DIFFICULT = /^(?:true|yes|y|on|(?:difficult|dangerous)(?:terrain)?|cover|ruins?|woods?|forest|craters?|rubble)$/;
const OPEN = /^(?:n|off|clear|open(?:ground|terrain)?)$/;

/** Yes or no, the name of some ground, or pieces of terrain as a table lists them. */
const terrain: Form<boolean> = {
  schema: () => z.union([z.boolean(), z.enum(["difficult", "open"]), TABLE_FIELDS.terrain.form.schema()]),
  read(typed, place) {
    const answers = [typed].flat().map((piece, index) => {
      const here = Array.isArray(typed) ? place.at(index) : place;
      const keys = isRecord(piece) ? Object.keys(piece) : [];
      const text = textOf(isRecord(piece) ? piece[keys.find((key) => fold(key) === "type") ?? ""] : piece);
      if (keys.length > 1) here.warning("the charge is taken to cross this terrain, whatever its shape and place");
      if (isNone(text) || OPEN.test(fold(text ?? ""))) return false;
      if (DIFFICULT.test(fold(text ?? ""))) return true;
      if (!/^impass/.test(fold(text ?? ""))) return mismatch(text ?? piece, here, "true, false, difficult or open");
      return here.error("a charge cannot cross impassable terrain. Leave it out, and give the distance round it");
    });
    return answers.includes(undefined) ? undefined : answers.includes(true);
  },
};

const TERRAIN_KEYS = ["throughTerrain", "chargeThroughCover", "throughCover", "difficultTerrain", "difficult", "cover"];

export const charge: Kind = defineKind({
  kind: "charge",
  about: "One unit's charge roll.",
  starter: STARTER,
  compile: compileCharge,
  goal: "charged",
  saved: { scenario: { unit: saved.unit, distance: saved.count }, events: ["charged"], metrics: [] },
  fields: {
    unit: required(loneUnit, "The unit that charges."),
    distance: required(inches(0, LIMITS.tableInches), "Inches between the nearest models."),
    terrain: defaulted(terrain, false, "Whether the charge crosses difficult terrain."),
  },
  aliases: { range: "distance", ...Object.fromEntries(TERRAIN_KEYS.map((key) => [key, "terrain"])) },
  resolve: (values, place, context) => ({ unit: resolveLoneUnit(values.unit, place, context) }),
});
