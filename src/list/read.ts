import { LIMITS } from "../input/limits.js";
import { InputError, type Problem } from "../input/problem.js";
import { counted } from "../rules/words.js";
import { sumBy } from "../stats/sum.js";
import type { Catalogues, ListLine, Skipped } from "../units/sources.js";
import { COMBINED_ARMS, INCURSION } from "./detachments.js";
import { faultsOf } from "./legal.js";
import type { ArmyList, ListUnit } from "./list.js";
import { SEVENTH } from "./members.js";
import { type Draft, optionsFor } from "./text/draft.js";
import { entriesOf, titleOf } from "./text/entries.js";
import { doubt, type Line, note, RULES, SLIP, textOf } from "./text/findings.js";
import { linesOf, unmarked, unnumbered } from "./text/markup.js";
import { ListReader, tooMany } from "./text/reader.js";
import { agrees, type Settled, settle } from "./text/settle.js";
import { withoutStats } from "./text/tokens.js";
import { is, isUnknown, namesIn, Vocabulary } from "./text/vocabulary.js";
import { unitLine } from "./write.js";

/** A typed list as it was understood. While any line has doubts, `list` may lack what that line meant. */
export interface ListReading {
  list: ArmyList;
  lines: ListLine[];
  skipped: Skipped[];
}

type Units = Map<Draft, Settled | undefined>;

const vocabularies = new WeakMap<object, Vocabulary>();

function vocabularyOf(catalogues?: Catalogues): Vocabulary {
  const known =
    vocabularies.get(catalogues ?? SEVENTH) ?? new Vocabulary(entriesOf({ ...SEVENTH, sources: { catalogues } }));
  vocabularies.set(catalogues ?? SEVENTH, known);
  return known;
}

