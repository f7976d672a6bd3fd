import { optional } from "../../input/forms/fields.js";
import { type Form, isRecord, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { whole, words } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { KINDS } from "../../kinds/kinds.js";
import { UNREAD } from "../../units/named.js";
import type { StudyContext, StudySpec } from "../context.js";
import { POINTS_TRADED, readGoal, resultNames } from "../goal.js";
import { type GivenScenario, givenScenario, Source } from "../source.js";
import { Arena, type Frontage, type Template } from "./arena.js";
import { EntrantFactory, STAND_IN } from "./entrant-factory.js";
import { CATALOGUES, entriesOf, type GivenUnit, type UnitEntry, unitList } from "./entries.js";

/** What the studies across units share. */
export interface MatchupSpec extends StudySpec {
  units?: GivenUnit[];
  field?: GivenUnit[];
  /** The scenario that each matchup is set in, for its kind, edition, readings, rounds and so on. A combat by default. */
  template?: GivenScenario;
  /** 10 by default. */
  frontage?: Frontage;
  catalogues?: string[];
}

const width = whole(1, LIMITS.modelsPerUnit);
const frontage: Form<Frontage> = {
  schema: () => width.schema().or(words.schema()),
  read: (typed, place) => (/^(all|none)$/i.test(textOf(typed) ?? "") ? "all" : width.read(typed, place)),
};

export const MATCHUP_FIELDS = {
  units: optional(unitList, "The units to study."),
  field: optional(unitList, "Their opponents, each with a weight if they are not equally common."),
  template: optional(givenScenario, "The scenario that each matchup is set in."),
  frontage: optional(frontage, "How many of a unit's models can fight: 10 by default, or all."),
  catalogues: optional(list(words), "BattleScribe catalogue files to take units from."),
};

const FRONTAGE = 10;
const TRIALS = 10_000;
const PLACEMENT = ["at", "to", "arrive", "orders"];

/** The template, with a stand-in on each side where its units were. */
async function readTemplate(context: StudyContext<typeof MATCHUP_FIELDS>): Promise<Template & { source: Source }> {
  const { template: given = {}, trials, seed } = context.spec;
  const place = context.place.at("template");
  const kindless = isRecord(given) && !Object.keys(given).some((key) => fold(key) === "kind");
  const source = await context.source(kindless ? { kind: "combat", ...given } : given, place);
  const { data, options } = source;
  if (!KINDS.find(({ kind }) => kind === data.kind)?.keyFor("defender")) {
    place.error(`a ${data.kind} scenario has no opponent to match units against. Use compare or sweep for it`);
    place.finish();
  }
  const placementOf = (side: string): object =>
    Object.fromEntries(Object.entries((data[side] as object[])?.[0] ?? {}).filter(([key]) => PLACEMENT.includes(key)));
  const placements = { attacker: placementOf("attacker"), defender: placementOf("defender") };
  const [attacker, defender] = Object.values(placements).map((placement) => [{ ...STAND_IN, ...placement }]);
  const filled = { ...data, trials: TRIALS, attacker, defender };
  const { name: _name, description: _description, ...template } = new Source(filled, options).resolve();
  return { scenario: { ...template, trials: trials ?? TRIALS, seed: seed ?? template.seed }, placements, source };
}

export interface Setup<List extends string> {
  arena: Arena;
  factory: EntrantFactory;
  entries: Record<List, UnitEntry[]>;
}

/**
 * Reads a study's template, goal and lists of units. `lists` gives the group that a list is when it is left out, if any.
 * Throws `InputError`.
 */
export async function setUp<List extends "units" | "field" | "lock">(
  context: StudyContext<typeof MATCHUP_FIELDS>,
  lists: Record<List, string | undefined>,
  usualGoal: string,
): Promise<Setup<List>> {
  const { spec, place } = context;
  const { scenario: template, placements, source } = await readTemplate(context);
  const usual = resultNames(template).has(usualGoal) ? usualGoal : POINTS_TRADED;
  const goal = readGoal(spec.goal ?? usual, [template], place.at("goal"), "attacker");
  const arena = new Arena(context, { scenario: template, placements }, goal, spec.frontage ?? FRONTAGE);
  if (spec.frontage !== undefined && !arena.fights) {
    place.at("frontage").warning("frontage matters only in close combat, so it does nothing here");
  }
  if (source.data.catalogues && spec.catalogues)
    place.at("catalogues").error("the template has catalogues too. Keep one list");
  const own = spec.catalogues && (await context.sources({ catalogues: spec.catalogues }, place.at("catalogues")));
  const setting = { edition: template.edition, catalogues: (own ?? source.options.sources)?.catalogues };
  if (spec.catalogues?.length && !setting.catalogues) place.at("catalogues").error(`these catalogues have ${UNREAD}`);
  const entries = {} as Record<List, UnitEntry[]>;
  for (const [key, usually] of Object.entries(lists) as [List, string | undefined][]) {
    const group = usually === "library" && setting.catalogues ? CATALOGUES : usually;
    const given = spec[key as "units"] ?? (group === undefined ? [] : [{ group }]);
    entries[key] = await entriesOf(context, given, place.at(key), setting);
    const weighted = key !== "field" && entries[key].find(({ weight }) => weight !== undefined);
    if (weighted) weighted.place.at("weight").error("only a unit of the field has a weight. Remove it");
  }
  place.finish();
  return { arena, entries, factory: new EntrantFactory(context, template.edition) };
}

export const MELEE_ONLY =
  "It is a melee-only figure: shooting, psychic powers, speed and holding ground count for nothing.";

/** How a study's matchups were set, as sentences. */
export function matchupNotes(
  context: StudyContext<typeof MATCHUP_FIELDS>,
  { goal, fights, bothWays, frontage, placed }: Arena,
): (string | false)[] {
  return [
    "A side spends its points on one unit, or on several of even size past the unit's largest. A fraction of a model is a weighted mix of the two nearest sizes.",
    fights &&
      (frontage === "all"
        ? "Every model fights, which flatters large units."
        : `At most ${frontage} models of each unit fight, unless the unit sets its own frontage. Horrors that Split creates take their parents' frontage.`),
    !bothWays && "Each unit is measured only as the attacker, since the goal has no counterpart for the defender here.",
    bothWays && goal.name !== POINTS_TRADED && "When a unit defends, the goal is measured for the defender.",
    context.spec.template !== undefined &&
      "The template gives the setting. Its own units and its number of trials are not used.",
    placed && "Every unit of a side takes the place, and any orders, of the template's first unit on that side.",
  ];
}
