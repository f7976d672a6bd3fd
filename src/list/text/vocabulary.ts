/** Finds the names in a line, longest first. What each means there is for the reader to decide. */
import { DISCIPLINES, POWERS } from "../../rules/psychic/disciplines.js";
import { SPECIAL_RULES } from "../../rules/special/catalogue.js";
import { GODS } from "../../rules/special/foes.js";
import { UNIT_TYPES } from "../../rules/special/unit-types.js";
import { WEAPONS } from "../../units/library/data.js";
import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import { WARGEAR } from "../../units/wargear.js";
import { FORMATIONS, INCURSION } from "../detachments.js";
import { type Entry, titleOf } from "./entries.js";
import { HEADINGS, KEYWORDS, NICKNAMES, PRINTED } from "./nicknames.js";
import { type Token, tokensOf } from "./tokens.js";

export type Sort =
  | keyof typeof KEYWORDS
  | keyof typeof HEADINGS
  | "formation"
  | "god"
  | "unit"
  | "upgrade"
  | "model"
  | "gear"
  | "rule"
  | "rolled";

interface Meaning {
  sort: Sort;
  name: string;
  /** Only some of the name's words were typed. */
  partly?: boolean;
}

/** A name of one or more words, a word that is in no name, a number or a mark. */
export interface Item extends Token {
  meanings: Meaning[];
}

export const isMark = ({ words }: Token): boolean => words.length === 0;
export const isWord = (item: Token | undefined): boolean => !!item && !isMark(item) && item.value === undefined;
export const isUnknown = (item: Item): boolean => isWord(item) && item.meanings.length === 0;
export const is = (item: Item | undefined, ...sorts: Sort[]): boolean =>
  !!item?.meanings.some(({ sort }) => sorts.includes(sort));

/** The names of one sort that an item could be. A whole name hides those that it is only a part of. */
export function namesIn(item: Item, sort: Sort, among: (name: string) => boolean = () => true): string[] {
  const found = item.meanings.filter((meaning) => meaning.sort === sort && among(meaning.name));
  const whole = found.filter(({ partly }) => !partly);
  return [...new Set((whole.length > 0 ? whole : found).map(({ name }) => name))];
}

const LONGEST = 9;
const wordsIn = (name: string): string[] => tokensOf(name).flatMap(({ words }) => words);
const inAnyOrder = (words: string[]): string => words.toSorted().join(" ");
const NICKNAMED = new Map(NICKNAMES);

/** These alone are too common to name a unit or an upgrade. */
const COMMON =
  "Chaos Daemon Daemonic Khorne Tzeentch Nurgle Slaanesh Lord Great Master Dark Squad Pack Brood Team Space Guard " +
  "Change Rage Wrath Burning Exalted Heavy Assault Strike Fire Blood Warp Infantry Upgrade Mark Big To One Two A And With " +
  "Drop Land Soul Skull Flesh Nurgling";

export class Vocabulary {
  private readonly common = new Set(wordsIn(COMMON));
  private readonly whole = new Map<string, Meaning[]>();
  private readonly byWord = new Map<string, { words: string[]; meaning: Meaning }[]>();
  private readonly added = new Set<string>();
  private readonly learned = new Set<Entry>();

  constructor(readonly entries: Entry[]) {
    for (const entry of entries) this.add("unit", titleOf(entry), [entry.name, ...entry.aliases]);
    for (const entry of entries) if (entry.isBuiltIn) this.learn(entry);
    for (const [sort, words] of Object.entries(KEYWORDS)) for (const word of words) this.add(sort as Sort, word);
    for (const word of KEYWORDS.unsure) this.add("chat", word);
    for (const [sort, rows] of Object.entries(HEADINGS)) for (const row of rows) this.add(sort as Sort, ...row);
    for (const { name } of FORMATIONS) this.add("formation", name);
    for (const { name } of GODS) {
      const god = name.replace("Daemon of ", "");
      this.add("god", god, [name, `Mark of ${god}`, `Mo${god[0]}`, `Do${god[0]}`]);
    }
    for (const name of [...Object.keys(WEAPONS), ...Object.keys(WARGEAR)]) this.add("gear", name);
    const records = [...SPECIAL_RULES, ...NOT_MODELLED, ...POWERS, ...DISCIPLINES].map(({ name }) => name);
    const rolled = [
      ...SPECIAL_RULES.filter(({ reward, discipline }) => reward || discipline),
      ...POWERS,
      ...DISCIPLINES,
    ];
    for (const { name } of rolled) this.add("rolled", name);
    for (const levels of [1, 2, 3]) this.add("upgrade", `+${levels} ML`);
    const listed = [INCURSION, ...FORMATIONS].flatMap(({ rules }) => rules);
    for (const name of [...records, ...listed, ...Object.keys(UNIT_TYPES), ...PRINTED]) this.add("rule", name);
  }

