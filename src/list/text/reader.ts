/** Goes down a list, and tells its headings, units, totals and chatter apart. */

import { LIMITS } from "../../input/limits.js";
import { InputError } from "../../input/problem.js";
import { sumBy } from "../../stats/sum.js";
import type { Skipped } from "../../units/sources.js";
import { type Draft, detailsOf, optionsFor } from "./draft.js";
import { type Entry, titleOf } from "./entries.js";
import { doubt, type Line, nearestTo, note, quoted, RULES, SLIP, type Span, textOf } from "./findings.js";
import { HEADINGS, KEYWORDS } from "./nicknames.js";
import { HEADING_SORTS, Sections } from "./sections.js";
import { type Reader, remarkIn, UnitLine } from "./unit-line.js";
import { type Item, is, isMark, isUnknown, isWord, namesIn, type Vocabulary } from "./vocabulary.js";

const PRINTOUT =
  /created with|codex \(20|th edition\)|^\W*(?:selections|categories|rules):|\d#, |daemonic instability/i;
const RULES_LABEL =
  /^\W*(?:categories|(?:special )?rules|abilities|profiles?|weapons?|unit|wargear item|psychic powers?|vehicle|walker)\W{0,3}:/i;
const ABOUT =
  /^\W*(?:created (?:with|by|using)|(?:player|author|team|event|tournament|date|e-?mail|club|(?:army )?factions?(?: used)?|notes?)(?: name)?\W{0,3}:|total models|models in army|(?:total )?(?:warp charges?|kill points?)\W{0,3}:)/i;
const ANOTHER_LIST =
  /^\W*(?:vs|versus|(?:his|her|their|(?:my |the )?(?:opponent|enemy)(?:.?s)?) (?:list|army)|(?:option|list|version) (?:2|b|two))\W*$/i;
const APPENDIX =
  /^\W*(?:(?:force|roster|selection) rules|(?:profile|rule)s? summary|option footnotes|validation report|roster statistics)\W*$/i;
