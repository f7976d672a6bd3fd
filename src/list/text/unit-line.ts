/** Reads the units and upgrades of one line into drafts. */

import { fold } from "../../input/names.js";
import { alwaysHas, type Draft, detailsOf, isCost, optionsFor, type Wanted } from "./draft.js";
import { type Entry, titleOf } from "./entries.js";
import { DIFFERENT, doubt, type Line, note, type Span } from "./findings.js";
import { type Item, is, isMark, isUnknown, isWord, namesIn, type Sort } from "./vocabulary.js";

/** What a line is read against. */
export interface Reader {
  /** The list is a builder's printout: whatever is bought has a cost, and the rest is rules and stat lines. */
  isPrintout: boolean;
  current?: Draft;
  drafts: Draft[];
  entriesIn(item: Item): Entry[];
  itemNamed(name: string): Item;
  /** Whether the unit that this names is also listed, and not merely mentioned, somewhere else. */
  isListedElsewhere(item: Item): boolean;
  open(line: Line, item: Item, entries: Entry[]): Draft;
  /** Words that name nothing that could go here. */
  strange(line: Line, span: Span, draft?: Draft): void;
  /** Words of a sentence, which may name a unit that the list lacks. */
  remark(line: Line, items: Item[]): void;
}

const IDLE: Sort[] = ["with", "and", "filler", "chat", "joins", "slot", "grouping", "total", "role"];
const NOTHING_ABOVE = "there is no unit above for this to be the same as. Write it out";
const isCount = (item?: Item): boolean => item?.value !== undefined && item.use !== "cost" && item.value <= 50;
const parts = (item?: Item): boolean => !!item && (/^[,;+&/|.]$/.test(item.text) || is(item, "and"));

/** Where a remark starts: at a word that only sentences have, in a clause that asks, wavers, or has a word that no list has. */
export function remarkIn(items: Item[], from = 0): number {
  return items.findIndex((item, at) => {
    if (at < from || !is(item, "chat", "joins")) return false;
    const start = items.slice(0, at).findLastIndex(isMark) + 1;
    const end = items.findIndex((other, index) => index > at && isMark(other));
    const clause = items.slice(is(item, "chat") ? start : at, end < 0 ? undefined : end);
    const isUnsure = is(item, "unsure") || (items[end]?.text === "?" && is(item, "chat"));
    return isUnsure || (clause.some(isUnknown) && (is(item, "chat") || !is(items[at + 1], "upgrade")));
  });
}

export class UnitLine {
  private readonly used = new Set<Item>();
  private items: Item[];
  private draft?: Draft;

  constructor(
    private readonly reader: Reader,
    private readonly line: Line,
    items: Item[],
    /** It follows a role on its line, as in `Troops: Nurglings`. */
    private readonly isLabelled: boolean,
  ) {
    this.items = items;
    this.draft = reader.current;
  }

  /** The drafts that the line says something about. */
  read(): Draft[] {
    this.dropAsides();
    const touched = new Set<Draft>();
    const { items } = this;
    for (let from = 0; from < items.length; ) {
      const { at, draft } = this.nextUnit(from);
      const next = this.startOfNext(at + 1);
      this.draft = draft;
      for (let index = from; index < next; index++) this.readWord(index);
      for (const item of items.slice(from, next)) this.dropPrice(item);
      for (const item of items.slice(from, next)) this.readNumber(item);
      if (draft) touched.add(draft);
      from = next;
    }
    return [...touched];
  }

