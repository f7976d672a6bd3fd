import type { EditionNumber } from "../../rules/editions.js";
import { statsOf } from "../../rules/effects/effect.js";
import { GreaterDaemon } from "../../rules/special/daemon-units.js";
import { FlickeringFire } from "../../rules/special/psykers.js";
import { isOfType } from "../../rules/special/unit-types.js";
import type { Base, Profile } from "../../rules/unit.js";
import { DEFAULT_BASE } from "../../rules/unit.js";
import { listed } from "../../rules/words.js";
import { FULL_NAMES } from "../../units/gaps.js";
import type { Draft } from "../../units/groups.js";
import { LIBRARY, type LibraryEntry } from "../../units/library/entries.js";
import { CHARACTERISTICS } from "../../units/profile-form.js";
import { distinct } from "../../units/rule-names.js";
import { WARGEAR } from "../../units/wargear.js";
import { wordsOf } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { ruleName } from "./spelling.js";

/** The built-in unit of the same name, which knows a few things that no file says. */
export function twinOf(name: string, edition: EditionNumber): LibraryEntry | undefined {
  const isSame = (other: string): boolean => wordsOf(other).join() === wordsOf(name).join();
  return LIBRARY.find(
    (entry) => entry.editions.includes(edition) && [entry.name, ...(entry.aliases ?? [])].some(isSame),
  );
}

const UNWRITTEN = [GreaterDaemon.name, FlickeringFire.name];

/** Adds the rules that files leave out, and a Mastery Level that one gives only in prose. */
export function withUnwritten(group: Draft, twin: LibraryEntry | undefined, notes: ImportNotes): Draft {
  if (!twin?.daemon) return group;
  const isGod = (rule: string): boolean => rule.startsWith("Daemon of ");
  const lacksGod = group.rules.includes("Daemon") && twin.rules.some(isGod) && !group.rules.some(isGod);
  const missing = lacksGod ? twin.rules.filter((rule) => ruleName(rule).rule && !group.rules.includes(rule)) : [];
  if (lacksGod) notes.assume(`${group.name}: the file lacks ${listed(missing)}, which the built-in library supplies.`);
  const isTable = (rule: string): boolean => rule.endsWith(" Discipline");
  // Files list only some of a psyker's tables. Those of Horrors depend on their edition.
  const kept = group.rules.filter((rule) => !isTable(rule) || twin.maxModels > 1);
  const rules = [...missing, ...twin.rules.filter((rule) => UNWRITTEN.includes(rule) || isTable(rule))];
  const masteryLevel = group.masteryLevel || (twin.model.masteryLevel ?? 0);
  if (masteryLevel !== group.masteryLevel)
    notes.assume(`${group.name}: Mastery Level ${masteryLevel} is from the built-in library.`);
  const { powers } = twin.model;
  return { ...group, rules: distinct([...kept, ...rules]), masteryLevel, ...(powers && { powers }) };
}

/** Raises whatever a file's stat line lacks of the bonus that the codex gives for a steed. */
export function withWholeSteed(group: Draft, twin: LibraryEntry | undefined, warn: (text: string) => void): Draft {
  const isRidden = (name: string): boolean => !!WARGEAR[name]?.bonus && WARGEAR[name].type === group.type;
  const steed = twin?.daemon ? twin.upgrades.find(({ name }) => isRidden(name))?.name : undefined;
  if (!twin || !steed) return group;
  const mounted = statsOf(twin.model.profile as Partial<Profile>, [WARGEAR[steed]]);
  const short = CHARACTERISTICS.filter(
    (key) => WARGEAR[steed].bonus?.[key] && Number(group.profile[key]) < Number(mounted[key]),
  );
  if (short.length === 0) return group;
  const raised = listed(short.map((key) => `${FULL_NAMES[key]} ${mounted[key]}`));
  warn(`${group.name}: the file leaves out part of what a ${steed} gives, so it has the codex's ${raised}`);
  return { ...group, profile: { ...group.profile, ...Object.fromEntries(short.map((key) => [key, mounted[key]])) } };
}

/** Where a file differs from the codex over a unique Daemon, which has no upgrade that could explain it. */
export function differencesFrom(twin: LibraryEntry | undefined, [group]: Draft[]): string[] {
  if (!twin?.daemon || twin.upgrades.length > 0 || isOfType("vehicle", group) || twin.maxModels > 1) return [];
  const differences = CHARACTERISTICS.filter((key) => group.profile[key] !== twin.model.profile[key]).map(
    (key) => `${FULL_NAMES[key]} ${group.profile[key]} for ${twin.model.profile[key]}`,
  );
  if (group.melee.length > 1 && twin.model.melee?.length === 1) differences.push("a second melee weapon");
  if (differences.length === 0) return [];
  return [
    `${group.name}: the file differs from the codex, with ${listed(differences)}. The built-in unit follows the codex`,
  ];
}

const BASES: [RegExp, Base][] = [
  [/Gargantuan|Super-heavy/, "160mm"],
  [/Vehicle|Flyer|Chariot/, "100mm"],
  [/Monstrous|Cavalry|Walker/, "60mm"],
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
