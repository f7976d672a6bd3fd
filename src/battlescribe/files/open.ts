import { InputError } from "../../input/problem.js";
import { type BattleScribeFile, FILE_LIMITS, FORMATS, type Format } from "./formats.js";
import { unzip } from "./unzip.js";
import { type Element, parseXml, textAt } from "./xml.js";

/** The games that use the 7th-edition rules, by id: neither names nor profile columns tell editions apart. */
const GAMES = ["e1ebd931-a209-3ce4-87b4-d9918d25530b", "ca571888-56a9-c58e-ddaf-54f4713538bc"];

/** A file of a game that can be read. */
export interface XmlFile {
  file: string;
  format: Format;
  /** The root's attributes. */
  head: Element;
  gameId: string;
  text: string;
  /** Parsed when first asked for, since most of a folder's catalogues are never needed. */
  root(): Element;
}

function refusal(file: string, message: string): InputError {
  return new InputError([{ file, message }]);
}

function contentsOf(source: BattleScribeFile, wanted: string): Uint8Array {
  const { name, bytes } = source;
  if (bytes.length > FILE_LIMITS.bytes) {
    throw refusal(name, `the file is over the limit of ${FILE_LIMITS.bytes.toLocaleString("en")} bytes`);
  }
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== "PK") return bytes;
  const members = unzip(source);
  if (members.length === 1) return members[0];
  if (members.length === 0) throw refusal(name, `the archive holds no ${wanted}. Check that it is the right file`);
  throw refusal(name, `the archive holds ${members.length} BattleScribe files. Unpack it, and name the ones you want`);
}

/** An XML file states its encoding: UTF-16 by its first two bytes, and any other in its declaration. */
function decoded(bytes: Uint8Array, file: string): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf-?16)([^"']+)/i.exec(head)?.[1] ?? "utf-8";
  const encoding = /^(\xff\xfe|<\0)/.test(head) ? "utf-16le" : /^(\xfe\xff|\0<)/.test(head) ? "utf-16be" : declared;
  try {
    // Without `stream`, Node 20 reads windows-1252 as Latin-1 and loses curly quotes.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw refusal(file, `this is not BattleScribe's XML in the encoding ${encoding}. Save it again as UTF-8`);
  }
}

/** Opens a file that must be of one of these formats. */
export function open(source: BattleScribeFile, ...formats: Format[]): XmlFile {
  const file = source.name;
  const { noun, endings } = FORMATS[formats[0]];
  const text = decoded(contentsOf(source, noun), file).trimStart();
  if (text === "") throw refusal(file, `the file is empty. Save the ${noun} again`);
  const [, format, attributes] =
    /<(roster|catalogue|gameSystem)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*\/?>/.exec(text.slice(0, 20_000)) ??
    [];
  if (/<!(DOCTYPE(?! html)|ENTITY)/i.test(text)) {
    throw refusal(
      file,
      "it declares a DOCTYPE or entities, which BattleScribe files do not have. Remove the declaration",
    );
  }
  if (!format) {
    const cause = /^<\?xml[^<]*(<(roster|catalogue|gameSystem)[^>]*)?$/.test(text)
      ? "the file is cut short"
      : `this is not a BattleScribe ${noun}`;
    throw refusal(file, `${cause}. Save the ${noun} from BattleScribe or New Recruit as ${endings}`);
  }
  const found = format as Format;
  if (!formats.includes(found)) {
    const use =
      found === "roster"
        ? `Read it with "warpodds import", or "roster:" in a scenario`
        : `Name it with --catalogue, or "catalogues:" in a scenario`;
    throw refusal(file, `this is a ${FORMATS[found].noun}, not a ${noun}. ${use}`);
  }
  if (!text.includes(`</${format}`) && !text.includes(`<${format}${attributes}/>`)) {
    throw refusal(file, `the file is cut short: its XML ends before </${format}>. Save or download it again`);
  }
  const head = parseXml(`<${format}${attributes}/>`, format, file);
  const version = textAt(head, "battleScribeVersion");
  if (found !== "roster" && version.startsWith("1.")) {
    const fix =
      "Use format 2.00 or later: BattleScribe 2's data editor converts it, and BSData's current files are in it";
    throw refusal(file, `this ${FORMATS[found].noun} is in BattleScribe's old format ${version}. ${fix}`);
  }
  const gameId = textAt(head, found === "gameSystem" ? "id" : "gameSystemId");
  if (!GAMES.includes(gameId)) {
    const game = textAt(head, found === "gameSystem" ? "name" : "gameSystemName") || `another game (id "${gameId}")`;
    const known = "warpodds reads Warhammer 40,000 7th Edition and The Horus Heresy 1.0";
    throw refusal(file, `this ${FORMATS[found].noun} is for ${game}. ${known}`);
  }
  let root: Element | undefined;
  return { file, format: found, head, gameId, text, root: () => (root ??= parseXml(text, format, file)) };
}
