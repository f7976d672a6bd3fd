import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import { matching, mismatch } from "../../units/library/find.js";
import type { Report, UnitRequest } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import type { Catalogues, DraftUnit, SourceRequest } from "../../units/sources.js";
import type { BattleScribeFile } from "../files/formats.js";
import { open, type XmlFile } from "../files/open.js";
import { textAt } from "../files/xml.js";
import { memoized, rounded, totalPoints, wordsKey } from "../selection.js";
import { convert, type SelectedUnit } from "../unit/convert.js";
import { UserEffects } from "../unit/import-notes.js";
import { defaultUnit, selectUnit } from "./build.js";
import { type Candidate, CatalogueFile } from "./catalogue-file.js";
import { upgradeNamesOf } from "./option-paths.js";

const MOST_LISTED = 12;

/** A study of whole catalogues sets every name beside every other. */
const foldOnce = memoized(fold);

class CatalogueSet implements Catalogues {
  constructor(private readonly catalogues: CatalogueFile[]) {}

  names(): string[] {
    return this.catalogues.flatMap((file) =>
      file.candidates.filter((each) => each.isListed()).map((each) => this.label(each)),
    );
  }

  skipped(): { name: string; why: string }[] {
    return this.catalogues
      .flatMap(({ candidates }) => candidates)
      .flatMap((each) => {
        const why = each.whyNotUnit();
        return why ? { name: this.label(each), why } : [];
      });
  }

  has(name: string): boolean {
    return this.called(name).length > 0;
  }

  upgrades(name: string, { models, upgrades = [] }: Partial<UnitRequest> = {}): { name: string; points: number }[] {
    const costWith = (some: UnitRequest["upgrades"]): number | undefined => {
      const selected = this.select({ name, models, upgrades: some }, { error() {}, warning() {} });
      return selected && totalPoints(selected.selection);
    };
    const change = (before?: number, after?: number): number | undefined =>
      before === undefined || after === undefined ? undefined : rounded(after - before);
    const [now, bare] = [costWith(upgrades), costWith([])];
    return this.upgradeNames(name).flatMap((upgrade) => {
      const others = upgrades.filter((each) => fold(each.name) !== fold(upgrade));
      const beside =
        others.length < upgrades.length
          ? change(costWith(others), now)
          : change(now, costWith([...upgrades, { name: upgrade }]));
      // An upgrade that clashes with those chosen is priced as if it were alone.
      const points = beside ?? (upgrades.length > 0 ? change(bare, costWith([{ name: upgrade }])) : undefined);
      return points === undefined ? [] : { name: upgrade, points };
    });
  }

  upgradeNames(name: string): string[] {
    const found = this.find(name);
    if (typeof found === "string") return [];
    return upgradeNamesOf(found.file.entries, defaultUnit(found.file.entries, found.option));
  }

  build(request: SourceRequest, report: Report): DraftUnit | undefined {
    const selected = this.select(request, report);
    if (!selected) return undefined;
    const effects = new UserEffects(request.effects);
    const draft = convert(selected, request.edition, effects, report);
    effects.reportUnused(report, draft.name);
    return draft;
  }

  /** The unit as a roster would record it, or undefined once an error is reported. */
  select(request: Omit<UnitRequest, "edition">, report: Report): SelectedUnit | undefined {
    const found = this.find(request.name);
    if (typeof found !== "string") return selectUnit(found.file.entries, found, request, report);
    report.error(["unit"], found);
    return undefined;
  }

  /** The unit that a name means, or why there is none. */
  private readonly find = memoized((typed) => this.search(typed));

  private search(typed: string): Candidate | string {
    const called = this.called(typed);
    const all = called.length > 0 ? [] : this.catalogues.flatMap(({ candidates }) => candidates);
    const matches = called.length > 0 ? called : matching(typed, all);
    const units = matches.filter((each) => each.isUnit());
    const found = units.length > 0 ? units : matches;
    if (found.length === 1 || (found.length > 1 && units.length === 0 && called.length > 0)) return found[0];
    const shown = found.slice(0, MOST_LISTED).map((each) => ({ name: this.label(each) }));
    const more = found.length > MOST_LISTED ? `, or one of ${found.length - MOST_LISTED} more` : "";
    if (found.length > 1) return mismatch("unit", typed, shown, []) + more;
    if (all.length === 0) return `unknown unit "${typed}": the catalogues have no units`;
    return `${mismatch("unit", typed, [], all)} "warpodds units --catalogue FILE" lists a catalogue's units`;
  }

  /** The units whose whole name this is, or failing that, whose short name. */
  private readonly called = memoized((typed): Candidate[] => {
    const [key, folded] = [wordsKey(typed), fold(typed)];
    const candidates = this.catalogues
      .filter((file) => file.mayHave(typed.replace(/\s*\(.*/, "") || typed))
      .flatMap((file) => file.candidates);
    const full = (each: Candidate): string[] => [each.name, `${each.name} (${each.file.name})`];
    const tests = [
      (each: Candidate) => full(each).some((name) => foldOnce(name) === folded),
      (each: Candidate) => wordsKey(each.name) === key || wordsKey(each.option.name) === key,
      (each: Candidate) => each.aliases.some((name) => wordsKey(name) === key),
    ];
    const found = tests.map((test) => candidates.filter(test));
    return found.find((some) => some.some((each) => each.isUnit())) ?? found.find((some) => some.length > 0) ?? [];
  });

  /** A name that means only this unit. */
  private label({ name, file }: Candidate): string {
    const isTwin = (other: CatalogueFile): boolean =>
      other !== file && other.mayHave(name) && other.candidates.some((each) => foldOnce(each.name) === foldOnce(name));
    return this.catalogues.some(isTwin) ? `${name} (${file.name})` : name;
  }
}

/** One file for each id. Of two revisions, the later counts. */
function latest(documents: XmlFile[]): XmlFile[] {
  const revision = ({ head }: XmlFile): number => Number(head.revision) || 0;
  const byId = new Map(
    documents.toSorted((a, b) => revision(a) - revision(b)).map((each) => [`${each.format} ${each.head.id}`, each]),
  );
  return documents.filter((each) => [...byId.values()].includes(each));
}

export function openCatalogues(files: BattleScribeFile[]): Catalogues {
  const documents = latest(files.map((file) => open(file, "catalogue", "gameSystem")));
  const catalogues = documents.filter(({ format }) => format === "catalogue");
  if (catalogues.length === 0) {
    throw new InputError([
      { file: files[0]?.name, message: "a game system has no army's units. Add a catalogue (.cat or .catz)" },
    ]);
  }
  const armies = catalogues.map(({ head }) => textAt(head, "name").replace(/\s*(:| - ).*/, ""));
  const opened = catalogues.map((catalogue, index) => {
    const system = documents.find(({ format, gameId }) => format === "gameSystem" && gameId === catalogue.gameId);
    if (!system) {
      const message =
        "its game system is missing. Add the .gst or .gstz file that came with it, or name the folder that holds both";
      throw new InputError([{ file: catalogue.file, message }]);
    }
    const isUnique = distinct(armies).length === armies.length;
    return new CatalogueFile(isUnique ? armies[index] : textAt(catalogue.head, "name"), catalogue, system, catalogues);
  });
  return new CatalogueSet(opened);
}
