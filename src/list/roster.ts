import { type BattleScribeFile, readBattleScribeRoster } from "../battlescribe/index.js";
import { LIMITS } from "../input/limits.js";
import { formatProblem, InputError } from "../input/problem.js";
import type { EditionNumber } from "../rules/editions.js";
import { sumBy } from "../stats/sum.js";
import type { Effects } from "../units/effects.js";
import { matching, mismatch } from "../units/library/find.js";
import type { Report } from "../units/library/request.js";
import type { Army, Catalogues, DraftUnit, Roster, SourceRequest } from "../units/sources.js";
import { numbered } from "../units/whole-roster.js";
import { buildArmy } from "./build.js";
import { legalityOf } from "./legal.js";
import { doubtsIn, notesIn, readList } from "./read.js";
import { isArmyYaml, readArmyYaml } from "./yaml.js";

export interface RosterOptions {
  /** Where a typed list's units are looked for first. */
  catalogues?: Catalogues;
}

/** An army that was typed, or written as YAML. */
class TextRoster implements Roster {
  constructor(
    private readonly file: string,
    private readonly armyIn: (edition: EditionNumber) => Army,
    private readonly catalogues?: Catalogues,
  ) {}

  army({ edition = 7, effects = {} }: { edition?: EditionNumber; effects?: Effects } = {}, report?: Report): Army {
    const army = this.armyIn(edition);
    const { list, faults = [], lines = [] } = army;
    for (const name of Object.keys(effects))
      report?.error(["effects", name], `effects are for a BattleScribe roster, and ${this.file} is not one`);
    const illegal = list && faults.length > 0 ? [[legalityOf(list, faults), ...faults].join(" ")] : [];
    for (const problem of [...notesIn(lines, this.file), ...illegal.map((message) => ({ file: this.file, message }))])
      report?.warning(["roster"], formatProblem(problem));
    return army;
  }

  build({ name, models, upgrades, edition, effects }: SourceRequest, report: Report): DraftUnit | undefined {
    const army = this.army({ edition, effects }, { ...report, warning() {} });
    const named = numbered(army).map(({ name }, index) => ({ name, aliases: [army.units[index].name], index }));
    const found = matching(name, named);
    if (new Set(found.map(({ index }) => JSON.stringify(army.units[index]))).size !== 1) {
      const all = found.length > 1 ? "" : ` The list has ${named.map((each) => `"${each.name}"`).join(", ")}`;
      return void report.error(["unit"], mismatch("unit", name, found, named) + all);
    }
    const { index } = found[0];
    const { list } = army;
    if (models === undefined && upgrades.length === 0) return army.units[index];
    if (!list) return void report.error(["unit"], `${this.file} gives this unit whole. Change its models there`);
    const unit = list.units[index];
    const changed = { ...unit, models: models ?? unit.models, upgrades: [...(unit.upgrades ?? []), ...upgrades] };
    try {
      const sources = { catalogues: this.catalogues };
      return buildArmy({ units: list.units.with(index, changed) }, { edition, sources }).units[index];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void report.error([upgrades.length > 0 ? "upgrades" : "models"], error.problems[0].message);
    }
  }
}

/** Runs some reading, and gives each of its problems the file, and the line that `lineOf` knows. */
function inFile<Value>(file: string, read: () => Value, lineOf?: (unit: unknown) => number | undefined): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((each) => ({ file, line: lineOf?.(each.path?.[1]), ...each })));
  }
}

/** A typed list, or the YAML that `import` writes. Throws `InputError` for every line that is in doubt. */
export function textRoster(text: string, file: string, { catalogues }: RosterOptions = {}): Roster {
  const refuse = (message: string): InputError => new InputError([{ file, message }]);
  const name = file.replace(/^.*[/\\]|\.[^.]*$/g, "");
  const sources = { catalogues };
  if (text.includes("\0")) throw refuse("this is not UTF-8 text. Save the list as UTF-8");
  if (isArmyYaml(text)) {
    const armyIn = (edition: EditionNumber): Army => readArmyYaml(text, file, name, { edition, sources });
    armyIn(7);
    return new TextRoster(file, armyIn, catalogues);
  }
  const { list, lines, skipped } = inFile(file, () => readList(text, { catalogues }));
  const doubts = doubtsIn(lines, file);
  if (doubts.length > 0) throw new InputError(doubts);
  if (list.units.length === 0)
    throw refuse(
      `no unit was found in it. Give a BattleScribe roster, or a list with lines such as "10 Bloodletters, icon"`,
    );
  const lineOf = (unit: unknown): number | undefined => lines.find(({ units }) => units.includes(unit as number))?.line;
  const armyIn = (edition: EditionNumber): Army => {
    const army = inFile(file, () => buildArmy({ name, ...list }, { edition, sources }), lineOf);
    return { ...army, points: army.points + sumBy(skipped, ({ points }) => points), skipped, lines };
  };
  return new TextRoster(file, armyIn, catalogues);
}

/** Whether a file is BattleScribe's own, by its name or its first bytes. */
export function isBattleScribe({ name, bytes }: BattleScribeFile): boolean {
  const head = new TextDecoder().decode(bytes.subarray(0, 2000)).replaceAll("\0", "");
  return /\.(?:ros|cat|gst)z?$/i.test(name) || /^PK\p{Cc}|<(?:roster|catalogue|gameSystem)\s/u.test(head);
}

/** Reads a `.ros` or `.rosz` file, a typed list, or the YAML that `import` writes. Throws `InputError`. */
export async function readRoster(file: BattleScribeFile, options?: RosterOptions): Promise<Roster> {
  if (isBattleScribe(file)) return readBattleScribeRoster(file);
  if (file.bytes.length <= LIMITS.fileBytes)
    return textRoster(new TextDecoder().decode(file.bytes), file.name, options);
  const message = `the list is over the limit of ${LIMITS.fileBytes.toLocaleString("en")} bytes. Check that it is the right file`;
  throw new InputError([{ file: file.name, message }]);
}
