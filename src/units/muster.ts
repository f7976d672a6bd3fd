import { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import { listed } from "../rules/words.js";
import { gapsIn } from "./gaps.js";
import { blankGroup, checkProfile, type Draft, overridden } from "./groups.js";
import type { Loadout } from "./library/loadout.js";
import { namedUnit, type UnitContext } from "./named.js";
import { overriddenUnit, withWeapons } from "./overrides.js";
import type { GroupFields, ModelFields, UnitFields } from "./schema.js";
import type { DraftUnit } from "./sources.js";
import { asWarlord } from "./warlord.js";

/** A group of a unit. One that has joined it keeps its own profile and rules, and brings its cost. */
export interface Member {
  group: Draft;
  joined?: Partial<DraftUnit>;
}

/** `loadout` keeps what is assumed and unmodelled about the weapons that are taken from the library by name. */
type Mustering = UnitContext & { loadout: Loadout };

function adding(group: Draft, rules: readonly string[] = []): Draft {
  return { ...group, rules: [...group.rules, ...rules] };
}

/** The group as the Warlord, if its fields say so. `shared` are its unit's rules. */
function leading(group: Draft, { warlord, rules = [] }: ModelFields, shared: string[] = [], place: InputPath): Draft {
  if (!warlord) return group;
  if (group.count > 1)
    place.at("warlord").error(`a Warlord is one model, and this is ${group.count}. Set it on a character`, true);
  return asWarlord({ rules: [...shared, ...rules] }, group, warlord);
}

/** A named unit's groups, or else `blank`, under the fields that are typed beside its name. */
function groupsOf(
  typed: ModelFields,
  unit: DraftUnit | undefined,
  blank: Draft,
  place: InputPath,
  context: Mustering,
): Draft[] {
  const groups = unit?.models ?? [blank];
  const overrides = withWeapons(typed, groups, context.loadout, place);
  const made = overriddenUnit(groups, plainGroups(typed, groups, context), overrides, place);
  return made.with(-1, leading(made.at(-1) as Draft, typed, unit?.rules, place));
}

/** The groups as they are before any upgrade. In a roster, where all is bought already, the rank and file. */
function plainGroups(typed: ModelFields, groups: Draft[], context: UnitContext): Draft[] {
  if (typed.roster !== undefined) return groups.slice(0, 1);
  if (!typed.upgrades?.length || !(typed.melee || typed.ranged || typed.profile)) return groups;
  return namedUnit({ ...typed, upgrades: [] }, ["models", undefined], InputPath.root(), context)?.models ?? groups;
}

function joiners(typed: GroupFields, place: InputPath, context: Mustering): Member[] {
  const unit = namedUnit(typed, ["count", typed.count], place, context);
  if (!unit && (typed.unit !== undefined || place.at("unit").failed || place.at("upgrades").failed)) return [];
  const groups = groupsOf(typed, unit, blankGroup("Character", typed.count ?? 1), place, context);
  return groups.map((own, index) => {
    const name = (index === 0 && typed.name) || own.name;
    const group = adding({ ...own, name }, [...(unit?.rules ?? []), ...(typed.rules ?? [])]);
    checkProfile(group, place);
    return { group, joined: index === 0 ? (unit ?? {}) : { points: 0 } };
  });
}

const singular = (name: string): string => fold(name).replace(/s$/, "");

/** A listed group starts from the library's model of its name, or else from the rank and file. */
function templateFor(name: string | undefined, templates: Draft[]): Draft {
  const wanted = singular(name ?? "");
  const named = (matches: (name: string) => boolean): Draft[] =>
    templates.filter((each) => matches(singular(each.name)));
  const ending = wanted ? named((each) => each.endsWith(wanted)) : [];
  return named((each) => each === wanted)[0] ?? (ending.length === 1 ? ending[0] : templates[0]);
}

/** A unit's groups in casualty order, and the named unit that it starts from. */
export function muster(
  typed: UnitFields,
  name: string,
  place: InputPath,
  context: Mustering,
): { members: Member[]; library?: DraftUnit } {
  const groups = Array.isArray(typed.models) ? typed.models : undefined;
  const own = groups?.filter((group) => group.unit === undefined);
  const size = own ? own.reduce((total, { count = 1 }) => total + count, 0) : (typed.models as number | undefined);
  const library = namedUnit(typed, ["models", size || undefined], place, context);
  const lost = place.at("unit").failed || place.at("roster").failed || (typed.unit !== undefined && !library);
  if (!lost && typed.unit === undefined && size === undefined && !place.at("models").failed) {
    place.error(`${name} needs "models", the number of models, unless "unit" names a library unit`);
  }
  if (library && size === 0) place.at("models").error(`list the models of ${library.name} too, or use "joined"`);
  const templates = groupsOf(typed, library, blankGroup(name, size ?? 1), place, context);
  const unused = new Set(templates.slice(1));

  const members = groups?.flatMap((fields, index): Member[] => {
    const here = place.at("models", index);
    if (fields.unit !== undefined || fields.upgrades?.length || here.at("unit").failed)
      return joiners(fields, here, context);
    const template = templateFor(fields.name, templates);
    unused.delete(template);
    const named = { ...template, name: fields.name ?? template.name, count: fields.count ?? 1 };
    const armed = withWeapons(fields, [template, ...templates, ...(library?.models ?? [])], context.loadout, here);
    const group = leading(
      adding(overridden(named, armed), fields.rules),
      fields,
      [...(library?.rules ?? []), ...(typed.rules ?? [])],
      here,
    );
    if (!lost) checkProfile(group, here, place);
    return [{ group }];
  });
  const gaps = library && !groups && !place.at("profile").failed ? gapsIn({ models: templates }) : undefined;
  if (gaps) place.error(gaps);
  else if (!groups && !lost && !place.at("models").failed) checkProfile(templates[0], place);
  if (groups && unused.size > 0) {
    const message = `these groups leave out ${listed([...unused].map((group) => group.name))}. List each by its name`;
    if (typed.upgrades?.length) place.at("models").error(`${message}, or its upgrades would be lost`);
    else place.at("models").warning(`${message} to keep it`);
  }
  const joined = (typed.joined ?? []).flatMap((fields, index) => joiners(fields, place.at("joined", index), context));
  return { members: [...(members ?? templates.map((group) => ({ group }))), ...joined], library };
}
