import { optional } from "../../input/forms/fields.js";
import { type Form, isRecord, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { whole, words } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { KINDS } from "../../kinds/kinds.js";
import { listed } from "../../rules/words.js";
import { UNREAD } from "../../units/named.js";
import type { StudyContext, StudySpec } from "../context.js";
import { POINTS_TRADED, readGoal, resultNames } from "../goal.js";
import { type GivenScenario, givenScenario, Source } from "../source.js";
import { Arena, type Frontage, type Template } from "./arena.js";
import type { Entrant } from "./entrant.js";
import { EntrantFactory, STAND_IN } from "./entrant-factory.js";
import type { Setting } from "./entries.js";
import { CATALOGUES, entriesOf, type GivenUnit, type UnitEntry, unitList } from "./entries.js";

/** What the studies across units share. */
export interface MatchupSpec extends StudySpec {
  units?: GivenUnit[];
  field?: GivenUnit[];
  /** `duel` (the default), `combat`, or a scenario that gives each matchup its kind, edition, readings and so on. */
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
  template: optional(givenScenario, "duel (the default), combat, or the scenario that each matchup is set in."),
  frontage: optional(frontage, "How many of a unit's models can fight: 10 by default, or all."),
  catalogues: optional(list(words), "BattleScribe catalogue files to take units from."),
};

const FRONTAGE = 10;
const TRIALS = 10_000;
/** A game is slow beside a lone fight, so a larger study plays fewer: the most matchups for each number of games. */
const GAMES = [
  [10, 1_000],
  [100, 200],
  [1_000, 50],
  [5_000, 30],
  [Number.POSITIVE_INFINITY, 10],
];
/** Setting a game up costs as much as playing many, so past this many matchups a roll decides who goes first. */
const MOST_BOTH_WAYS = 250;
/** The Warp Storm is a whole army's, and its free units would swamp a game of this size. */
const DUEL = {
  kind: "engagement",
  first: "attacker",
  warpStorm: false,
  rehearse: false,
  table: { width: 48, depth: 48 },
};
const TEMPLATES = new Map<string, object>([
  ["duel", DUEL],
  ["combat", { kind: "combat" }],
]);
const builtInTemplate = (typed: GivenScenario = "duel"): object | undefined =>
  typeof typed === "string" ? TEMPLATES.get(fold(typed)) : undefined;
export const isDuel = (typed?: GivenScenario): boolean => builtInTemplate(typed) === DUEL;

const MOST_NAMED = 4;
const PLACEMENT = ["at", "to", "arrive", "orders"];

/** The template, with a stand-in on each side where its units were. */
async function readTemplate(context: StudyContext<typeof MATCHUP_FIELDS>): Promise<Template & { source: Source }> {
  const { template: typed, seed } = context.spec;
  const given = builtInTemplate(typed) ?? (typed as GivenScenario);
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
  const scenario = { ...template, seed: seed ?? template.seed };
  // An engagement makes choices to suit its units, so each matchup starts from what was written.
  const { name: _title, description: _about, catalogues: _files, ...written } = data;
  return {
    scenario,
    fields: scenario.kind === "engagement" ? written : scenario,
    placements,
    isEven: given === DUEL,
    source,
  };
}

export interface Setup<List extends string> {
  arena: Arena;
  factory: EntrantFactory;
  entries: Record<List, UnitEntry[]>;
  setting: Setting;
}

/**
 * Reads a study's template, goal and lists of units. `lists` gives the group that a list is when it is left out, if any.
 * `usual` gives the goal of a lone fight, and how many sets of trials the study runs for each matchup. Throws `InputError`.
 */
export async function setUp<List extends "units" | "field" | "lock">(
  context: StudyContext<typeof MATCHUP_FIELDS>,
  lists: Record<List, string | undefined>,
  usual: { goal: string; runs: number },
): Promise<Setup<List>> {
  const { spec, place } = context;
  const { scenario: template, source, ...shared } = await readTemplate(context);
  const onTable = template.kind === "engagement";
  const usualGoal = !onTable && resultNames(template).has(usual.goal) ? usual.goal : POINTS_TRADED;
  const goal = readGoal(spec.goal ?? usualGoal, [template], place.at("goal"), "attacker");
  if (onTable && context.method === "exact")
    place
      .at("method")
      .error("a game on a table has no exact solution. Leave out the method, or use the template combat");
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
  const { units = [], field = [] } = entries as Partial<Record<string, UnitEntry[]>>;
  const matchups = units.length * (field.length || units.length) * usual.runs;
  const trials = spec.trials ?? (onTable ? (GAMES.find(([most]) => matchups <= most) as number[])[1] : TRIALS);
  const isRolled = shared.isEven && (usual.runs > 1 || matchups > MOST_BOTH_WAYS);
  const arena = new Arena(context, { ...shared, scenario: template }, goal, spec.frontage ?? FRONTAGE).with({
    trials,
    ...(isRolled && { first: "roll" }),
  });
  if (spec.frontage !== undefined && !arena.fights) {
    place.at("frontage").warning("frontage matters only in close combat, so it does nothing here");
  }
  return { arena, entries, setting, factory: new EntrantFactory(context, template.edition, template.kind) };
}

const MELEE_ONLY = "It is a melee-only figure: shooting, psychic powers, speed and holding ground count for nothing.";

/** How a study's matchups were set, as sentences. */
export function matchupNotes(
  context: StudyContext<typeof MATCHUP_FIELDS>,
  { arena, factory }: Pick<Setup<never>, "arena" | "factory">,
): (string | false)[] {
  const { goal, fights, bothWays, frontage, placed, template } = arena;
  const named = builtInTemplate(context.spec.template);
  return [
    named === DUEL &&
      `A matchup is a duel on a 48" table, with moving, shooting, powers and melee. Units take their default orders, and ${arena.isRolled ? "a roll decides who goes first" : "each side goes first in half the games"}. There is no mission and no Warp Storm, so holding ground, and what a unit does for the rest of an army, count for nothing. Each side has a whole army's D6 of warp charge, which flatters psykers.`,
    template.kind === "combat" && MELEE_ONLY,
    factory.bystanders.size > 0 && `These strike no blows, and are left out: ${listed([...factory.bystanders])}.`,
    "A side spends its points on one unit, or on several of even size past the unit's largest. A fraction of a model is a weighted mix of the two nearest sizes.",
    fights &&
      (frontage === "all"
        ? "Every model fights, which flatters large units."
        : `At most ${frontage} models of each unit fight, unless the unit sets its own frontage. Horrors that Split creates take their parents' frontage.`),
    !bothWays && "Each unit is measured only as the attacker, since the goal has no counterpart for the defender here.",
    bothWays && goal.name !== POINTS_TRADED && "When a unit defends, the goal is measured for the defender.",
    !named && "The template gives the setting. Its own units and its number of trials are not used.",
    placed && "Every unit of a side takes the place, and any orders, of the template's first unit on that side.",
  ];
}

/** What was added to units to field them as a player would, as sentences. */
export function additionNotes(factory: EntrantFactory, entrants: Entrant[]): string[] {
  const added = entrants.flatMap((entrant) => {
    const additions = factory.additionsTo(entrant);
    return additions ? `${entrant.name} (${additions})` : [];
  });
  const how =
    "A unit that states no upgrades takes its usual ones, a character joins a squad, and a transport carries one";
  const shown =
    added.length > MOST_NAMED ? [...added.slice(0, MOST_NAMED), `${added.length - MOST_NAMED} more`] : added;
  return added.length > 0 ? [`${how}: ${listed(shown)}. Write "upgrades: []" for none.`] : [];
}