/** A table that was pasted with a line for each cell starts with one of these. */
const CELL = /^\W*(?:name|ws|bs|range|description|unit type)\W*$/i;
const LATER_EDITION = /\b(?:8|9|10)th edition\)|\[\d+ PL\b/i;
const OTHER_DETACHMENT =
  /\b(?:detachment|formation|strike force|decurion|war ?host|demi-company|cadre|pandae?moniad)\b/i;

/** No unit but the very largest costs this, and no army less. */
const ARMY_POINTS = 500;

const figuresIn = (items: Item[]): number[] =>
  items.flatMap(({ value = 0, use }) => (use === "cost" || (!use && value > 50) ? value : []));

/** Points that stand apart from any unit: a total, a subtotal, or the size of the game. */
export interface Figure {
  line: Line;
  values: number[];
  /** How many units came before it. */
  after: number;
}

export class ListReader implements Reader {
  readonly isPrintout: boolean;
  readonly drafts: Draft[] = [];
  readonly sections = new Sections();
  readonly figures: Figure[] = [];
  readonly skipped: Skipped[] = [];
  readonly remarks: { line: Line; items: Item[]; draft?: Draft }[] = [];
  /** The drafts that each line says something about. */
  readonly subjects = new Map<Line, Draft[]>();
  current?: Draft;
  name?: string;
  private inTable = false;
  private inAppendix = false;
  /** The last unit was left out or is in doubt, so its upgrades have nowhere to go. */
  private isAdrift = false;
  private doubts = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly lines: Line[],
  ) {
    const costed = lines.filter(({ items }) => items.some(({ use }) => use === "cost"));
    this.isPrintout = costed.length > 1 && lines.some(({ text }) => PRINTOUT.test(text));
    for (const line of lines) this.read(line);
  }

  entriesIn(item: Item): Entry[] {
    const names = namesIn(item, "unit");
    return this.vocabulary.entries.filter((entry) => names.includes(titleOf(entry)));
  }

  itemNamed(name: string): Item {
    return this.vocabulary.itemsOf(name)[0];
  }

  isListedElsewhere(item: Item): boolean {
    const names = namesIn(item, "unit");
    return this.lines.some(({ items }) =>
      items
        .filter((each) => !is(each, "filler"))
        .some(
          (each, at, kept) =>
            each !== item &&
            !is(kept[at - 1], "with", "joins") &&
            namesIn(each, "unit").some((name) => names.includes(name)),
        ),
    );
  }

  open(line: Line, item: Item, entries: Entry[]): Draft {
    if (this.drafts.length >= LIMITS.listUnits) throw tooMany(line);
    const labels = this.sections.place(entries);
    this.current = {
      line,
      item,
      entries,
      numbers: [],
      costs: [],
      wanted: [],
      loose: [],
      heading: this.sections.slot,
      labels,
    };
    this.drafts.push(this.current);
    this.isAdrift = false;
    return this.current;
  }

  remark(line: Line, items: Item[]): void {
    this.remarks.push({ line, items, draft: this.current });
  }

  /** The units, and a draft's upgrades, that are nearest to some words. */
  nearest(line: Line, span: Span, draft?: Draft): ReturnType<typeof nearestTo> {
    const options = draft ? detailsOf(draft).flatMap((details) => details.options.map(({ name }) => name)) : [];
    const isBeside = draft?.line === line && options.length > 0 && span.start > draft.item.end + 1;
    const units = isBeside ? [] : this.vocabulary.entries.map(titleOf);
    return nearestTo(line, span, [...new Set([...options, ...units])]);
  }

  strange(line: Line, span: Span, draft?: Draft): void {
    const items = line.items.filter(({ start, end }) => start >= span.start && end <= span.end);
    const isUpgrade = items.every((item) => is(item, "upgrade", "gear"));
    if (this.isAdrift && isUpgrade) return;
    const text = textOf(line, span);
    const matches = this.doubts++ < LIMITS.problems ? this.nearest(line, span, draft) : [];
    const names = matches.map(({ name }) => name);
    const isUnit =
      draft?.line !== line && !isUpgrade && this.vocabulary.entries.some((entry) => titleOf(entry) === names[0]);
    const owner = draft && (draft.entries.length > 1 ? draft.item.text : draft.entries[0].name);
    const what = !isUpgrade
      ? `"${text}" is no unit or upgrade that is known here`
      : owner
        ? `${owner} cannot take "${text}"`
        : `"${text}" has no unit above it`;
    const isFar = !(matches[0]?.gap <= SLIP * 1.5);
    const fix = isFar
      ? `The nearest ${names.length > 1 ? "are" : "is"} ${quoted(names)}. Correct it, or leave it out with // before it`
      : `Did you mean ${quoted(names)}?`;
    const isSpare = (isFar || isUpgrade) && line.items.some((item) => !items.includes(item) && this.isBought(item));
    doubt(line, `${what}. ${fix}`, matches, isSpare ? span : undefined);
    if (
      isUnit &&
      !line.items.some((item) => draft && optionsFor(item, draft).length > 0 && !isFar && item.start < span.start)
    )
      this.drift();
  }

  private drift(): void {
    [this.current, this.isAdrift] = [undefined, true];
  }

  private read(line: Line): void {
    const { items, text, found } = line;
    const words = items.filter(isWord);
    const hasCost = items.some(({ use }) => use === "cost");
    const isCounted = items.some((item, at) => item.value !== undefined && is(items[at + 1], "unit"));
    if (items.every(isMark) && !line.hasStats) {
      this.sections.hasGap = true;
      if (/^\W*["“”]\W*$/.test(text) && this.current) this.readBody(line, [this.itemNamed("ditto")], false);
      return;
    }
    if (LATER_EDITION.test(text) && this.doubts++ === 0)
      doubt(line, "this list is for a later edition, whose units and points differ. Lists are read as 7th edition");
    this.inAppendix = APPENDIX.test(text) || (this.inAppendix && !this.endsAppendix(line, words, hasCost));
    const isBare = words.length === 1 && is(words[0], "slot") && words[0].text.length > 1;
    this.inTable =
      CELL.test(text) ||
      (this.inTable && !hasCost && !isCounted && !isBare && (this.isPrintout || !this.isNewUnit(words[0])));
    const isListed = this.isPrintout && !hasCost && (RULES_LABEL.test(text) || (line.hasStats && !isCounted));
    if (this.inAppendix || this.inTable || isListed || (line.hasStats && words.length === 0)) {
      if (!is(words[0], "total")) found.meaning = RULES;
      else this.readFigure(line);
    } else if (/^\s*\+\+\+[^+]/.test(text) && this.name === undefined && this.drafts.length === 0) {
      this.figures.push({ line, values: figuresIn(items), after: 0 });
      [this.name, found.meaning] = [titleIn(line), "The list's name"];
    } else if (ANOTHER_LIST.test(text) && this.drafts.length > 0)
      doubt(line, "another list seems to start here. Give one at a time, or leave the line out with // before it");
    else if (ABOUT.test(text)) found.meaning = "A remark";
    else if (!this.readHeading(line, words)) this.readBody(line, items, false);
  }

  /** A printout's rules run until its next detachment or its last line, or until a unit that was typed under them. */
  private endsAppendix(line: Line, [first]: Item[], hasCost: boolean): boolean {
    if (/^\W*created with/i.test(line.text) || (hasCost && is(first, ...HEADING_SORTS, "unit"))) return true;
    const isCounted = !!first && !line.hasStats && line.items.find((item) => !isMark(item))?.value !== undefined;
    return isCounted && (is(first, "unit") || (isUnknown(first) && this.nearest(line, first)[0].gap <= SLIP));
  }

  private isNewUnit(item?: Item): boolean {
    const titles = this.current?.entries.map(titleOf) ?? [];
    return (
      !!item &&
      is(item, "unit") &&
      !is(item, "rule", "upgrade") &&
      !namesIn(item, "unit").some((name) => titles.includes(name))
    );
  }

  private isBought(item: Item): boolean {
    const isWhole = item.meanings.some(
      ({ sort, partly }) => !partly && (sort in KEYWORDS || sort in HEADINGS || sort === "god"),
    );
    const isUnit = item.meanings.some(({ sort, partly }) => sort === "unit" && (!partly || !isWhole));
    return isUnit || (!!this.current && !isWhole && optionsFor(item, this.current).length > 0);
  }

  /** Reads the headings that a line is, or starts with. */
  private readHeading(line: Line, words: Item[]): boolean {
    const { items, found } = line;
    const isSentence = remarkIn(items) >= 0;
    const named = words.filter((item) => is(item, "detachment", "formation", "separate"));
    const first = items.findIndex((item) => isWord(item) && !is(item, ...HEADING_SORTS));
    const leading = (first < 0 ? items : items.slice(0, first)).filter(isWord);
    if (
      words.some((item) => this.isBought(item) || is(item, "same", "building")) &&
      !(isSentence && named.length > 0)
    ) {
      const isSpaced = (item: Item): boolean => item.text.length > 1 || !isWord(items[items.indexOf(item) + 1]);
      const last = leading.at(-1);
      if (!last || !leading.every(isSpaced) || leading.every((item) => is(item, "grouping"))) return false;
      for (const item of leading) this.sections.enter(item);
      const rest = items.slice(items.indexOf(last) + 1);
      const isCode =
        rest[0].value !== undefined && !rest[0].use && (rest[0].start === last.end || isMark(rest[1] ?? rest[0]));
      this.readBody(line, isCode ? rest.slice(1) : rest, true);
      return true;
    }
    const isOther = named.length === 0 && !isSentence && words.some(isUnknown) && OTHER_DETACHMENT.test(line.text);
    const isStrange =
      named.length === 0 && !isSentence && words.some(isUnknown) && leading.some((item) => is(item, "slot"));
    if (isOther && (this.isPrintout ? figuresIn(items).length > 0 : true)) {
      const name = line.text.replace(/^[^\p{L}]+|\s*[([:+*].*/gu, "").slice(0, 60);
      this.sections.open(name);
      found.meaning = name;
    } else if (isStrange || (named.length === 0 && (leading.length === 0 || isSentence))) return false;
    else {
      if (
        this.current &&
        named.length === 0 &&
        words.some((item) => is(item, "warlord", "rule") && !is(item, ...HEADING_SORTS))
      )
        return false;
      const headings = named.length > 0 ? [...new Set([...leading, ...named])] : leading;
      const names = (isSentence && this.drafts.length > 0 ? [] : headings).flatMap(
        (item) => this.sections.enter(item) ?? [],
      );
      found.meaning = names.join(", ") || (this.sections.isAside ? "Models that are not in the army" : "A heading");
      if (this.drafts.length === 0 && !this.sections.slot && !isSentence && words.some(isUnknown))
        this.name ??= titleIn(line);
    }
    if (!words.every((item) => is(item, "grouping"))) this.current = undefined;
    return true;
  }

  private readFigure(line: Line): void {
    const values = figuresIn(line.items);
    if (values.length > 0) this.figures.push({ line, values, after: this.drafts.length });
    line.found.meaning = values.length > 0 ? "A total" : "A heading";
  }

  private readBody(line: Line, items: Item[], isLabelled: boolean): void {
    const { current, sections } = this;
    const words = items.filter(isWord);
    const figures = figuresIn(items);
    const bought = words.filter((item) => this.isBought(item));
    const building = words.find((item) => is(item, "building"));
    const isIdle = words.every((item) => is(item, "filler", "total", "chat", "and"));
    if (building || (sections.isAside && bought.length > 0 && remarkIn(items) < 0)) {
      const name = building ? namesIn(building, "building")[0] : bought[0].text;
      const why = building ? "fortifications are not modelled" : "it is listed as a spare for summoning";
      const costs = items.map(({ value = 0 }) => (building && value >= 20 ? value : 0));
      this.skipped.push({ name, points: Math.max(...costs), why });
      line.found.meaning = `Left out: ${why}`;
      this.drift();
    } else if (current && words.length === 1 && is(words[0], "god") && !this.mayTakeGod(current)) {
      line.found.meaning = "A heading";
    } else if (bought.length === 0 && words.some((item) => is(item, "total"))) this.readFigure(line);
    else if (isIdle && (!current || (figures.length > 0 && (current.costs.length > 0 || figures[0] >= ARMY_POINTS))))
      this.readFigure(line);
    else if (!this.readChatter(line, items, isLabelled)) {
      const drafts = this.readWarlord(words) ?? new UnitLine(this, line, items, isLabelled).read();
      this.subjects.set(line, drafts);
    }
  }

  private mayTakeGod({ god, entries, line }: Draft): boolean {
    const factions = new Set(entries.map(({ twin }) => twin?.faction));
    return !(god && line.items.includes(god)) && (factions.size > 1 || factions.has("Undivided"));
  }

  /** `Warlord: Fateweaver` names a unit that is listed elsewhere, if it is. */
  private readWarlord(words: Item[]): Draft[] | undefined {
    const [label, name] = words;
    if (!is(label, "warlord") || !is(name, "unit") || words.length > 2 || !this.isListedElsewhere(name))
      return undefined;
    this.warlord = namesIn(name, "unit");
    return [];
  }

  warlord?: string[];

  /** Reads a line that is a title or a sentence. */
  private readChatter(line: Line, items: Item[], isLabelled: boolean): boolean {
    const words = items.filter(isWord);
    const [figures, unknown] = [figuresIn(items), words.filter(isUnknown)];
    const lead = items.find((item) => !isMark(item)) as Item;
    const first = words.find((item) => !is(item, "filler", "god", "with", "and"));
    const isCounted = lead.value !== undefined && lead.value <= 50 && lead.use !== "cost";
    const isPriced = figures.some((value) => value < ARMY_POINTS);
    const starts = !!first && this.isBought(first);
    const remark = remarkIn(items);
    const isCut = remark >= 0 && items.slice(items.indexOf(first ?? lead), remark).some(isMark);
    const isRuleText = this.isPrintout && !figures.length && unknown.length > 3 && remark >= 0;
    const isSentence =
      remark >= 0 || unknown.length > 6 || (words.length > 0 && words.every((item) => is(item, "chat")));
    if (
      isRuleText ||
      (isSentence && !isCounted && !isLabelled && !(starts && (isCut || isPriced)) && (!isPriced || unknown.length > 4))
    ) {
      line.found.meaning = isRuleText ? RULES : "A remark";
      if (!isRuleText) this.remark(line, items);
      return true;
    }
    const isTop = this.drafts.length === 0 && !this.sections.slot && !this.isAdrift && !isLabelled;
    const isArmy =
      isTop &&
      figures.length > 0 &&
      (!isPriced || (this.isPrintout && !this.name) || figures[0] >= this.statedPoints() * 0.8);
    const next = this.lines
      .slice(this.lines.indexOf(line) + 1)
      .find((other) => other.items.some(isWord))
      ?.items.filter(isWord);
    const headsAll =
      !isCounted &&
      !isPriced &&
      unknown.length > 0 &&
      !!next &&
      (is(next[0], "detachment") || namesIn(next[0], "slot")[0] === "HQ");
    const isFramed =
      headsAll ||
      (!isCounted && /\b(?:list|army)\W*$/i.test(line.text) && !is(lead, "chat")) ||
      (/^\s*(?:#\s|==)/.test(line.text) && !starts);
    const hasUnits = words.some(
      (item) => this.isBought(item) || (is(item, "upgrade", "same") && !is(item, "god", "rule")),
    );
    const isTitle =
      isFramed ||
      (hasUnits
        ? isArmy && unknown.length + words.filter((item) => is(item, "chat")).length > 0
        : isArmy || (!isCounted && !isPriced && !/\S/.test(line.margin.replace(/[#+=*>]/g, ""))));
    const hasSize = items.some(({ value = 99, use }, at) => value <= 50 && use !== "cost" && is(items[at + 1], "unit"));
    if (!isTop || !isTitle || words.length === 0 || (hasSize && !isFramed)) return false;
    const span = { start: words[0].start, end: words[words.length - 1].end };
    if (!isFramed && !isArmy && unknown.length > 0 && this.nearest(line, span)[0].gap <= SLIP) return false;
    if (figures.length > 0) this.figures.push({ line, values: figures, after: 0 });
    const isName = this.name === undefined && !words.every((item) => is(item, "rule", "filler"));
    if (isName) this.name = titleIn(line);
    line.found.meaning = isName ? "The list's name" : "A heading";
    if (!isFramed && !isArmy && !this.isPrintout && unknown.length > 0 && !this.isSetApart(line))
      note(line, `"${textOf(line, span)}" is read as a title, since no unit has that name.`);
    return true;
  }

  /** The sum of the costs that are typed beside units. With too few, no figure is taken for the army's. */
  private statedPoints(): number {
    const costs = this.lines.flatMap(({ items }) =>
      items.some((item) => is(item, "unit")) ? figuresIn(items).slice(0, 1) : [],
    );
    return costs.length > 1 ? sumBy(costs, (cost) => cost) : Number.POSITIVE_INFINITY;
  }

  /** Whether a blank line or a heading comes next. */
  private isSetApart(line: Line): boolean {
    const next = this.lines[this.lines.indexOf(line) + 1]?.items.find(isWord);
    return !next || is(next, ...HEADING_SORTS) || /:\s*$/.test(line.text);
  }
}

/** A title without its frame, its points and its game. */
function titleIn({ text, items }: Line): string {
  const start = items.find((item) => !isMark(item))?.start ?? 0;
  const from = text.slice(0, start).search(/the\s*$/i);
  return text
    .slice(from < 0 ? start : from)
    .replace(/^(?:army |list )?name\s*:\s*/i, "")
    .replace(/\s[([](?:warhammer|[\d,.]+ ?p|\/).*|\[\/.*| [-–:] [\d,]+ ?p\w*(?![^[]*\[\d).*/i, "")
    .replace(/[\s+*_#=:-]{1,200}$/, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .slice(0, 100);
}

export const tooMany = ({ number }: Line): InputError =>
  new InputError([{ line: number, message: `a list may have ${LIMITS.listUnits} units. Split this one` }]);
