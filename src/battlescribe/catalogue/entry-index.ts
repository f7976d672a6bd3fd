import { type Element, elements, textAt } from "../files/xml.js";

/** An entry or a group of entries as it is offered in one place: itself, and the link that mounts it there. */
export interface Option {
  isGroup: boolean;
  name: string;
  /** The entry or group, then the link if there is one. Both have constraints, modifiers and children. */
  parts: Element[];
  ids: string[];
}

/** An entry that a selection can have as a child, and the groups that it is in, outermost first. */
export interface Slot {
  option: Option;
  groups: Option[];
}

/** What an entry offers. */
export interface Menu {
  slots: Slot[];
  /** Each group, last in the path of those that it is in. Inner groups come before outer ones. */
  groups: Option[][];
}

const ENTRIES = ["selectionEntries", "selectionEntry"] as const;
const GROUPS = ["selectionEntryGroups", "selectionEntryGroup"] as const;

/** Where things that a link can name are kept. */
const LISTS = [
  ENTRIES,
  GROUPS,
  ["sharedSelectionEntries", "selectionEntry"],
  ["sharedSelectionEntryGroups", "selectionEntryGroup"],
  ["profiles", "profile"],
  ["sharedProfiles", "profile"],
  ["rules", "rule"],
  ["sharedRules", "rule"],
  ["forceEntries", "forceEntry"],
  ["categoryEntries", "categoryEntry"],
  ["infoGroups", "infoGroup"],
  ["sharedInfoGroups", "infoGroup"],
] as const;

/** A catalogue with the files that it links to, indexed by id. */
export class EntryIndex {
  private readonly byId = new Map<string, { element: Element; tag: string }>();
  private readonly options = new Map<Element, Option | undefined>();
  private readonly menus = new Map<Option, Menu>();
  readonly name: string;
  /** What the catalogue offers at the top of an army list. */
  readonly rootNames: ReadonlySet<string>;

  /** Where two files use one id, the earlier has it. */
  constructor(roots: Element[]) {
    const index = (parent: Element): void => {
      for (const [list, tag] of LISTS) {
        for (const element of elements(parent, list, tag)) {
          if (!this.byId.has(element.id as string)) this.byId.set(element.id as string, { element, tag });
          index(element);
        }
      }
    };
    roots.forEach(index);
    this.name = textAt(roots[0], "name");
    this.rootNames = new Set(this.optionsIn(roots.slice(0, 1)).map(({ name }) => name));
  }

  targetOf(link: Element): { element: Element; tag: string } | undefined {
    return this.byId.get(link.targetId as string);
  }

  /** The names of the categories that the army list files an entry under. */
  categoriesOf({ parts }: Option): string[] {
    const ids = parts.flatMap((part) => [
      part.categoryEntryId,
      ...elements(part, "categoryLinks", "categoryLink").map(({ targetId }) => targetId),
    ]);
    return ids.map((id) => textAt(this.byId.get(id as string)?.element ?? {}, "name"));
  }

  optionOf(element: Element, isGroup = false): Option | undefined {
    if (!this.options.has(element)) {
      const target = "targetId" in element ? this.targetOf(element) : undefined;
      const parts = target ? [target.element, element] : [element];
      const option = {
        isGroup: target ? target.tag === GROUPS[1] : isGroup,
        name: textAt(parts[0], "name"),
        parts,
        ids: parts.map(({ id }) => id as string),
      };
      this.options.set(element, "targetId" in element && !target ? undefined : option);
    }
    return this.options.get(element);
  }

  /** The entries and groups directly in these elements. */
  optionsIn(parts: Element[]): Option[] {
    return parts
      .flatMap((part) => [
        ...elements(part, ...ENTRIES).map((entry) => this.optionOf(entry)),
        ...elements(part, ...GROUPS).map((group) => this.optionOf(group, true)),
        ...elements(part, "entryLinks", "entryLink").map((link) => this.optionOf(link)),
      ])
      .filter((option) => option !== undefined);
  }

  /** The links in these elements whose targets are in no file that was given. */
  danglingIn(parts: Element[]): Element[] {
    const links = parts.flatMap((part) => [
      ...elements(part, "entryLinks", "entryLink"),
      ...elements(part, "infoLinks", "infoLink"),
    ]);
    return links.filter((link) => !this.targetOf(link));
  }

  menuOf(entry: Option): Menu {
    const known = this.menus.get(entry);
    if (known) return known;
    const menu: Menu = { slots: [], groups: [] };
    const add = ({ parts }: Option, groups: Option[]): void => {
      for (const option of this.optionsIn(parts)) {
        if (!option.isGroup) menu.slots.push({ option, groups });
        else if (!groups.some((outer) => outer.parts[0] === option.parts[0])) {
          add(option, [...groups, option]);
          menu.groups.push([...groups, option]);
        }
      }
    };
    add(entry, []);
    this.menus.set(entry, menu);
    return menu;
  }
}
