import { fold } from "../../input/names.js";
import { SHORT_FORMS } from "./nicknames.js";

/** What the signs around a number say that it is. `2x` multiplies what follows, and `x2` what went before. */
export type Use = "cost" | "size" | "more" | "copies" | "times" | "timesAfter";

/** A word, a number or a mark of punctuation. */
export interface Token {
  text: string;
  start: number;
  end: number;
  /** How many brackets it is in. */
  depth: number;
  /** As names are compared: in the singular, with short forms written out. A mark has none. */
  words: string[];
  value?: number;
  use?: Use;
}

const COUNTING =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const NUMBERS: Record<string, number> = {
  ...Object.fromEntries(COUNTING.split(" ").map((word, at) => [word, at + 1])),
  ...{ pair: 2, couple: 2, dozen: 12, thirty: 30 },
};

const singular = (word: string): string =>
  word.length < 3 ? word : word.replace(/(?<=..)ie(?:s)?$/, "y").replace(/(?<!s)[sz]$/, "");
const plain = (word: string): string => singular(fold(word.normalize("NFD")));
const split = (name: string): string[] => name.split(/[ -]/).map(plain).filter(isKept);
const isKept = (word: string): boolean => word !== "of" && word !== "the";
const WRITTEN_OUT = new Map(SHORT_FORMS.flatMap(([name, forms]) => forms.map((form) => [plain(form), split(name)])));

const ENDS = String.raw`(?![\p{L}\d])`;
const LEVEL = String.raw`(?:p?ml|m\.l|(?:psyker|mastery|psychic)(?:[ :(]{1,3}(?:mastery|level|lvl?|ml)){0,2}|level|lvl?)`;
const TOKEN = new RegExp(
  [
    String.raw`(?:${LEVEL}[ .:(-]{0,3}|l)(?<level>[1-4]|one|two|three|i{1,3})(?:${ENDS}|(?=x\d))(?: psyker)?`,
    `(?<plus>\\+)?(?<levels>[1-4])(?:st|nd|rd|(?<extra> ?x| extra| additional))? ?(?:mls?|mastery levels?|psyker levels?|levels?)${ENDS}(?! ?[1-4])(?: psyker)?`,
    String.raw`(?<armour>(?<![\d(])3\+(?![+)\p{L}\d]))`,
    // Saves, dice, years and editions look like numbers, and count nothing.
    String.raw`(?<idle>[2-6]\+{1,2}(?![\d+])|d[36]|\(20[01]\d\)|(?:warhammer |wh)?40(?:,?000|k)|\d+th(?: edition| ed)?|\d+ ?ppm)${ENDS}`,
    String.raw`(?:(?<at>@ ?)|(?<after>[x×*] ?(?=\d{1,2}(?!\d| ?(?:pts|points)))))?(?<digits>(?<![,\d])[1-4][,.]\d{3}(?!\d)|\d+(?:\.\d+)?|(?:${Object.keys(NUMBERS).join("|")})${ENDS})` +
      ` ?(?:(?<cost>p(?:oi)?n?ts?|p)${ENDS}|(?<size>#|-? ?(?:man|men|strong|models?|bases?)${ENDS})` +
      `|(?<more>(?:x ?)?(?:extra|additional|more))${ENDS}` +
      `|(?<copies>(?:x ?)?(?:units?|squads?|packs?|broods?|mobs?|groups?|lots?)${ENDS}(?: of)?)` +
      String.raw`|(?<!(?:[5-9]\d|\d{3}) ?)(?<times>[x×](?!\p{L})|(?<=\d)x|\*(?= ?\d)))?`,
    String.raw`(?<warlord>(?<=[([])w(?=[)\]]))`,
    String.raw`(?<word>\p{L}{2,30}?(?=x\d)|[\p{L}\p{M}]+(?:['’‘´\p{Cf}][\p{L}\p{M}]+)*)(?:-(?=\p{L})|(?<=\bw)\/(?:o\b)?)?`,
    String.raw`[,;:+&/=|()[\]{}.!?"“”–—-]`,
  ].join("|"),
  "giu",
);

const valueIn = (text: string): number => NUMBERS[text.toLowerCase()] ?? Number(text.replace(/[,.](?=\d{3}$)/, ""));

function readingOf(text: string, parts: Record<string, string | undefined>): Pick<Token, "words" | "value" | "use"> {
  const { level = parts.levels, digits, word } = parts;
  if (level) return { words: [`${parts.plus || parts.extra ? "plus" : "ml"}${valueIn(level) || level.length}`] };
  if (parts.armour) return { words: ["3+"] };
  if (digits) {
    const use = (["cost", "size", "more", "copies", "times"] as const).find((each) => parts[each]);
    return {
      words: [`${valueIn(digits)}`],
      value: valueIn(digits),
      use: parts.at ? "cost" : (use ?? (parts.after ? "timesAfter" : undefined)),
    };
  }
  if (parts.warlord) return { words: ["warlord"] };
  if (/^w\/o$/i.test(text)) return { words: ["without"] };
  return { words: word ? (WRITTEN_OUT.get(plain(word)) ?? [plain(word)]) : [] };
}

export function tokensOf(line: string): Token[] {
  const tokens: Token[] = [];
  // Bold type would otherwise read as a multiplication.
  const text = line.replace(/\*\*+|(?<!\d ?)\*/g, (stars) => " ".repeat(stars.length));
  let depth = 0;
  for (const { 0: found, index: start, groups = {} } of text.matchAll(TOKEN)) {
    const opened = found.split(/[([{]/).length - found.split(/[)\]}]/).length;
    const reading = readingOf(found, groups);
    const end = start + found.trimEnd().length;
    if (!groups.idle && reading.words.every(isKept))
      tokens.push({ text: line.slice(start, end), start, end, depth, ...reading });
    depth = Math.max(0, depth + opened);
  }
  return tokens;
}

const VALUE = String.raw`(?:(?:1[0-4]|\d)(?:\(\d+\))?\+{0,2}(?:\/\d\+{1,2})?|[-–*])`;
const STAT_RUN = new RegExp(String.raw`(?<![^\s|,;/])(?:${VALUE}(?:[\s|,;/]{1,12}|$)){6,}`, "g");
const NAMED_STAT = /\b(?:ws|bs|s|t|w|i|a|ld|sv|save|hp|ap|str|strength|range|front|side|rear) ?[:=]? ?[\d-][\d+/"]*/gi;
const STAT_HEADER = /\bws\W+bs\b|\bbs\W+(?:front|f)\b|\brange\W+(?:s|str|strength)\W+ap\b/i;
const WEAPON_ROW = /(?:\d"|\btemplate|\buser|[-|] ).{0,30}\b(?:melee|(?:assault|heavy|ordnance) d?\d|rapid fire)\b/i;

/** A line without its characteristics, if it has any. A number before a whole stat line is kept, as a count. */
export function withoutStats(line: string): string | undefined {
  const blank = (text: string): string => " ".repeat(text.length);
  const hasValues = (run: string): boolean => /\d/.test(run);
  if (STAT_HEADER.test(line)) return "";
  if ((line.match(NAMED_STAT)?.length ?? 0) >= 3) return line.replace(NAMED_STAT, blank);
  if (!line.match(STAT_RUN)?.some(hasValues)) return WEAPON_ROW.test(line) ? "" : undefined;
  return line.replace(STAT_RUN, (run) => {
    const values = run.split(/[\s|,;]+/);
    const count = values.findIndex((value) => /[-+–]/.test(value)) === 9 ? values[0] : "";
    return count + blank(run.slice(count.length));
  });
}
