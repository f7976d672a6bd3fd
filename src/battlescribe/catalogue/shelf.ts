import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import type { Document } from "../files/open.js";
import { type Element, elements, textAt } from "../files/xml.js";
import { isModelProfile, type Selection, totalPoints, wordsOf } from "../selection.js";
import { bodiesOf, hasModels, isCharacter } from "../unit/bodies.js";
import { divide, type Part, standsAlone } from "../unit/divide.js";
import { plainUnit } from "./build.js";
import { type Listing, listingsOf, shortNames } from "./listing.js";
import { Book, type Option } from "./options.js";
import { plainInfoOf, selectionOf } from "./selections.js";

/** Something that a unit's name can mean. */
export interface Candidate {
  /** No other candidate of the shelf has it. */
  name: string;
  aliases: string[];
  option: Option;
  shelf: Shelf;
  /** False for a vehicle, a formation or a switch. */
  isUnit(): boolean;
  /** False too for a wrapper around a unit that has a name of its own. */
  isListed(): boolean;
}

/** One catalogue, parsed only when a name may be in it. */
export class Shelf {
  private opened?: { book: Book; candidates: Candidate[] };
  private allNames?: string;

  constructor(
    readonly name: string,
    private readonly catalogue: Document,
    private readonly system: Document,
    private readonly others: Document[],
  ) {}

  get book(): Book {
    return this.open().book;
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
  private linked(from: Document, seen: Document[]): Element[] {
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

  private open(): { book: Book; candidates: Candidate[] } {
    if (this.opened) return this.opened;
    const root = this.catalogue.root();
    const linked = this.linked(this.catalogue, [this.catalogue]);
    const book = new Book([root, ...linked, this.system.root()]);
    const byName = new Map<string, Listing[]>();
    for (const listing of listingsOf(book, [root])) {
      const key = fold(listing.option.name);
      byName.set(key, [...(byName.get(key) ?? []), listing]);
    }
    this.opened = { book, candidates: [...byName.values()].flatMap((namesakes) => this.candidatesOf(book, namesakes)) };
    return this.opened;
  }

  /** Of entries that share a name, the one nearest the root is meant. A tie between unlike ones gives each a longer name. */
  private candidatesOf(book: Book, namesakes: Listing[]): Candidate[] {
    const least = Math.min(...namesakes.map(({ depth }) => depth));
    const nearest = namesakes.filter(({ depth }) => depth === least);
    const partsOf = (option: Option): Part[] => divide(selectionOf(book, plainUnit(book, option)));
    const look = ({ option }: Listing): string =>
      nearest.length > 1
        ? JSON.stringify(
            partsOf(option).map(({ selection }) => [
              totalPoints(selection),
              bodiesOf(selection).map(({ count, profile }) => [count, profile]),
            ]),
          )
        : "";
    const looks = nearest.map(look);
    const unlike = nearest.filter((_, index) => looks.indexOf(looks[index]) === index);
    return unlike.map(({ option, within }, index) => {
      const parent = within.at(-1)?.name;
      const isOwn = parent && unlike.filter((other) => other.within.at(-1)?.name === parent).length === 1;
      const models = book
        .menuOf(option)
        .slots.flatMap((slot) => plainInfoOf(book, slot.option).profiles.filter(isModelProfile));
      const rank = models.find(
        (profile) =>
          !isCharacter({ profile }) &&
          wordsOf(option.name).includes(wordsOf(shortNames(profile.name)[1] ?? "").at(-1) ?? ""),
      );
      let troops: Part[] | undefined;
      const isUnit = (): boolean => {
        troops ??= partsOf(option).filter(({ why }) => !why);
        return troops.length === 1;
      };
      const wraps = ({ name, profiles, children }: Selection): boolean =>
        name !== option.name || (!profiles.some(isModelProfile) && children.filter(hasModels).every(standsAlone));
      return {
        name: unlike.length > 1 ? `${option.name} (${isOwn ? parent : index + 1})` : option.name,
        aliases: [...shortNames(option.name), ...(rank ? shortNames(rank.name) : [])],
        option,
        shelf: this,
        isUnit,
        isListed: () => isUnit() && !wraps((troops as Part[])[0].selection),
      };
    });
  }
}