function scanned(text: string, vocabulary: Vocabulary): Line[] {
  const source = linesOf(text);
  if (source.length > LIMITS.listLines)
    throw new InputError(
      `a list may have ${LIMITS.listLines.toLocaleString("en")} lines. Check that this is the right text`,
    );
  const long = source.find(({ text }) => text.length > LIMITS.listLineLength);
  if (long) {
    const message = `a line may have ${LIMITS.listLineLength.toLocaleString("en")} characters. Put each unit on a line of its own`;
    throw new InputError([{ line: long.number, message }]);
  }
  const texts = unnumbered(source.map(({ text }) => unmarked(text)));
  const lines = source.map(({ number, text }, index): Line => {
    const found: ListLine = { line: number, text, meaning: "", units: [], notes: [], doubts: [] };
    // BattleScribe's words for a champion also name the unit.
    const plain = texts[index].replace(/\bupgrade (?:one|1|an?) [\p{L} ]{1,30}? to /giu, (words) =>
      " ".repeat(words.length),
    );
    const bare = withoutStats(plain);
    const margin = /^[^\p{L}\d([]*/u.exec(text.replaceAll("\t", "    ").replace(/\*\*|__|\p{Cf}/gu, ""))?.[0] ?? "";
    return { number, text, found, margin, hasStats: bare !== undefined, items: vocabulary.itemsOf(bare ?? plain) };
  });
  const named = new Set(lines.flatMap(({ items }) => items.flatMap((item) => namesIn(item, "unit"))));
  const learned = vocabulary.entries.filter((entry) => named.has(titleOf(entry)) && vocabulary.learn(entry));
  return learned.length > 0 ? scanned(text, vocabulary) : lines;
}

const costOf = (settled?: Settled): number => (settled ? settled.points * settled.copies : 0);

/** Reports a unit whose points differ from ours, and decides about the words that its points were to vouch for. */
function checkCost(reader: ListReader, draft: Draft, units: Units): void {
  const settled = units.get(draft);
  if (!settled) return;
  const beside = reader.drafts.filter(
    (other) => other !== draft && (other.line === draft.line || other.owner === draft),
  );
  const isRight = agrees(
    draft,
    settled,
    sumBy(beside, (other) => costOf(units.get(other))),
  );
  for (const { line, span } of draft.loose) {
    const isSlip =
      (reader.nearest(line, span, draft)[0]?.gap ?? 1) <= SLIP &&
      line.items.some((item) => item.start === span.start && isUnknown(item));
    const isRule = reader.isPrintout && line !== draft.line && !draft.wanted.some((each) => each.line === line);
    if (isSlip || !(isRight || isRule)) reader.strange(line, span, draft);
    else if (!reader.isPrintout)
      note(line, `"${textOf(line, span)}" is left out, since the points show that it buys nothing.`);
  }
  if (isRight || draft.costs.length === 0) return;
  const ours = costOf(settled);
  const stated = draft.costs.reduce((best, cost) => (Math.abs(cost - ours) < Math.abs(best - ours) ? cost : best));
  const each = settled.copies > 1 ? ` (${settled.points} each)` : "";
  note(
    draft.line,
    `The list has ${counted(stated, "point")} for ${settled.entry.name}, and it costs ${ours}${each} here.`,
  );
}

/** A total may be of the army, or of the last few units. A round figure at the top may be the size of the game. */
function checkTotals({ figures, drafts, skipped }: ListReader, units: Units): void {
  const costs = drafts.map((draft) => costOf(units.get(draft)));
  const total = sumBy([...costs, ...skipped.map(({ points }) => points)], (cost) => cost);
  for (const { line, values, after } of figures) {
    const runs = costs.slice(0, after).map((_, from) => sumBy(costs.slice(from, after), (cost) => cost));
    const isLimit = (value: number): boolean =>
      after === 0 && value % 50 === 0 && total <= value && total > value * 0.97;
    if (values.length === 0 || values.some((value) => value === total || runs.includes(value) || isLimit(value)))
      continue;
    const gap = (sum: number): number => Math.abs(sum - values[0]);
    const ours = runs.reduce((best, sum) => (gap(sum) < gap(best) && after < drafts.length ? sum : best), total);
    note(line, `The list has a total of ${counted(values[0], "point")}, and it comes to ${ours} here.`);
  }
}

/** A sentence is never read as a unit or an upgrade, so one that seems to add either is pointed out. */
function checkRemarks(reader: ListReader): void {
  const listed = reader.drafts.flatMap(({ entries }) => entries.map(titleOf));
  for (const { line, items, draft: above } of reader.remarks) {
    const draft = reader.drafts.findLast((each) => each.line === line) ?? above;
    const bought = draft?.wanted.flatMap(({ item }) => optionsFor(item, draft)) ?? [];
    for (const [at, item] of items.entries()) {
      const isWhole = item.meanings.some(({ sort, partly }) => sort === "unit" && !partly) && !is(item, "chat");
      const isCounted = items[at - 1]?.value !== undefined && items[at - 1].use !== "cost" && is(item, "unit");
      const isNew = (isWhole || isCounted) && !namesIn(item, "unit").some((name) => listed.includes(name));
      const isUpgrade =
        !!draft &&
        (draft.line === line || item.meanings.some(({ sort, partly }) => sort === "upgrade" && !partly)) &&
        optionsFor(item, draft).some((option) => !bought.includes(option)) &&
        !is(item, "chat", "filler", "god", "warlord");
      if (isNew && (isCounted || item === line.items.find(({ words }) => words.length > 0)))
        doubt(
          line,
          `this reads as a sentence, and names "${item.text}". Put that unit on a line of its own, or leave the line out with // before it`,
        );
      else if (isNew || isUpgrade) note(line, `"${item.text}" is in a remark, so it is not added.`);
    }
  }
}

/** A list that names no detachment is taken as an Incursion if only that makes it legal. */
function detached(units: ListUnit[], reader: ListReader, catalogues?: Catalogues): ListUnit[] {
  const isLegal = (some: ListUnit[]): boolean =>
    faultsOf({ units: some }, { ...SEVENTH, sources: { catalogues } }).length === 0;
  const incursion = units.map((unit) => ({ ...unit, detachment: INCURSION.name }));
  if (!reader.sections.namesDetachment && !isLegal(units) && isLegal(incursion)) return incursion;
  return units.map(({ detachment, ...unit }) =>
    detachment && detachment !== COMBINED_ARMS.name ? { ...unit, detachment } : unit,
  );
}

/** Reads a list as players type it, or as a builder prints it. Throws `InputError` only for a text beyond the limits. */
export function readList(text: string, { catalogues }: { catalogues?: Catalogues } = {}): ListReading {
  if (text.length > LIMITS.fileBytes)
    throw new InputError(`the list is over the limit of ${LIMITS.fileBytes.toLocaleString("en")} characters`);
  const vocabulary = vocabularyOf(catalogues);
  const lines = scanned(text, vocabulary);
  const reader = new ListReader(vocabulary, lines);
  const settled: Units = new Map();
  for (const draft of reader.drafts.toReversed()) {
    const transport = reader.drafts.find(({ owner }) => owner === draft);
    settled.set(
      draft,
      settle(draft, { ...SEVENTH, sources: { catalogues } }, costOf(transport && settled.get(transport))),
    );
  }
  const units: ListUnit[] = [];
  const warlord = reader.drafts.find(({ entries }) =>
    entries.some((entry) => reader.warlord?.includes(titleOf(entry))),
  );
  for (const draft of reader.drafts) {
    checkCost(reader, draft, settled);
    const { unit, copies = 0, points } = settled.get(draft) ?? {};
    if (!unit) continue;
    if (units.length + copies > LIMITS.listUnits) throw tooMany(draft.line);
    if (copies < 1 || !Number.isInteger(copies))
      doubt(draft.line, `there cannot be ${copies} of a unit. Correct the count`);
    const { warlord: leads = draft === warlord, ...labels } = draft.labels;
    const { found } = draft.line;
    const meaning = `${copies > 1 ? `${copies} units of ` : ""}${unitLine({ ...unit, warlord: leads })} (${counted(points ?? 0, "point")}${copies > 1 ? " each" : ""})`;
    found.meaning = found.units.length > 0 ? `${found.meaning}; ${meaning}` : meaning;
    for (let copy = 0; copy < copies; copy++)
      found.units.push(units.push({ ...unit, ...labels, ...(leads && copy === 0 && { warlord: true }) }) - 1);
  }
  for (const [line, [draft]] of reader.subjects) {
    const says = draft && [...draft.wanted.map((each) => each.line), draft.line].includes(line);
    const isSize = draft && line.items.some(({ value }) => value !== undefined) && !line.hasStats;
    const name = draft && settled.get(draft)?.entry.name;
    line.found.meaning ||=
      line.found.doubts.length > 0
        ? ""
        : name && (says || isSize || line.items.some((item) => is(item, "warlord")))
          ? `Part of ${name}`
          : RULES;
  }
  checkRemarks(reader);
  if (lines.every(({ found }) => found.doubts.length === 0)) checkTotals(reader, settled);
  return {
    list: { ...(reader.name && { name: reader.name }), units: detached(units, reader, catalogues) },
    lines: lines.map(({ found }) => found).filter(({ meaning, doubts }) => meaning !== "" || doubts.length > 0),
    skipped: reader.skipped,
  };
}

export const doubtsIn = (lines: readonly ListLine[], file?: string): Problem[] =>
  lines.flatMap(({ line, doubts }) => doubts.map(({ message }) => ({ file, line, message }))).slice(0, LIMITS.problems);

export const notesIn = (lines: readonly ListLine[], file?: string): Problem[] =>
  lines.flatMap(({ line, notes }) => notes.map((message) => ({ file, line, message })));
