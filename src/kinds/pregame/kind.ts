import { required } from "../../input/forms/fields.js";
import { refined } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { choice } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { POWERS } from "../../rules/psychic/disciplines.js";
import { isTier } from "../../rules/special/rule.js";
import { aliasesOf } from "../../units/powers.js";
import { REWARD_ALIASES, REWARD_NAMES } from "../../units/rewards.js";
import { defineKind, type Kind } from "../define-kind.js";
import * as saved from "../saved.js";
import { resolveSide, side, warnOfCombatFields } from "../unit-fields.js";
import { compilePregame } from "./compile.js";
import { STARTER } from "./starter.js";

const wish = choice([...POWERS.map(({ name }) => name), ...REWARD_NAMES.filter((name) => !isTier(name))], {
  ...Object.fromEntries(Object.entries(REWARD_ALIASES).filter(([, name]) => !isTier(name))),
  ...aliasesOf(POWERS),
});

const want = refined(list(wish, { commas: true, min: 1, max: LIMITS.wanted }), (names, place) => {
  const twice = names.findIndex((name, index) => names.indexOf(name) < index);
  return twice < 0 ? names : place.at(twice).error(`${names[twice]} counts once, whoever has it. Remove one`);
});

export const pregame: Kind = defineKind({
  kind: "pregame",
  about: "The psychic powers, rewards and Warlord Traits that an army rolls before the game.",
  editions: [7],
  starter: STARTER,
  compile: compilePregame,
  goal: "all",
  saved: { scenario: { units: saved.units, want: saved.texts.min(1) }, events: ["all", "any"], metrics: [] },
  fields: {
    units: required(side, "The units that roll, each with its disciplines and rewards."),
    want: required(want, "The powers, rewards and traits that the army wants, between its models."),
  },
  aliases: { unit: "units", army: "units", psykers: "units", wants: "want", wanted: "want" },
  resolve({ units }, place, context) {
    for (const [index, unit] of (units ?? []).entries()) warnOfCombatFields(unit, place.at("units", index));
    return { units: resolveSide(units, place.at("units"), context) };
  },
});