  /** Adds the names of a unit's upgrades, models and weapons. It says whether they are new. */
  learn(entry: Entry): boolean {
    if (this.learned.has(entry)) return false;
    this.learned.add(entry);
    const { options, model, leader, gear } = entry.details();
    for (const { name, aliases = [], model: bearer, leads } of options) {
      // A Farseer Skyrunner is the unit and then its upgrade.
      const others = [...aliases, ...(bearer ? [bearer] : [])].filter((alias) => !alias.startsWith(`${entry.name} `));
      this.add("upgrade", name, [...others, ...(leads ? ["Champ", "Champion"] : [])]);
    }
    this.add("model", model);
    if (leader) this.add("model", leader, ["Leader", "Champion"]);
    for (const name of gear) this.add("gear", name);
    return true;
  }

  private add(sort: Sort, name: string, aliases: readonly string[] = []): void {
    const append = <Value>(map: Map<string, Value[]>, key: string, value: Value): void => {
      map.set(key, [...(map.get(key) ?? []), value]);
    };
    const inPart = ["unit", "upgrade", "model"].includes(sort);
    const nicknames = inPart || sort === "gear" ? (NICKNAMED.get(name) ?? []) : [];
    for (const spelling of [name, ...aliases, ...nicknames]) {
      if (this.added.has(`${sort} ${name} ${spelling}`)) continue;
      this.added.add(`${sort} ${name} ${spelling}`);
      const words = wordsIn(spelling);
      for (const key of new Set([words.join(""), ...(inPart || sort === "god" ? [inAnyOrder(words)] : [])]))
        append(this.whole, key, { sort, name });
      if (!inPart || nicknames.includes(spelling)) continue;
      for (const word of words) append(this.byWord, word, { words, meaning: { sort, name, partly: true } });
    }
  }

  /** Only a name in its own order may have a mark or a number in it, as `Be'lakor, the Dark Master` has. */
  private meaningsOf(span: Token[]): Meaning[] {
    const words = span.flatMap((token) => token.words);
    const exact = this.whole.get(words.join("")) ?? [];
    if (!span.every(isWord)) return span.length > 1 && !span.some(({ use, text }) => use || text === ":") ? exact : [];
    const isPart =
      words.some((word) => !this.common.has(word)) && new Set(words).size === words.length && !words.includes("with");
    const parts = (isPart ? (this.byWord.get(words[0]) ?? []) : []).filter((name) =>
      words.every((word) => name.words.includes(word)),
    );
    const whole = [...exact, ...(this.whole.get(inAnyOrder(words)) ?? [])];
    // "Flying" is an upgrade, and never short for a Flying Hive Tyrant.
    const isOther = whole.some(({ sort }) => sort === "upgrade" || sort in KEYWORDS || sort in HEADINGS);
    return [...whole, ...parts.map(({ meaning }) => meaning).filter(({ sort }) => !isOther || sort !== "unit")];
  }

  itemsOf(line: string): Item[] {
    const tokens = tokensOf(line);
    const items: Item[] = [];
    for (let at = 0; at < tokens.length; ) {
      let span = tokens.slice(at, isMark(tokens[at]) ? at + 1 : at + LONGEST);
      while (span.length > 1 && (isMark(span[span.length - 1]) || this.meaningsOf(span).length === 0))
        span = span.slice(0, -1);
      const [{ start, depth }, { end }] = [span[0], span[span.length - 1]];
      const words = span.flatMap((token) => token.words);
      const token = span.length > 1 ? { text: line.slice(start, end), start, end, depth, words } : span[0];
      items.push({ ...token, meanings: this.meaningsOf(span) });
      at += span.length;
    }
    return items;
  }
}
