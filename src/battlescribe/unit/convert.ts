import { Place } from "../../input/place.js";
import { InputError } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Base, Unit } from "../../rules/unit.js";
import { listed } from "../../rules/words.js";
import { checkUnit } from "../../units/checks.js";
import { type Draft, finished } from "../../units/groups.js";
import { LIBRARY } from "../../units/library/entries.js";
import type { DraftUnit } from "../../units/sources.js";
import { DEFAULT_BASE } from "../../units/values.js";
import { type Selection, totalPoints, wordsOf } from "../selection.js";
import { type Body, bodiesOf, fighters, isCharacter, nameOf } from "./bodies.js";
import { equip, type Stack } from "./equip.js";
import { factionOf } from "./faction.js";
import { groupOf } from "./group.js";
import { withHorrorRulesMended } from "./horrors.js";
import { type EffectBook, Reading } from "./reading.js";
import { CHARACTERISTICS, type Characteristic } from "./stat-line.js";

/** Rank and file die first, then those with something special, and characters last. */
function inCasualtyOrder(stacks: Stack[]): Stack[] {
  const rank = ({ body, extras }: Stack): number => (isCharacter(body) ? 2 : extras > 0 ? 1 : 0);
  const cost = ({ body: { selection } }: Stack): number => totalPoints(selection) / selection.number;
  return stacks.toSorted(
    (a, b) => rank(a) - rank(b) || (rank(a) === 0 && b.body.count - a.body.count) || cost(a) - cost(b),
  );
}

/** A roster lists alike models one by one. */
function mergedAlike(groups: Draft[]): Draft[] {
  const byLook = new Map<string, Draft>();
  for (const group of groups) {
    const look = JSON.stringify({ ...group, rules: group.rules.toSorted(), count: 0 });
    byLook.set(look, { ...group, count: group.count + (byLook.get(look)?.count ?? 0) });
  }
  return [...byLook.values()];
}

const BASES: [RegExp, Base][] = [
  [/Monstrous|Cavalry/, "60mm"],
  [/Beast|ike/, "40mm"],
];

/** Files give no base sizes. */
function baseOf(name: string, [{ type }]: Draft[], edition: EditionNumber, reading: Reading): Base {
  const key = wordsOf(name).join();
  const entry = LIBRARY.find(
    (each) =>
      each.editions.includes(edition) &&
      [each.name, ...(each.aliases ?? [])].some((own) => wordsOf(own).join() === key),
  );
  const known = entry?.model.type === type ? (entry.byEdition?.[edition]?.base ?? entry.base) : undefined;
  const base = known ?? BASES.find(([pattern]) => pattern.test(type))?.[1] ?? DEFAULT_BASE;
  if (known ? entry?.baseAssumed : base !== DEFAULT_BASE) reading.note(`${name}: round ${base} bases are assumed.`);
  return base;
}

/** A wrapper such as "Daemonic Heralds" around one character takes that character's name. */
function unitName({ name, customName }: Selection, bodies: Body[]): string {
  const [first] = bodies;
  const wraps = bodies.length === 1 && first.count === 1 && isCharacter(first) && first.selection.name !== name;
  const shares = (other: string): boolean =>
    wordsOf(first.selection.name).some((word) => wordsOf(other).includes(word));
  const isVariant = wraps && shares(nameOf(first)) && shares(name) && !/squad/i.test(name);
  return customName || (isVariant ? first.selection.name : name) || nameOf(first);
}

interface Setting {
  edition: EditionNumber;
  effects: EffectBook;
  /** The name of the catalogue that the unit is from. */
  catalogue: string;
  notes?: string[];
}

/** One unit's selections as a unit. There must be models in them. */
export function convert(selection: Selection, { edition, effects, catalogue, notes = [] }: Setting): DraftUnit {
  const faction = factionOf(catalogue);
  const reading = new Reading(effects);
  const all = bodiesOf(selection);
  const bodies = fighters(all);
  const absent = all.filter((body) => !bodies.includes(body));
  for (const body of absent) reading.leaveOut(nameOf(body), "left out of the unit");
  for (const { name } of bodies.flatMap(({ spare }) => spare)) reading.leaveOut(name, "second stat line");

  const stacks = inCasualtyOrder(equip(selection, all, reading).filter(({ body }) => bodies.includes(body)));
  const groups = withHorrorRulesMended(
    mergedAlike(stacks.map((stack) => groupOf(stack, stacks, reading))),
    edition,
    reading,
  );
  const rules = groups[0].rules.filter((rule) => groups.every((group) => group.rules.includes(rule)));
  const name = unitName(selection, bodies);
  const base = baseOf(name, groups, edition, reading);
  const models = groups.map((group) => ({ ...group, rules: group.rules.filter((rule) => !rules.includes(rule)) }));
  const said = [...notes, ...reading.notes];
  return {
    name,
    points: totalPoints(selection),
    ...(faction && { faction }),
    models,
    rules,
    unmodelled: [...reading.unmodelled],
    ...(said.length > 0 && { notes: said }),
    base,
  };
}

/** What a unit's stat lines lack, if anything. */
export function gapsIn({ models }: DraftUnit): string | undefined {
  const keys = Object.keys(CHARACTERISTICS) as Characteristic[];
  for (const { name, profile } of models) {
    const missing = keys.filter((key) => profile[key] === undefined);
    if (missing.length === 0) continue;
    const lack =
      missing.length === keys.length
        ? "stat line"
        : listed(missing.map((key) => `${CHARACTERISTICS[key]} (${key.toUpperCase()})`));
    const fix = `{${JSON.stringify(name)}: {profile: {${missing.map((key) => `${key}: …`).join(", ")}}}}`;
    return `the file gives no ${lack} for ${name}. Supply it as an effect: ${fix}`;
  }
  return undefined;
}

/** The unit, or why it cannot run. */
export function completed(draft: DraftUnit): Unit | string {
  const gaps = gapsIn(draft);
  if (gaps) return gaps;
  const unit = { ...draft, models: draft.models.map(finished) };
  const place = Place.root();
  checkUnit(unit, place);
  try {
    place.finish();
    return unit;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}
