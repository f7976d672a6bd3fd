import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import type { XmlFile } from "../files/open.js";
import { type Element, elements, textAt } from "../files/xml.js";
import { isModelProfile, isVehicleProfile, type Selection, totalPoints, wordsKey, wordsOf } from "../selection.js";
import { type ArmyPart, BUILDING, divide, ownUnits, standsAlone } from "../unit/divide.js";
import { hasModels, isCharacter, modelSetsOf } from "../unit/models.js";
import { hullOf } from "../unit/vehicles.js";
import { defaultUnit, squadronOf } from "./build.js";
import { EntryIndex, type Option } from "./entry-index.js";
import { FORMATION, type FoundEntry, findEntries, shortNames } from "./listing.js";
import { defaultInfoOf, selectionOf } from "./selections.js";

/** Something that a unit's name can mean. */
export interface Candidate {
  /** No other candidate of the file has it. */
  name: string;
  aliases: string[];
  option: Option;
  /** The entries that it is inside, outermost first. */
  within: Option[];
  file: CatalogueFile;
  /** False for a building, a formation or a switch. */
  isUnit(): boolean;
  /** False too for a wrapper around a unit that has a name of its own, and for one vehicle of a squadron. */
  isListed(): boolean;
  /** Why a building or a formation is not a unit. A switch has no reason. */
  whyNotUnit(): string | undefined;
}

/** One catalogue, parsed only when a name may be in it. */
export class CatalogueFile {
  private opened?: { entries: EntryIndex; candidates: Candidate[] };
  private allNames?: string;

  constructor(
    readonly name: string,
    private readonly catalogue: XmlFile,
    private readonly system: XmlFile,
    private readonly others: XmlFile[],
  ) {}

  get entries(): EntryIndex {
    return this.open().entries;
  }

  get candidates(): Candidate[] {
    return this.open().candidates;
  }

  /** False only if no entry has this name. */
  mayHave(name: string): boolean {
    const { text } = this.catalogue;
    if (this.opened || text.includes("<catalogueLink ") || this.others.length === 1) return true;
    this.allNames ??= [...new Set(`${text}${this.system.text}`.match(/\sname="[^"]*"/g))]
      .map((each) => wordsOf(each.slice(7, -1).replace(/&#?\w+;/g, "")).join(""))
      .join(" ");
    return this.allNames.includes(wordsOf(name).join(""));
  }

  /** The catalogues that this one draws on. */
  private linked(from: XmlFile, seen: XmlFile[]): Element[] {
    return elements(from.root(), "catalogueLinks", "catalogueLink").flatMap((link) => {
      const target = this.others.find(({ head }) => head.id === link.targetId);
      if (!target) {
        throw new InputError([
          {
            file: from.file,
            message: `it needs the catalogue "${textAt(link, "name")}". Add that file, or name the folder that holds both`,
          },
        ]);
      }
      if (seen.includes(target)) return [];
      seen.push(target);
      return [target.root(), ...this.linked(target, seen)];
    });
  }

  private open(): { entries: EntryIndex; candidates: Candidate[] } {
    if (this.opened) return this.opened;
    const root = this.catalogue.root();
    const linked = this.linked(this.catalogue, [this.catalogue]);
    const entries = new EntryIndex([root, ...linked, this.system.root()]);
    const byName = new Map<string, FoundEntry[]>();
    const found = findEntries(entries, [root]);
    const rootKeys = new Set(
      found.flatMap(({ option, depth }) => (depth === 0 ? shortNames(option.name).map(wordsKey) : [])),
    );
    for (const listing of found) {
      const key = fold(listing.option.name);
      // "Predator" means the squadron, which can have any number.
      const isVehicle = defaultInfoOf(entries, listing.option).profiles.some(isVehicleProfile);
      if (isVehicle && listing.depth > 0 && rootKeys.has(wordsKey(listing.option.name))) continue;
      byName.set(key, [...(byName.get(key) ?? []), listing]);
    }
    this.opened = {
      entries,
      candidates: [...byName.values()].flatMap((namesakes) => this.candidatesOf(entries, namesakes)),
    };
    return this.opened;
  }

  /** Of entries that share a name, the one nearest the root is meant. A tie between unlike ones gives each a longer name. */
  private candidatesOf(entries: EntryIndex, namesakes: FoundEntry[]): Candidate[] {
    const least = Math.min(...namesakes.map(({ depth }) => depth));
    const nearest = namesakes.filter(({ depth }) => depth === least);
    const partsOf = (option: Option): ArmyPart[] => divide(selectionOf(entries, defaultUnit(entries, option)));
    const signature = ({ option }: FoundEntry): string =>
      nearest.length > 1
        ? JSON.stringify(
            partsOf(option).map(({ selection }) => [
              totalPoints(selection),
              modelSetsOf(selection).map(({ count, profile }) => [count, profile]),
            ]),
          )
        : "";
    const signatures = nearest.map(signature);
    const unlike = nearest.filter((_, index) => signatures.indexOf(signatures[index]) === index);
    return unlike.map(({ option, within }, index) => {
      const parent = within.at(-1)?.name;
      const isOwn = parent && unlike.filter((other) => other.within.at(-1)?.name === parent).length === 1;
      const models = entries
        .menuOf(option)
        .slots.flatMap((slot) => defaultInfoOf(entries, slot.option).profiles.filter(isModelProfile));
      const rank = models.find(
        (profile) =>
          !isCharacter({ profile }) &&
          wordsOf(option.name).includes(wordsOf(shortNames(profile.name)[1] ?? "").at(-1) ?? ""),
      );
      let known: ArmyPart[] | undefined;
      const parts = (): ArmyPart[] => (known ??= partsOf(option));
      const troops = (): ArmyPart[] => ownUnits(parts());
      const isUnit = (): boolean => troops().length === 1;
      const wraps = ({ name, profiles, children }: Selection): boolean =>
        name !== option.name ||
        (FORMATION.test(name) && children.some(hullOf)) ||
        (!profiles.some(isModelProfile) && children.filter(hasModels).every(standsAlone));
      return {
        name: unlike.length > 1 ? `${option.name} (${isOwn ? parent : index + 1})` : option.name,
        aliases: [...shortNames(option.name), ...(rank ? shortNames(rank.name) : [])],
        option,
        within,
        file: this,
        isUnit,
        isListed: () => isUnit() && !wraps(troops()[0].selection) && !squadronOf(entries, { option, within }),
        whyNotUnit() {
          if (troops().length > 0) return isUnit() ? undefined : "it holds several units, which are listed one by one";
          return parts().find(({ why }) => why === BUILDING)?.why;
        },
      };
    });
  }
}
