import type { EditionNumber } from "../../rules/editions.js";
import { GreaterDaemon } from "../../rules/special/daemon-units.js";
import { FlickeringFire } from "../../rules/special/psykers.js";
import type { Base } from "../../rules/unit.js";
import { DEFAULT_BASE } from "../../rules/unit.js";
import { FULL_NAMES } from "../../units/gaps.js";
import type { Draft } from "../../units/groups.js";
import { LIBRARY, type LibraryEntry } from "../../units/library/entries.js";
import { CHARACTERISTICS } from "../../units/profile-form.js";
import { distinct } from "../../units/rule-names.js";
import { wordsOf } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";

/** The built-in unit of the same name, which knows a few things that no file says. */
export function twinOf(name: string, edition: EditionNumber): LibraryEntry | undefined {
  const isSame = (other: string): boolean => wordsOf(other).join() === wordsOf(name).join();
  return LIBRARY.find(
    (entry) => entry.editions.includes(edition) && [entry.name, ...(entry.aliases ?? [])].some(isSame),
  );
}

const UNWRITTEN = [GreaterDaemon.name, FlickeringFire.name];

/** Adds the rules that files never name, and a Mastery Level that one gives only in prose. */
export function withUnwritten(group: Draft, twin: LibraryEntry | undefined, notes: ImportNotes): Draft {
  if (!twin?.daemon) return group;
  const rules = UNWRITTEN.filter((rule) => twin.rules.includes(rule));
  // A unique character has no upgrade that could change its stat line.
  for (const key of twin.upgrades.length === 0 && group.count === 1 ? CHARACTERISTICS : []) {
    const [own, known] = [group.profile[key], twin.model.profile[key]];
    if (own !== known)
      notes.assume(`${group.name}: the file's ${FULL_NAMES[key]} of ${own} is used, and the codex has ${known}.`);
  }
  const masteryLevel = group.masteryLevel || (twin.model.masteryLevel ?? 0);
  if (masteryLevel !== group.masteryLevel)
    notes.assume(`${group.name}: Mastery Level ${masteryLevel} is from the built-in library.`);
  return { ...group, rules: distinct([...group.rules, ...rules]), masteryLevel };
}

const BASES: [RegExp, Base][] = [
  [/Monstrous|Cavalry/, "60mm"],
  [/Beast|ike/, "40mm"],
];

/** The twin's base, or else the usual one for the type. */
export function baseOf(
  name: string,
  type: string,
  twin: LibraryEntry | undefined,
  edition: EditionNumber,
  notes: ImportNotes,
): Base {
  const known = twin?.model.type === type ? (twin.byEdition?.[edition]?.base ?? twin.base) : undefined;
  const base = known ?? BASES.find(([pattern]) => pattern.test(type))?.[1] ?? DEFAULT_BASE;
  if (known ? twin?.baseAssumed : base !== DEFAULT_BASE) notes.assume(`${name}: round ${base} bases are assumed.`);
  return base;
}
