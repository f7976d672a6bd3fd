import * as z from "zod";
import { fields, optional, required, type Shape, type Values } from "../input/forms/fields.js";
import { type Form, isRecord, textOf } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice, measure, prose, whole, words, yesOrNo } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { FACTIONS } from "../rules/special/foes.js";
import { SLOTS } from "../rules/unit.js";
import { effects } from "./effects.js";
import { disciplines, powers } from "./powers.js";
import { profile } from "./profile-form.js";
import { rewards } from "./rewards.js";
import { anyRules, modelRules } from "./rule-names.js";
import { under } from "./under.js";
import { base, POINTS_UNIT, points, unitType } from "./values.js";
import { warlord } from "./warlord.js";
import { melee, ranged } from "./weapon-forms.js";

const modelCount = whole(1, LIMITS.modelsPerUnit);

/** Reads `10 Bloodletters`, `2x Meltagun`, `Bloodletters x10` or a name alone. */
function counted(nameKey: string, countKey: string): (text: string) => Record<string, unknown> {
  return (text) => {
    const match = /^(?<count>\d+) ?[x×]? (?<name>.+)$/i.exec(text) ?? /^(?<name>.+) [x×] ?(?<count>\d+)$/i.exec(text);
    return { [nameKey]: match?.groups?.name ?? text, [countKey]: match?.groups?.count };
  };
}

const upgrade = fields(
  "an upgrade",
  {
    name: required(words, "The upgrade's name, as `warpodds units NAME` lists it."),
    count: optional(modelCount, "How many models take it."),
    on: optional(words, "The model that takes it, such as Sergeant."),
  },
  { shorthand: counted("name", "count") },
);

/** What a unit and a group can both say about their models. */
const MODEL_FIELDS = {
  unit: optional(words, "A unit of the built-in library, the catalogues or the roster. `warpodds units` lists them."),
  library: optional(yesOrNo, "Whether `unit` is the built-in one, even where a catalogue has a unit of that name."),
  roster: optional(
    words,
    "A BattleScribe roster, a typed list, or what `import` wrote. Without `unit`, it stands for all its units.",
  ),
  name: optional(words, "The name that results use. New Horrors join only a unit named Blue or Brimstone Horrors."),
  upgrades: optional(
    list(upgrade, { commas: true }),
    "Upgrades of a library or catalogue unit: names, or {name, count, on}.",
  ),
  effects: optional(effects, "What the rules and wargear of a catalogue's or a roster's unit do, by name."),
  profile: optional(profile, "Characteristics. They override the unit's key by key."),
  melee: optional(list(melee), "Melee weapons, in place of the unit's. The first is used; a second gives +1 Attack."),
  ranged: optional(list(ranged), "Ranged weapons, in place of the unit's. The first that is in range fires."),
  rules: optional(modelRules, "Special rules by their rulebook names. They add to the unit's."),
  warlord: optional(
    warlord,
    "Makes the model the Warlord: true for its own trait or a roll on its god's table, or a table or a trait by name.",
  ),
  type: optional(unitType, "The unit type, Infantry by default."),
  character: optional(yesOrNo, "Whether the models are characters."),
  masteryLevel: optional(whole(0, 5), "Psychic Mastery Level."),
  disciplines: optional(
    disciplines,
    "A psychic table for each of a psyker's rolls. By default, a good player's choice.",
  ),
  powers: optional(powers, "Psychic powers that a psyker knows in place of rolling."),
  rewards: optional(
    rewards,
    "Daemonic Rewards: Lesser, Greater or Exalted for each roll, or a reward by name. They add to those bought.",
  ),
};

export type ModelFields = Values<typeof MODEL_FIELDS>;

const MODEL_ALIASES = {
  upgrade: "upgrades",
  reward: "rewards",
  discipline: "disciplines",
  power: "powers",
  psychicPowers: "powers",
  stats: "profile",
  rule: "rules",
  specialRules: "rules",
  unitType: "type",
};