  /** Takes out remarks, nicknames in quotes, and what is in a rule's brackets. */
  private dropAsides(): void {
    for (let at = remarkIn(this.items); at >= 0; at = remarkIn(this.items, at + 1)) {
      const { depth } = this.items[at];
      const close = this.items.findIndex((item, index) => index > at && item.depth < depth);
      const remark = this.items.slice(at, close < 0 ? undefined : close);
      const isKept = (item: Item): boolean =>
        is(item, "warlord") || item.use === "cost" || (item === remark.at(-1) && (item.value ?? 0) > 30);
      this.reader.remark(this.line, remark);
      this.items = this.items.filter((item) => !remark.includes(item) || isKept(item));
    }
    let [inQuotes, ruleDepth] = [false, Number.POSITIVE_INFINITY];
    const names = this.items.filter((item) => is(item, "unit", "upgrade"));
    this.items = this.items.filter((item, at, items) => {
      if (/^["“”]$/.test(item.text)) {
        const end = items.findIndex((other, index) => index > at && /^["“”]$/.test(other.text));
        const inside = items.slice(at + 1, end);
        inQuotes = !inQuotes && end > 0 && inside.some(isUnknown) && names.some((name) => !inside.includes(name));
        return false;
      }
      if (item.depth <= ruleDepth) ruleDepth = Number.POSITIVE_INFINITY;
      const takesFoe = /^(hatred|pref+er+ed enemy)$/i.test(items[at - 1]?.text);
      if (item.text === "(" && takesFoe) ruleDepth = item.depth;
      return !inQuotes && item.depth <= ruleDepth;
    });
  }

  private get isUnder(): boolean {
    const margin = this.draft?.line.margin ?? "";
    return this.line.margin.length > margin.length || (this.line.margin !== margin && /\S/.test(this.line.margin));
  }

  private countBefore(at: number): Item | undefined {
    const before = this.items[at - 1];
    const isTaken = before?.use === "timesAfter" && at > 1 && !isMark(this.items[at - 2]);
    return isCount(before) && !isTaken && !this.used.has(before) ? before : undefined;
  }

  /** The number that follows a name, unless it is the count of the next. */
  private numberAfter(at: number): Item | undefined {
    const index = this.items.findIndex((item, each) => each > at && !/^[()[:=–—+-]$/.test(item.text));
    const [item, next] = [this.items[index], this.items[index + 1]];
    const isNexts = isWord(next) && !is(next, ...IDLE) && isCount(item) && item.use !== "timesAfter";
    return item?.value !== undefined && !isNexts && !this.used.has(item) ? item : undefined;
  }

  /** Whether a unit's name opens a new unit, where it could also be an upgrade, a model or a mention of another. */
  private opens(at: number): boolean {
    const { draft, items, line, reader } = this;
    const item = items[at];
    const entries = is(item, "unit") && !is(item, ...IDLE, "god") ? reader.entriesIn(item) : [];
    if (entries.length === 0 || is(items[at - 1], "not")) return false;
    const before = items.slice(0, at).filter(isWord);
    const isNew = draft?.line !== line;
    const leads = isNew && before.every((each) => !is(each, "with", "unit"));
    const [count, after] = [this.countBefore(at), this.numberAfter(at)];
    const cost = line.items.find((each) => each.use === "cost" || (each.value ?? 0) > 50)?.value;
    const isCounted = count !== undefined || (after !== undefined && after.use !== "cost");
    if (!draft || (this.isLabelled && leads)) return true;
    const isOwn = this.isModel(item, draft);
    const options = optionsFor(item, draft);
    const isTransport = entries.some((entry) => entry.details().isTransport);
    if (options.length > 0 || detailsOf(draft).some((details) => alwaysHas(item, details))) {
      const isAlien = entries.every(({ twin }) => twin?.daemon !== draft.entries[0].twin?.daemon);
      const isPriced = options.some(({ points }) => points === after?.value);
      const isPart = item.meanings.every(({ sort, partly }) => sort !== "unit" || partly) && !isOwn;
      const isListed = reader.isPrintout && cost === undefined;
      const isSquad = (count?.value ?? 0) > Math.max(1, ...options.map(({ most = 9 }) => most));
      if (!isSquad && (!leads || this.isUnder || isAlien || isPriced || isListed || (isPart && options.length > 0)))
        return false;
    }
    if (isOwn) return this.isAnother(at, isCounted, cost);
    if (reader.isPrintout && cost === undefined && !count && !isTransport)
      return leads && !line.hasStats && !items.some((each) => is(each, "rule") || isUnknown(each));
    if (line.hasStats && cost === undefined && !isCounted)
      return !reader.drafts.some((other) => this.isModel(item, other)) && !is(item, "rule");
    if (isCounted || isTransport || leads) return !is(item, "rule") || isCounted || !this.isRuleList();
    const lead = items.slice(0, at).findLast((each) => !is(each, "filler", "god"));
    const isCharacter = entries.every(({ twin }) => twin?.model.character);
    if (isCharacter && is(lead, "joins", "with")) return !reader.isListedElsewhere(item);
    return item.depth === 0 && !is(lead, "joins", "with", "chat") && !(is(item, "rule") && this.isRuleList());
  }

  private isRuleList(): boolean {
    return this.items.filter((item) => is(item, "rule") && !is(item, "unit", "upgrade", ...IDLE)).length > 0;
  }

  private isModel(item: Item, draft: Draft): boolean {
    const titles = draft.entries.map(titleOf);
    const named = namesIn(item, "unit");
    const models = namesIn(item, "model", (name) => detailsOf(draft).some(({ model }) => model === name));
    // "Horrors" may be the models of any colour, but "Assault Marines" are never those of a Tactical Squad.
    return named.some((name) => titles.includes(name)) || models.length > 0;
  }

  /** The unit's own name again is a second such unit, or else the list of its models. */
  private isAnother(at: number, isCounted: boolean, cost: number | undefined): boolean {
    const draft = this.draft as Draft;
    const item = this.items[at];
    const isSized = draft.size !== undefined || draft.numbers.length > 0;
    if (draft.line === this.line) {
      const first = this.items.indexOf(draft.item);
      const hasCount = this.countBefore(first) !== undefined || isCount(this.numberAfter(first));
      return (
        item.depth === 0 && this.items.slice(0, at).some(parts) && (hasCount || !isCounted) && !this.reader.isPrintout
      );
    }
    if (
      this.isUnder ||
      (this.line.hasStats && cost === undefined) ||
      draft.numbers.some(({ text }) => text.endsWith("#"))
    )
      return this.items.some(({ text }) => text.endsWith("#"));
    if (this.reader.isPrintout) {
      const isInside = fold(item.text) !== fold(draft.item.text) && (cost ?? 0) <= Math.max(...draft.costs);
      return isCounted ? isSized && !isInside : cost !== undefined && !isInside;
    }
    const isSingle = detailsOf(draft).every(({ maxModels }) => maxModels === 1);
    return isSized || !isCounted || isSingle || (cost !== undefined && draft.costs.length > 0);
  }

  /** The unit that the words from here are about: one that they name before any comma, or else the last. */
  private nextUnit(from: number): { at: number; draft?: Draft } {
    const { items, reader } = this;
    // Under "Heralds:", each line that starts with a god is another Herald.
    const last = this.draft;
    if (
      from === 0 &&
      last?.god &&
      last.entries.length > 1 &&
      !last.line.items.includes(last.god) &&
      is(items.find(isWord), "god") &&
      !reader.isPrintout
    )
      return { at: items.length, draft: reader.open(this.line, last.item, last.entries) };
    for (let at = from; at < items.length; at++) {
      if (this.opens(at)) {
        const owner = this.draft?.owner ?? this.draft;
        const draft = reader.open(this.line, items[at], reader.entriesIn(items[at]));
        if (detailsOf(draft)[0].isTransport) draft.owner = owner;
        this.used.add(items[at]);
        return { at, draft };
      }
      const isOfLast =
        this.draft &&
        (from > 0 || !this.isLabelled) &&
        items.slice(from, at).some((item) => isWord(item) && !isUnknown(item) && !is(item, "same", ...IDLE));
      if (isOfLast && (isMark(items[at]) || is(items[at], "with", "and"))) return { at, draft: this.draft };
    }
    const same = items.slice(from).find((item) => is(item, "same"));
    const draft =
      same && this.draft && this.draft.line !== this.line
        ? reader.open(this.line, this.draft.item, this.draft.entries)
        : this.draft;
    return { at: items.length, draft };
  }

  /** Where the next unit's words start, with its count and any that describe it. */
  private startOfNext(from: number): number {
    this.draft = this.reader.current;
    const at = this.items.findIndex((_, index) => index >= from && this.opens(index));
    if (at < 0) return this.items.length;
    const between = this.items.slice(from, at);
    const cut = between.findLastIndex(
      (item) => isMark(item) || is(item, "and", "with", "joins") || item.use === "cost",
    );
    return cut >= 0 ? from + cut + 1 : at - (this.countBefore(at) && at > from ? 1 : 0);
  }

  /** The price of one model counts nothing, as in `12 Bloodletters (12x10) = 120` and `Daemonettes (9 each) x14`. */
  private dropPrice(item: Item): void {
    const { draft, items, line } = this;
    const [at, name] = [items.indexOf(item), items.indexOf(draft?.item as Item)];
    if (draft?.line !== line || at < name || this.used.has(item) || item.use === "times") return;
    const [{ minModels, maxModels, pointsPerModel }] = detailsOf(draft);
    if (maxModels === 1 || minModels === 1 || item.value !== pointsPerModel) return;
    const sizes = items.filter((each) => each !== item && isCount(each) && (each.value ?? 0) >= minModels);
    const isTotalled = items.slice(at + 1).some((each) => each.value !== undefined && isCost(each, draft));
    const isSum = sizes.some(({ start }) => start < item.start) && (isTotalled || items[at - 1].use === "times");
    const isEach = sizes.length > 0 && /^(?:each|ea|apiece)$/i.test(items[at + 1]?.text);
    const isLone = sizes.length === 1 && !isTotalled && !isEach && items[at - 1] === sizes[0];
    if (item.use !== "cost" && (isLone || !(isSum || isEach))) return;
    this.used.add(item);
    if (items[at - 1].use === "times" && sizes.some((each) => each !== items[at - 1])) this.used.add(items[at - 1]);
  }

  private readNumber(item: Item): void {
    const { draft, line } = this;
    if (item.value === undefined || this.used.has(item) || !draft) return;
    const isOwn = draft.line === line || !this.items.some((each) => isWord(each) && !is(each, ...IDLE));
    const at = this.items.indexOf(item);
    const isSummed = [-1, 1].some(
      (side) => this.items[at + side]?.text === "+" && (this.items[at + side * 2]?.value ?? 0) > 20,
    );
    const name = this.items.indexOf(draft.item);
    const isBeside =
      name < 0 || at < name || item === this.numberAfter(name) || this.items.slice(name + 1, at).every(isMark);
    const isSquad =
      detailsOf(draft).some(({ maxModels }) => maxModels > 1) &&
      (draft.numbers.length === 0 || isBeside || draft.numbers.at(-1) === this.items[at - 1]);
    // `10-15` and `10+1` are neither a size nor a number of units.
    const isRange = /^[-–+]$/.test(line.text.slice(this.items[at - 2]?.end, item.start)) && isCount(this.items[at - 2]);
    const isSize = ({ use }: Item): boolean => !use || use === "size";
    const isSplit =
      item.use === "copies"
        ? /^(?:in|into|as)$/i.test(this.items[at - 1]?.text) && draft.numbers.length > 0
        : draft.line !== line && isOwn && isSize(item) && draft.numbers.some(isSize);
    // `40 Plaguebearers` is too many models, and not too few points.
    const isHorde = isSquad && at === name - 1 && isCount(item) && item.value !== detailsOf(draft)[0].points;
    const isOfGod = !isSquad && item.value >= 5 && is(this.items.slice(0, at).findLast(isWord), "god");
    if ((isCost(item, draft) && !isHorde) || ((isSummed || isOfGod) && !item.use)) {
      if (isOwn || draft.costs.every((cost) => cost < (item.value ?? 0))) draft.costs.push(item.value);
    } else if (!isOwn && (line.hasStats || this.reader.isPrintout)) return;
    else if (isSplit || (isSquad && isRange && !item.use))
      doubt(line, `it is not clear what "${item.text}" counts. Write one size, or "2x10" for two units`);
    else if (item.use || (isOwn && (isSquad || item.value === 1 || (isBeside && item.value < 10))))
      draft.numbers.push(item);
    else if (item.value > 1 && !this.reader.isPrintout && line.found.doubts.length === 0)
      doubt(
        line,
        `it is not clear what "${item.text}" counts. Write "x${item.value}" for a count, or "${item.value} points"`,
      );
  }

  private readWord(at: number): void {
    const { draft, items, line, reader } = this;
    const item = items[at];
    if (!isWord(item) || this.used.has(item)) return;
    const fits = (each?: Draft): boolean =>
      !!each &&
      (optionsFor(item, each).length > 0 || this.isModel(item, each) || this.leaderIn(item, each) !== undefined);
    const target = !fits(draft) && fits(draft?.owner) ? draft?.owner : draft;
    const isIdle = item.meanings.some(({ sort, partly }) => IDLE.includes(sort) && !partly);
    if (is(item, "not")) this.used.add(items[at + 1]);
    else if (!target && is(item, "same")) doubt(line, NOTHING_ABOVE);
    else if (!target) {
      if (!isIdle && (!is(item, "rule", "god") || is(item, "upgrade")) && !line.hasStats) this.readStrange(at);
    } else if (is(item, "warlord")) {
      const after = items.slice(at + 1).filter(isWord);
      if (after.length !== 1 || !is(after[0], "not")) target.labels.warlord = true;
    } else if (is(item, "same")) this.readSame(target);
    else if (is(item, "god")) this.readGod(item, target);
    else if (is(item, "command")) {
      for (const name of ["Champion", "Icon of Chaos", "Instrument of Chaos"])
        target.wanted.push({ item: { ...item, meanings: reader.itemNamed(name).meanings }, line });
    } else if (isIdle) this.checkShared(at, target);
    else if (detailsOf(target).every((details) => alwaysHas(item, details))) {
      this.dropNumbers(at);
      target.wanted.push({ item, line });
    } else if (this.leaderIn(item, target) !== undefined) {
      target.itemised = true;
      this.dropNumbers(at);
    } else if (
      this.isModel(item, target) &&
      !optionsFor(item, target).some(({ name }) => fold(name) === fold(item.text))
    )
      this.readModels(at, target);
    else if (optionsFor(item, target).length > 0) {
      if (!line.hasStats || target.line === line) this.readUpgrade(at, target);
    } else if (is(item, "formation"))
      target.labels = { ...target.labels, detachment: undefined, formation: namesIn(item, "formation")[0] };
    else if (is(item, "unit") && !is(item, "upgrade"))
      reader.remark(line, is(item, "rule") || reader.isPrintout ? [] : [item]);
    else if (is(item, "rule") && (!is(item, "upgrade", "gear") || reader.isPrintout || this.isRuleList())) {
      this.dropNumbers(at);
      if (
        is(item, "rolled") &&
        !reader.isPrintout &&
        !detailsOf(target).some(({ gear }) => gear.includes(namesIn(item, "rolled")[0]))
      )
        note(line, `"${item.text}" is left out. Powers, rewards and traits are chosen or rolled in each game.`);
    } else if (!line.hasStats) this.readStrange(at);
  }

  private leaderIn(item: Item, draft: Draft): string | undefined {
    const { leader, model } = detailsOf(draft)[0];
    const names = namesIn(item, "model", (name) => name === leader || name === model);
    return names.length === 1 && names[0] === leader ? leader : undefined;
  }

  /** The numbers of something that comes free say nothing about the unit. */
  private dropNumbers(at: number): void {
    const [before, after] = [this.countBefore(at), this.numberAfter(at)];
    const isApart =
      this.draft?.line !== this.line || (this.draft.item.start < this.items[at].start && this.draft.numbers.length > 0);
    if (before && (isApart || (before.value ?? 0) <= 2)) this.used.add(before);
    if (after && (after.value === 0 || (this.draft?.line !== this.line && (this.draft?.costs.length ?? 0) > 0)))
      this.used.add(after);
  }

  private readGod(item: Item, draft: Draft): void {
    draft.god ??= item;
    if (!this.reader.isPrintout && namesIn(item, "god")[0] !== namesIn(draft.god, "god")[0])
      doubt(
        this.line,
        `one unit cannot be of both "${draft.god.text}" and "${item.text}". Give each unit its whole name`,
      );
  }

  private readSame(draft: Draft): void {
    const earlier = this.reader.drafts.slice(0, this.reader.drafts.indexOf(draft));
    draft.like = earlier.findLast((other) => this.isModel(draft.item, other)) ?? earlier.at(-1);
    if (!draft.like) doubt(this.line, NOTHING_ABOVE);
  }

  /** `2 Heralds, one with a locus` is two different units, and `10 Marines, 2 with meltaguns` is a count. */
  private checkShared(at: number, draft: Draft): void {
    const count = is(this.items[at], "with") ? this.countBefore(at) : undefined;
    const isApart = count && count.use !== "size" && at > 1 && (parts(this.items[at - 2]) || count.depth > 0);
    if (!isApart) return;
    if (detailsOf(draft).every(({ maxModels }) => maxModels === 1)) doubt(this.line, DIFFERENT);
    this.items[at - 1] = this.items[at];
    this.items[at] = count;
  }

  private readModels(at: number, draft: Draft): void {
    const after = this.numberAfter(at);
    const count = this.countBefore(at) ?? (after && !isCost(after, draft) ? after : undefined);
    const narrower = draft.entries.filter((entry) => namesIn(this.items[at], "unit").includes(titleOf(entry)));
    if (narrower.length > 0) draft.entries = narrower;
    if (count) this.used.add(count);
    if (after) this.used.add(after);
    if (after && isCost(after, draft) && draft.costs.length === 0) draft.costs.push(after.value ?? 0);
    if (this.line.hasStats || (!count && !after)) return;
    const isMore = count?.use === "more" || (this.line.margin.endsWith("+") && draft.line !== this.line);
    if (isMore) draft.modelsCost = after?.value;
    draft.itemised ||= draft.size !== undefined || detailsOf(draft)[0].leader !== undefined;
    draft.size = (draft.size ?? (isMore ? detailsOf(draft)[0].minModels : 0)) + (count?.value ?? 1);
  }

  private readUpgrade(at: number, draft: Draft): void {
    const { items, line, reader } = this;
    const item = items[at];
    const options = optionsFor(item, draft);
    const most = Math.max(...options.map((option) => option.most ?? 10));
    // "Rewards:" heads the rewards that follow.
    if (options.length > 1 && items[at + 1]?.text === ":" && !this.countBefore(at) && item.words.length === 1) return;
    const wanted: Wanted = { item, line };
    const isPrice = ({ value = 0 }: Item): boolean =>
      options.some(({ points }) => value === (points ?? 0) * (wanted.count ?? 1));
    const [before, after] = [this.countBefore(at), this.numberAfter(at)];
    const describes = draft.line === line && item.start < draft.item.start;
    if (before && !describes) {
      wanted[!before.use && (before.value ?? 0) > most && isPrice(before) ? "cost" : "count"] = before.value;
      this.used.add(before);
    }
    const number = after?.value ?? 0;
    const isSize =
      !!after && after.use !== "cost" && (after.use !== undefined || !isPrice(after)) && !isCost(after, draft);
    if (after && isSize && most > 1 && number <= most && wanted.count === undefined) wanted.count = number;
    else if (after && (isPrice(after) ? !isSize : !isSize && number < detailsOf(draft)[0].points)) wanted.cost = number;
    if (after && (wanted.cost === number || (wanted.count === number && !before))) this.used.add(after);
    const name = items.indexOf(draft.item);
    const size =
      name < 0 ? (draft.size ?? draft.numbers[0]?.value) : (this.countBefore(name) ?? this.numberAfter(name))?.value;
    if (after && number === size && options.some(({ taken }) => taken === "all")) this.used.add(after);
    const price = this.numberAfter(after && this.used.has(after) ? items.indexOf(after) : items.length);
    if (price && wanted.cost === undefined && isPrice(price)) {
      wanted.cost = price.value;
      this.used.add(price);
    }

    const last = draft.wanted.at(-1);
    const between = last?.line === line ? items.slice(items.indexOf(last.item) + 1, at) : undefined;
    // A printout follows what is bought with the names of its rules, such as "Greater Rewards".
    const isRuleName = options.some(({ rolled }) => rolled) && /s$/i.test(item.text) && !wanted.count && !wanted.cost;
    if (reader.isPrintout && isRuleName) return;
    wanted.explains = between && (item.depth > (last?.item.depth ?? 0) || !between.some(parts)) && between.length > 0;
    const bearer = /^on$/i.test(items[at + 1]?.text)
      ? items[at + 2]
      : items.slice(0, at).findLast((each) => parts(each) || is(each, "model"));
    if (bearer && this.leaderIn(bearer, draft)) wanted.on = this.leaderIn(bearer, draft);
    draft.wanted.push(wanted);
  }

  private readStrange(at: number): void {
    const { draft, items, line, reader } = this;
    const rest = items.slice(at + 1);
    // A combi-melta is no meltagun.
    const length = rest.findIndex((item, index) => !isUnknown(item) && !/\p{L}-$/u.test(items[at + index].text));
    const run = [items[at], ...(length < 0 ? rest : rest.slice(0, length))];
    for (const item of run) this.used.add(item);
    const last = at + run.length - 1;
    const span = { start: items[at].start, end: items[last].end };
    const after = this.numberAfter(last);
    const isOwnLine = draft?.line === line;
    const isBought =
      (after?.use === "cost" && after.value !== 0 && !isOwnLine) ||
      (!!this.countBefore(at) && (!reader.isPrintout || (!this.isUnder && at === items.findIndex(isWord))));
    const isName = isOwnLine && (items[at].depth > 0 || (span.end < draft.item.start && isMark(items[last + 1])));
    if (reader.isPrintout && !isBought && !isOwnLine && this.isRuleList()) return;
    if (draft && !isBought && (reader.isPrintout || isName)) draft.loose.push({ line, span });
    else reader.strange(line, span, draft);
    if (after && !isOwnLine) this.used.add(after);
  }
}
