import { FILE_LIMITS } from "../../battlescribe/files/formats.js";
import { LIMITS } from "../../input/limits.js";
import { baseName, sortOf } from "../file-names.js";
import { importer, NEVER } from "../run/pool.js";
import { messageOf } from "../run/work.js";
import { dataIn, pathsOf, valueAt } from "../state/data.js";
import { openFiles } from "../state/imports.js";
import { notify } from "../state/notice.js";
import { draft } from "../state/text.js";
import { page } from "../state/view.js";
import { armyHalf, armyTab, changeSetup, openList, PASTED } from "./setup.js";

const TEXT = /\.(?:txt|text|md|html?|csv|ya?ml|json)$/i;
/** What only a scenario, a study or saved results have. */
const SCENARIO = /^\W*(?:kind|study|attacker|defender)"? *:|"(?:schemaVersion|kind)" *:/im;

async function openAsList(file: File, isOpponent: boolean): Promise<void> {
  const limit = sortOf(file.name) ? FILE_LIMITS.bytes : LIMITS.fileBytes;
  if (file.size > limit)
    return notify(`${file.name}: it is over the limit of ${limit.toLocaleString("en")} bytes`, true);
  const text = await importer.run(NEVER, "listInFile", file);
  openList(isOpponent ? { enemy: text, against: PASTED } : { list: text });
  [page.value, armyHalf.value, armyTab.value] = ["army", "scenario", isOpponent ? "Opponent" : "List"];
  notify(`Opened ${file.name}${isOpponent ? " as the opponent" : ""}.`);
}

/** A list goes to the Army page, unless a scenario names it as a roster. So does a roster that is dropped there. */
export async function openDropped(given: File[]): Promise<void> {
  const isHere = page.value === "army";
  const heads = await Promise.all(
    given.map((file) => (TEXT.test(file.name) ? file.slice(0, LIMITS.fileBytes).text() : "")),
  );
  const scenario = heads.find((text) => SCENARIO.test(text));
  const data = scenario === undefined ? (isHere ? undefined : draft.value) : dataIn(scenario);
  const named = pathsOf("roster", data ?? {}).map((path) => baseName(valueAt(data, path) as string));
  // On the other page, YAML that is no list of units is a scenario with a fault in it.
  const isText = (file: File, text: string): boolean =>
    TEXT.test(file.name) &&
    !SCENARIO.test(text) &&
    (isHere || !/\.(?:ya?ml|json)$/i.test(file.name) || /^- |"units"/m.test(text));
  const lists = given.filter(
    (file, at) =>
      !named.includes(file.name) &&
      (isText(file, heads[at]) || (isHere && !scenario && sortOf(file.name) === "roster")),
  );
  const rest = given.filter((file) => !lists.includes(file));
  await openFiles(rest, named);
  if (scenario !== undefined) page.value = "fight";
  else if (isHere && rest.some(({ name }) => sortOf(name) === "catalogue")) changeSetup({ usesCatalogues: true });
  try {
    if (lists.length > 0) await openAsList(lists[0], isHere && armyTab.value === "Opponent" && lists.length === 1);
    if (lists.length > 1) await openAsList(lists[1], true);
    if (lists.length > 2) notify(`Only two lists were opened, of ${lists.length}: yours and the opponent's.`, true);
  } catch (error) {
    notify(messageOf(error), true);
  }
}
