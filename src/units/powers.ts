import type { Form } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice } from "../input/forms/scalars.js";
import type { InputPath } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { DISCIPLINES, disciplineNamed, disciplineOf, POWERS, powerNamed } from "../rules/psychic/disciplines.js";
import type { Discipline, Power } from "../rules/psychic/power.js";
import { focusOf, mayKnow, type Psyker, psykersOf } from "../rules/psychic/psykers.js";
import { Daemon } from "../rules/special/daemons.js";
import { isPsyker, modelsOf } from "../rules/state/model.js";
import type { Group, Unit } from "../rules/unit.js";
import { counted, listed } from "../rules/words.js";
import { distinct } from "./rule-names.js";

export const aliasesOf = (all: readonly { name: string; aliases?: readonly string[] }[]): Record<string, string> =>
  Object.fromEntries(all.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name])));

const namesOf = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);

export const powers: Form<string[]> = list(choice(namesOf(POWERS), aliasesOf(POWERS)), {
  commas: true,
  max: LIMITS.powers,
});

const SPELLINGS = DISCIPLINES.map(({ name, aliases = [] }) => ({
  name,
  aliases: [...aliases, `${name} Discipline`, `Discipline of ${name}`],
}));

export const disciplines: Form<string[]> = list(choice(namesOf(DISCIPLINES), aliasesOf(SPELLINGS)), {
  commas: true,
  max: LIMITS.powers,
});

/** The powers and tables that a file gives some models, and where. */
export interface AskedPowers extends Pick<Group, "powers" | "disciplines"> {
  place: InputPath;
  /** The models are of a library, catalogue or roster unit, whose entry limits what they can know. */
  named: boolean;
}

function checkTables(psyker: Psyker, { place, named, powers = [], disciplines = [] }: AskedPowers): void {
  const { name, model } = psyker;
  // A model that the file describes for itself may take any table, unless it lists its own.
  const limited = named || model.rules.rules.some(({ special }) => special.discipline);
  const allowed = (limited && psyker.allowed) || DISCIPLINES;
  const fix = `Its tables are ${listed(namesOf(allowed))}`;
  for (const [index, text] of disciplines.entries()) {
    const isBarred =
      !allowed.includes(disciplineNamed(text) as Discipline) || (text === "Sanctic" && model.rules.has(Daemon));
    if (isBarred) place.at("disciplines", index).error(`${name} cannot roll on ${text}. ${fix}`);
  }
  for (const [index, text] of powers.entries()) {
    const power = powerNamed(text) as Power;
    const here = place.at("powers", index);
    if (powers.indexOf(text) < index) here.error(`a psyker knows ${text} only once. Remove one`);
    else if (limited && !mayKnow(psyker, power))
      here.error(`${name} cannot know ${text}, which is of ${disciplineOf(power)?.name}. ${fix}`);
  }
}

function checkRolls(psyker: Psyker, { place, named, disciplines }: AskedPowers): void {
  const { name, level, patron, mostOnPatron, free, fixed, rolls, model } = psyker;
  const heads = model.rules.rules.find(({ special }) => special.heads);
  if (heads && disciplines)
    place.at("disciplines").error(`${heads.text} sets what ${name} rolls. Remove this, or give "powers"`);
  if (heads) return;
  const rolled = fixed.filter((power) => !free.includes(power));
  // A primaris power that is listed beside a full set from its table comes by Psychic Focus.
  const paid = named
    ? rolled.filter((power) => power !== focusOf({ ...psyker, fixed: rolled.filter((each) => each !== power) }))
    : [];
  const tables = [...paid.map(disciplineOf), ...rolls];
  const here = place.at(disciplines ? "disciplines" : "powers");
  const has = `${name} is Mastery Level ${level}, and so has ${counted(level, "roll")}`;
  if (tables.length > level)
    here.error(`${has}, but this takes ${tables.length}. Remove some, or raise its Mastery Level`);
  else if (tables.filter((table) => table === patron).length > mostOnPatron)
    here.error(
      `${has}, of which at most ${mostOnPatron} may be on ${patron?.name}, its god's table. Move the rest to another`,
    );
  else if (disciplines && rolled.length + rolls.length < level)
    here.warning(`${has}, but makes only ${rolled.length + rolls.length}. List a table once for each roll on it`);
}

/** Of a model whose entry gives it its powers. A file may only narrow them. */
function checkAlwaysKnown({ name, powers: always = [], disciplines: rolls = [] }: Group, asked: AskedPowers): void {
  const others = (asked.powers ?? []).filter((power) => !always.includes(power));
  if (others.length + (asked.disciplines?.length ?? 0) <= rolls.length) return;
  const more = rolls.length > 0 ? `only ${rolls.length} more` : "no others";
  asked.place
    .at(others.length > 0 ? "powers" : "disciplines")
    .error(
      `${name} always knows ${listed(always)}, and has ${more}. Remove ${others.length > 0 ? listed(others) : "this"}`,
    );
}

/** A unit whose psykers have the powers and tables that were asked for, by group. */
export function withPowers(unit: Unit, asked: readonly (AskedPowers | undefined)[]): Unit {
  if (!asked.some(Boolean)) return unit;
  const before = modelsOf(unit);
  const models = unit.models.map((group, index) => {
    if (!asked[index] || !isPsyker(before[index])) return group;
    const { powers: always, disciplines: _rolls, ...rest } = group;
    const { powers = always, disciplines } = asked[index];
    return { ...rest, ...(powers && { powers }), ...(disciplines && { disciplines }) };
  });
  const psykers = psykersOf(modelsOf({ ...unit, models }), unit.faction);
  for (const each of distinct(asked)) {
    if (!each) continue;
    const given = psykers.filter(({ groups, place }) => place === 0 && groups.some((group) => asked[group] === each));
    const { name } = unit.models[asked.indexOf(each)];
    const here = each.place.at(each.powers ? "powers" : "disciplines");
    const fix = psykers.length > 0 ? `Move this to ${psykers[0].name}` : `Give it a Mastery Level, or remove this`;
    if (given.length === 0) here.error(`${name} is no psyker. ${fix}`);
    for (const psyker of given) {
      const own = unit.models[psyker.groups[0]];
      if (own.powers) checkAlwaysKnown(own, each);
      else checkTables(psyker, each);
      if (!own.powers && !each.place.failed) checkRolls(psyker, each);
    }
  }
  return { ...unit, models };
}
