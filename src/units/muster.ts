import type { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import { listed } from "../rules/words.js";
import { gapsIn } from "./gaps.js";
import { blankGroup, checkProfile, type Draft, overridden } from "./groups.js";
import { namedUnit, type UnitContext } from "./named.js";
import type { GroupFields, UnitFields } from "./schema.js";
import type { DraftUnit } from "./sources.js";

/** A group of a unit. One that has joined it keeps its own profile and rules, and brings its cost. */
export interface Member {
  group: Draft;
  joined?: Partial<DraftUnit>;
}

function adding(group: Draft, rules: readonly string[] = []): Draft {
  return { ...group, rules: [...group.rules, ...rules] };
}

function joiners(typed: GroupFields, place: InputPath, context: UnitContext): Member[] {
  const unit = namedUnit(typed, ["count", typed.count], place, context);
  if (!unit && (typed.unit !== undefined || place.at("unit").failed || place.at("upgrades").failed)) return [];
  const groups = unit?.models ?? [blankGroup("Character", typed.count ?? 1)];
  return groups.map((own, index) => {
    const name = (index === 0 && typed.name) || own.name;
    const group = adding(overridden({ ...own, name }, typed), [...(unit?.rules ?? []), ...(typed.rules ?? [])]);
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
  context: UnitContext,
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
  const templates = (library?.models ?? [blankGroup(name, size ?? 1)]).map((group) => overridden(group, typed));
  const unused = new Set(templates.slice(1));

  const members = groups?.flatMap((fields, index): Member[] => {
    const here = place.at("models", index);
    if (fields.unit !== undefined || fields.upgrades?.length || here.at("unit").failed)
      return joiners(fields, here, context);
    const template = templateFor(fields.name, templates);
    unused.delete(template);
    const named = { ...template, name: fields.name ?? template.name, count: fields.count ?? 1 };
    const group = adding(overridden(named, fields), fields.rules);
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
