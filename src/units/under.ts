import { fields, optional, required } from "../input/forms/fields.js";
import type { Form, ValueOf } from "../input/forms/form.js";
import { refined } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { chance, choice } from "../input/forms/scalars.js";
import type { InputPath } from "../input/input-path.js";
import { IN_FORCE } from "../rules/special/catalogue.js";
import { Grimoire } from "../rules/special/powers.js";
import { modelsOf, together } from "../rules/state/model.js";
import type { Unit } from "../rules/unit.js";

const power = fields(
  "a power in force",
  {
    name: required(choice(Object.keys(IN_FORCE), { Grimoire: Grimoire.name }), "The power or artefact."),
    chance: optional(chance, "How often it holds, such as 0.8 or 80%. Always, by default."),
  },
  {
    shorthand(text) {
      const [, name = text, odds] = /^(.+?) *[(:@ ] *([\d.,/]+ ?%?)\)?$/.exec(text) ?? [];
      return { name, chance: odds };
    },
    example: "a power's name, or {name: Forewarning, chance: 0.8}",
  },
);

export const under: Form<ValueOf<typeof power>[]> = refined(list(power, { commas: true }), (powers, place) => {
  const twice = powers.findIndex(({ name }, index) => powers.findIndex((other) => other.name === name) < index);
  return twice < 0 ? powers : place.at(twice).error(`${powers[twice].name} does not add to itself. List it once`);
});

/** Warns of the powers that reach none of a unit's models. */
export function checkUnder(unit: Unit, place: InputPath): void {
  const models = modelsOf(unit);
  for (const [index, { name }] of (unit.under ?? []).entries()) {
    const [outcome] = IN_FORCE[name].outcomes;
    if (together(models, models, [outcome]).some(({ rules }) => rules.has(outcome.special))) continue;
    place.at("under", index).warning(`${name} reaches no model of ${unit.name}. ${IN_FORCE[name].summary}`);
  }
}
