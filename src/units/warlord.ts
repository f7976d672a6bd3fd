import * as z from "zod";
import type { Form } from "../input/forms/form.js";
import { choice, yesOrNo } from "../input/forms/scalars.js";
import { SPECIAL_RULES } from "../rules/special/catalogue.js";
import { Daemon } from "../rules/special/daemons.js";
import { IndependentCharacter } from "../rules/special/defending.js";
import { GODS } from "../rules/special/foes.js";
import type { TraitTable } from "../rules/special/rule.js";
import { TRAIT_TABLES } from "../rules/special/rule.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { Warlord } from "../rules/special/warlord-traits.js";
import type { Group, Unit } from "../rules/unit.js";
import { LIBRARY } from "./library/entries.js";
import { matching } from "./library/find.js";
import { distinct } from "./rule-names.js";

const TRAITS = SPECIAL_RULES.filter(({ reward }) => TRAIT_TABLES.includes(reward as TraitTable)).map(
  ({ name }) => name,
);
const named = choice([...TRAIT_TABLES, ...TRAITS], {
  ...Object.fromEntries(TRAIT_TABLES.map((table) => [table.split(" ")[0], table])),
  ...Object.fromEntries(
    TRAITS.flatMap((trait) => (/^The | Trait$/.test(trait) ? [[trait.replace(/^The | Trait$/, ""), trait]] : [])),
  ),
});

/** `true`, a table to roll on, or a trait. */
export const warlord: Form<boolean | string> = {
  schema: () => z.union([yesOrNo.schema(), named.schema()]),
  read: (typed, place) => (/^(true|false|yes|no|on|off|y|n)$/i.test(`${typed}`) ? yesOrNo : named).read(typed, place),
};

type Led = Pick<Group, "name" | "rules" | "type" | "rewards">;

const fixedTraitOf = ({ name }: Led): string | undefined =>
  matching(
    name,
    LIBRARY.filter(({ warlordTrait }) => warlordTrait),
  )[0]?.warlordTrait;

/** Policy: a Daemon with no trait of its own rolls on its god's table. Other armies' traits are not modelled. */
function traitOf(unit: Pick<Unit, "rules">, group: Led): string[] {
  const { has, rules } = rulesOf(unit, group);
  const held = [...rules.map(({ text }) => text), ...(group.rewards ?? [])];
  if (!has(Daemon) || held.some((name) => TRAITS.includes(name) || TRAIT_TABLES.includes(name as TraitTable)))
    return [];
  return [fixedTraitOf(group) ?? `${GODS.find(has)?.name.split(" ").at(-1) ?? "Daemon"} Warlord Trait`];
}

/** A model as its army's Warlord, with the trait or the roll that is asked for, or else its usual one. */
export function asWarlord<Model extends Led>(
  unit: Pick<Unit, "rules">,
  group: Model,
  trait: string | true = true,
): Model {
  const rewards = [...(group.rewards ?? []), ...(trait === true ? traitOf(unit, group) : [trait])];
  return { ...group, rules: distinct([...group.rules, Warlord.name]), ...(rewards.length > 0 && { rewards }) };
}

export const hasWarlord = ({ rules, models }: Unit): boolean =>
  [{ rules }, ...models].some((each) => each.rules.includes(Warlord.name));

/**
 * An army with a Warlord, if it names none and has a character that could be one. Policy: a character with a trait of its own,
 * and otherwise the one with the most Wounds. Ties go to the dearer unit, and then to the first by name.
 */
export function withWarlord<Some extends Unit>(units: readonly Some[]): Some[] {
  const leads = (unit: Unit, group: Group): boolean =>
    group.count === 1 && group.character && (unit.slot === "HQ" || rulesOf(unit, group).has(IndependentCharacter));
  const [best] = units
    .flatMap((unit) => unit.models.filter((group) => leads(unit, group)).map((group) => ({ unit, group })))
    .map((each) => ({ ...each, rank: (fixedTraitOf(each.group) ? 100 : 0) + (each.group.profile.w ?? 0) }))
    .sort(
      (a, b) =>
        b.rank - a.rank || (b.unit.points ?? 0) - (a.unit.points ?? 0) || (a.group.name < b.group.name ? -1 : 1),
    );
  if (!best || units.some(hasWarlord)) return [...units];
  const { unit, group } = best;
  const note = `${group.name} is the Warlord, as no model has "warlord" set.`;
  const led = {
    ...unit,
    models: unit.models.with(unit.models.indexOf(group), asWarlord(unit, group)),
    notes: [...(unit.notes ?? []), note],
  };
  return units.with(units.indexOf(unit), led);
}