/** `type: Infantry (Character)` gives two fields. */
function withCharacter<Value extends ModelFields>(form: ReturnType<typeof fields> & Form<Value>): Form<Value> {
  return {
    schema: form.schema,
    keyFor: form.keyFor,
    read(typed, place) {
      const key = isRecord(typed) && Object.keys(typed).find((each) => form.keyFor(each) === "type");
      const type = key && /^(.{1,40}?)[ ,(]+(?:character|ch)\)?$/i.exec(textOf(typed[key]) ?? "")?.[1];
      if (!type) return form.read(typed, place) as Value | undefined;
      const read = form.read({ ...typed, [key]: type }, place) as Value;
      if (read.character === false)
        place.at("character").error("type says Character, and character is false. Keep one");
      return { ...read, character: true };
    },
  };
}

const GROUP_FIELDS = { ...MODEL_FIELDS, count: optional(modelCount, "How many such models there are, 1 by default.") };
export type GroupFields = Values<typeof GROUP_FIELDS>;

const group = withCharacter<GroupFields>(
  fields("a group of models", GROUP_FIELDS, {
    aliases: { ...MODEL_ALIASES, models: "count" },
    shorthand: counted("unit", "count"),
  }),
);

const groups = list(group, { min: 1, max: LIMITS.groupsPerUnit });

const models: Form<number | GroupFields[]> = {
  schema: () => z.union([modelCount.schema(), z.array(group.schema()).min(1).max(LIMITS.groupsPerUnit)]),
  read: (typed, place) => (typeof typed === "object" ? groups : modelCount).read(typed, place),
};

const UNIT_FIELDS = {
  ...MODEL_FIELDS,
  models: optional(models, "A count, or groups of models in the order in which they die."),
  joined: optional(list(group, { max: LIMITS.groupsPerUnit }), "Characters that join the unit and die last."),
  points: optional(points, "The whole unit's cost, joined characters included."),
  pointsPerModel: optional(
    points,
    "In place of `points`: the cost of each of the unit's own models, upgrades included.",
  ),
  extraPoints: optional(
    measure(-LIMITS.points, LIMITS.points, "points", POINTS_UNIT),
    "With `pointsPerModel`: the part of the cost that does not change with the unit's size.",
  ),
  without: optional(anyRules, "Rules to take from the unit and its weapons. `Hatred` takes every form of Hatred."),
  unmodelled: optional(anyRules, "Rules that the unit has and warpodds does not model. Results list them."),
  notes: optional(list(prose), "Assumptions for results to list."),
  faction: optional(choice(FACTIONS), "Its army, for rules such as Preferred Enemy (Orks)."),
  slot: optional(choice(SLOTS), "Its battlefield role. Troops have Objective Secured."),
  capacity: optional(whole(1, LIMITS.modelsPerUnit), "How many models a transport carries."),
  firePoints: optional(whole(0, LIMITS.modelsPerUnit), "How many of a transport's passengers can fire from it."),
  base: optional(base, "The diameter of a base, 25mm by default."),
  frontage: optional(modelCount, "How many models can fight, counted from the last group. All by default."),
  waiting: optional(yesOrNo, "The unit starts nearby, outside the fight."),
  under: optional(under, "Powers and artefacts in force on the unit: names, or {name, chance}."),
  jink: optional(yesOrNo, "Whether it Jinks when shot at. In `shooting`, a target that can does."),
  swooping: optional(yesOrNo, "Whether a Flying Monstrous Creature is Swooping. In `shooting` it is by default."),
};

/** A unit as a file gives it, in clean spelling. */
export type UnitFields = Values<typeof UNIT_FIELDS>;

/** A unit, with some fields of a kind's own beside its usual ones. */
export function unitWith<More extends Shape>(more: More): Form<UnitFields & Values<More>> {
  return withCharacter(
    fields<Shape>(
      "a unit",
      { ...UNIT_FIELDS, ...more },
      {
        aliases: { ...MODEL_ALIASES, count: "models", size: "models", unmodeled: "unmodelled", pts: "points" },
        shorthand: counted("unit", "models"),
        example: "one unit, such as {unit: Bloodletters, models: 10}",
      },
    ) as ReturnType<typeof fields> & Form<UnitFields & Values<More>>,
  );
}

export const unit: Form<UnitFields> = unitWith({});
