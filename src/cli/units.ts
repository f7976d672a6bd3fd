import { InputError, type Problem } from "../input/problem.js";
import { wrapped } from "../report/columns.js";
import { statLineOf, weaponText } from "../report/parts/stat-lines.js";
import { groupRecords, listingRecord } from "../report/records.js";
import type { Datum } from "../report/studies/content.js";
import { csvOf } from "../report/studies/csv.js";
import { printable } from "../report/text.js";
import { EDITION_NUMBERS, type EditionNumber } from "../rules/editions.js";
import { isTier } from "../rules/special/rule.js";
import { modelOf } from "../rules/state/model.js";
import { countModels, type Group, type Unit } from "../rules/unit.js";
import { counted } from "../rules/words.js";
import { buildLibraryUnit } from "../units/library/build.js";
import { LIBRARY, type LibraryEntry, type LibraryUpgrade, sizesOf } from "../units/library/entries.js";
import { findEntry } from "../units/library/find.js";

export interface UnitsOptions {
  models?: number;
  upgrade?: string[];
  edition?: number;
  json?: boolean;
  csv?: boolean;
}

const WIDTH = 100;
const LABEL_WIDTH = 14;

/** Lists the built-in library, or shows one unit. */
export function units(name: string | undefined, options: UnitsOptions): void {
  const edition = EDITION_NUMBERS.find((number) => number === options.edition);
  if (options.edition !== undefined && !edition) throw new InputError("--edition must be 7, 6 or 3");
  const lines = name === undefined ? list(edition, options) : show(name, edition ?? 7, options);
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** A label, and a text that wraps beside it. Nothing if the text is empty. */
export function labelled(label: string, text: string, indent = LABEL_WIDTH): string[] {
  return wrapped(text, WIDTH - indent).map((line, index) => (index === 0 ? label : "").padEnd(indent) + line);
}

function list(edition: EditionNumber | undefined, { models, upgrade = [], json, csv }: UnitsOptions): string[] {
  if (models !== undefined || upgrade.length > 0) {
    throw new InputError('--models and --upgrade need a unit, as in: warpodds units "Pink Horrors" --models 16');
  }
  const entries = LIBRARY.filter(({ editions }) => !edition || editions.includes(edition));
  if (json) return [JSON.stringify(entries.map(summary), null, 2)];
  if (csv) return [csvOf(entries.map((entry) => entryRecord(entry, edition))).trimEnd()];
  const row = (name: string, sizes: string, cost: string, editions: string): string =>
    name.padEnd(36) + sizes.padEnd(10) + cost.padEnd(20) + editions;
  const section = (faction: string): string[] => [
    faction,
    ...entries
      .filter((entry) => entry.faction === faction)
      .map((entry) => row(`  ${entry.name}`, sizesOf(entry), costText(entry), entry.editions.join(", "))),
  ];
  return [
    row("", "Models", "Points", "Editions"),
    ...[...new Set(entries.map(({ faction }) => faction))].flatMap(section),
    "",
    'Show one with: warpodds units "Pink Horrors". Stat lines and points are from the BSData community.',
  ];
}

function summary({ name, faction, daemon, editions, minModels, maxModels, points, upgrades }: LibraryEntry): object {
  const costs = upgrades.map(({ name, points, perModel }) => ({ name, points, perModel }));
  return { name, faction, daemon, editions, minModels, maxModels, points, upgrades: costs };
}

/** The unit at its smallest size. */
function entryRecord(entry: LibraryEntry, edition = entry.editions[0]): Record<string, Datum> {
  const { name, faction, maxModels, pointsPerModel = "", editions } = entry;
  const unit = buildLibraryUnit({ name, upgrades: [], edition }, { error: () => {}, warning: () => {} }) as Unit;
  return listingRecord(unit, { faction, maxModels, pointsPerModel, editions: editions.join("; ") });
}

function costText({ points, pointsPerModel, minModels, maxModels }: LibraryEntry): string {
  if (points === undefined) return "not known";
  return minModels === maxModels ? `${points}` : `${points}, +${pointsPerModel} a model`;
}

function show(name: string, edition: EditionNumber, { models, upgrade = [], json, csv }: UnitsOptions): string[] {
  const entry = findEntry(name, edition);
  if (typeof entry === "string") throw new InputError(printable(entry));
  const problems: Problem[] = [];
  const unit = buildLibraryUnit(
    { name, models, upgrades: upgrade.map((typed) => ({ name: typed })), edition },
    {
      error: (_, message) => problems.push({ message: printable(message) }),
      warning: (_, message) => process.stderr.write(`warning: ${message}\n`),
    },
  );
  if (!unit) throw new InputError(problems);
  if (json) return [JSON.stringify(unit, null, 2)];
  if (csv) return [csvOf(groupRecords(unit)).trimEnd()];
  return [
    ...unitLines(unit),
    "",
    ...labelled("Models", sizesOf(entry)),
    ...labelled("Points", costText(entry)),
    ...labelled("Role", `${entry.slot}${entry.unique ? ", unique" : ""}`),
    ...labelled("Rewards", entry.rewardBudget ? `up to ${entry.rewardBudget} points` : ""),
    ...entry.upgrades.flatMap((each, index) => labelled(index === 0 ? "Upgrades" : "", upgradeText(each))),
  ];
}

function upgradeText({ name, points, taken, by, requires, excludes, tier, rolled, most }: LibraryUpgrade): string {
  const who = { all: "for the whole unit", each: "for all, or a count", some: "for one, or a count" };
  const terms = [
    `${counted(points, "point")}${taken ? ` a model, ${who[taken]}` : ""}`,
    rolled ? most > 1 && `up to ${most}` : tier && `in place of ${tier === "Exalted" ? "an" : "a"} ${tier} Reward`,
    by === "leader" && "for the leader",
    requires && `needs ${requires}`,
    excludes.length > 0 && `not with ${excludes.length > 2 ? "another of its kind" : excludes.join(" or ")}`,
  ];
  return `${name}: ${terms.filter(Boolean).join("; ")}`;
}

const columns = (cells: (string | number)[], width: number): string =>
  cells
    .map((cell) => `${cell}`.padEnd(width))
    .join("")
    .trimEnd();

function groupLines(unit: Unit, group: Group, shared: string[]): string[] {
  const { rules } = modelOf(unit, group);
  const stats = statLineOf(unit, group);
  const width = group.profile.hp === undefined ? 5 : 6;
  const about = [
    group.type,
    group.character && "character",
    group.masteryLevel && `Mastery Level ${group.masteryLevel}`,
    ...(group.powers ?? []),
  ];
  const own = rules.rules.map(({ text }) => text).filter((text) => !shared.includes(text));
  return [
    "",
    `${group.count} x ${group.name} (${about.filter(Boolean).join(", ")})`,
    `  ${columns(
      stats.map(([heading]) => heading),
      width,
    )}`,
    `  ${columns(
      stats.map(([, value]) => value),
      width,
    )}`,
    ...labelled("  Melee", group.melee.map(weaponText).join("; ")),
    ...labelled("  Ranged", group.ranged.map(weaponText).join("; ")),
    ...labelled("  Rolls", group.rewards?.filter(isTier).join(", ") ?? ""),
    ...labelled("  Also has", own.join(", ")),
  ];
}

/** A unit as stat lines, with the saves and rules that its other rules and its type bring. */
export function unitLines(unit: Unit): string[] {
  const [first, ...others] = unit.models.map((group) => modelOf(unit, group).rules.rules.map(({ text }) => text));
  const shared = first.filter((text) => others.every((rules) => rules.includes(text)));
  const cost = unit.points === undefined ? [] : [counted(unit.points, "point")];
  return [
    `${unit.name}: ${[counted(countModels(unit), "model"), ...cost, `${unit.base} bases`].join(", ")}`,
    ...unit.models.flatMap((group) => groupLines(unit, group, shared)),
    "",
    ...labelled("Rules", shared.join(", ")),
    ...labelled("Not modelled", unit.unmodelled.join(", ")),
    ...(unit.notes ?? []).flatMap((note, index) => labelled(index === 0 ? "Notes" : "", note)),
  ].map(printable);
}
