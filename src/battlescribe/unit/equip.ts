import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { everySelection, isWeaponProfile, type Selection, sortedBy } from "../selection.js";
import { type Gear, gearOf } from "./gear.js";
import type { ImportNotes } from "./import-notes.js";
import { copiesIn } from "./item-weapons.js";
import { isCharacter, type ModelSet, nameOf, totalModels } from "./models.js";
import { ruleName } from "./spelling.js";
import { isRanged, kindOf } from "./weapons.js";

/** Models of one set that carry the same things. */
export interface EquippedModels {
  set: ModelSet;
  count: number;
  /** One entry for each copy that a model carries. */
  gear: Gear[];
  /** The items that these models have and some others do not. */
  special: Item[];
}

/** A selection that is not itself a model or a unit. */
interface Item {
  selection: Selection;
  gear: Gear;
  /** The models that it was selected under. */
  owners: ModelSet[];
  /** It belongs to an artillery piece, so its weapons go to the crew. */
  isCrewed: boolean;
  children: Item[];
}

/** More copies of one item than this on a model add nothing, and a damaged file could ask for millions. */
const MOST_COPIES = 12;

const FOR_THE_UNIT = /\b(squad|unit|mob|brood|all|entire)\b/i;
const CARRIED_BY_ONE = /\b(icon|instrument|banner|standard(?! wargear)|vexilla|vox)\b|\bshield$/i;
/** These are plural even where one model has them. */
const ALWAYS_PLURAL = /(claw|talon|sword|blade|falchion|fist|gauntlet|bomb|coil)s$/i;

/** Files do not always mark a squad's leader as a character. */
const isLeader = (set: ModelSet): boolean =>
  isCharacter(set) ||
  (set.count === 1 && /sergeant|champion|leader|superior|alpha|prime|boss|exarch/i.test(nameOf(set)));

const kindsIn = ({ weapons }: Gear): string[] => weapons.map(kindOf);
const isFrom = (set: ModelSet | undefined, selection: Selection): boolean =>
  set !== undefined && (set.selection === selection || isFrom(set.promotedFrom, selection));

/** An option under a weapon, such as special ammunition, gives its rules to that weapon. */
function weaponOptions({ profiles, children }: Selection): Selection[] {
  const isOption = (child: Selection): boolean =>
    child.profiles.length === 0 && rulesNamedBy(child).every((name) => ruleName(name).rule?.special.onWeapon);
  return profiles.some(isWeaponProfile) ? children.filter(isOption) : [];
}

const rulesNamedBy = ({ name, rules }: Selection): string[] =>
  rules.length > 0 ? rules.map((rule) => rule.name) : [name];

/** Whether one selection of an item stands for a copy on every model, as "Bolters" does and "Meltagun" does not. */
function isForEveryModel({ selection, gear, owners }: Item, siblings: Item[]): boolean {
  const { name, number, points, group } = selection;
  if (number > 1 || gear.reward || selection.isCounted || totalModels(owners) === 1) return false;
  if (selection.perModel || (gear.weapons[0]?.isAmmunition && points === 0) || FOR_THE_UNIT.test(name)) return true;
  if (gear.weapons.length === 0) return !CARRIED_BY_ONE.test(name);
  // One flamer beside four bolters, in a unit of five, is the fifth model's.
  const rivals = siblings.filter(
    (other) =>
      other.gear.weapons.length > 0 &&
      ((group !== "" && other.selection.group === group) || kindsIn(other.gear)[0] === kindsIn(gear)[0]),
  );
  const sizes = [totalModels(owners), totalModels(owners.filter((set) => !isLeader(set)))];
  if (rivals.length > 1 && sizes.includes(sumBy(rivals, (other) => other.selection.number))) return false;
  if (rivals.filter((other) => other.selection.name === name).length > 1) return false;
  const isPlural = /s$|s\//i.test(name) && !ALWAYS_PLURAL.test(name) && copiesIn(name) === 1;
  return points === 0 || (isPlural && sizes.some((size) => points % size === 0));
}

/**
 * Hands out a unit's wargear. An item that the file counts is dealt out copy by copy and never taken back, so what the
 * models carry adds up to what was selected. An item that is selected once for the whole unit goes to each model.
 */
class Equipment {
  readonly models: EquippedModels[];
  private readonly items: Item[] = [];
  /** Weapon profiles that sit on the entry of a model or a unit, and not on an item. */
  private readonly standard: { gear: Gear; owners: ModelSet[]; isShared: boolean }[] = [];

  constructor(
    unit: Selection,
    private readonly sets: ModelSet[],
    private readonly fighters: ModelSet[],
    private readonly notes: ImportNotes,
  ) {
    this.models = fighters.map((set) => ({ set, count: set.count, gear: [], special: [] }));
    this.readHolder(unit);
    this.handOut(this.items);
    for (const { gear, owners, isShared } of this.standard.toReversed()) {
      for (const name of new Set(gear.weapons.map((weapon) => weapon.name))) {
        const weapons = gear.weapons.filter((weapon) => weapon.name === name);
        this.giveToEach({ ...gear, weapons }, this.modelsOf(owners), isShared);
      }
    }
  }

  private modelsOf(sets: ModelSet[]): EquippedModels[] {
    return this.models.filter(({ set, count }) => count > 0 && sets.includes(set));
  }

  private setsIn(selection: Selection): ModelSet[] {
    const inside = everySelection(selection);
    const own = this.sets.filter((set) => isFrom(set, selection));
    return own.length > 0 ? own : this.sets.filter((set) => inside.includes(set.selection));
  }

  /** Reads the selection of a model or a unit, and everything under it. */
  private readHolder(selection: Selection): void {
    const sets = this.setsIn(selection);
    const able = sets.filter((set) => this.fighters.includes(set));
    const crew = selection.children.flatMap((child) => this.setsIn(child)).filter((set) => this.fighters.includes(set));
    const owners = [able, crew, this.fighters].find((some) => some.length > 0) as ModelSet[];
    const gear = gearOf(selection, { isItem: false, bearers: namesOf(sets), inherited: [] }, this.notes);
    const isCrewed = able.length === 0;
    if (isCrewed) this.items.push({ selection, gear, owners, isCrewed, children: [] });
    else {
      for (const models of this.modelsOf(owners)) models.gear.push({ ...gear, weapons: [] });
      this.standard.push({ gear, owners, isShared: !sets.some((set) => isFrom(set, selection)) });
    }
    for (const child of selection.children) {
      if (this.setsIn(child).length > 0) this.readHolder(child);
      else {
        const item = this.readItem(child, owners, isCrewed);
        item.isCrewed ||= able.length < sets.length && item.gear.weapons.some(isHeavy);
        this.items.push(item);
      }
    }
  }

  private readItem(selection: Selection, owners: ModelSet[], isCrewed: boolean): Item {
    const options = weaponOptions(selection);
    const inherited = options.flatMap(rulesNamedBy);
    // "Lightning Claws" is a pair, unless the file counts two for each model.
    const isCountedSingly = selection.number >= 2 * totalModels(owners) && /^\w+ claws$/i.test(selection.name);
    const name =
      isCountedSingly && copiesIn(selection.name.slice(0, -1)) === 1 ? selection.name.slice(0, -1) : selection.name;
    const gear = gearOf({ ...selection, name }, { isItem: true, bearers: namesOf(owners), inherited }, this.notes);
    const children = selection.children.filter((child) => !options.includes(child));
    return {
      selection,
      gear,
      // Only a champion can take a reward, wherever the file puts it.
      owners: gear.reward && owners.some(isLeader) ? owners.filter(isLeader) : owners,
      isCrewed,
      children: children.map((child) => this.readItem(child, owners, isCrewed)),
    };
  }

  /** A model's own items go first, then the most numerous, and last the weapons that fill every empty hand. */
  private handOut(items: Item[], parent?: Item): void {
    const plans = items.map((item) => {
      const siblings = items.filter(({ owners }) => owners === item.owners);
      const isForAll = !item.isCrewed && isForEveryModel(item, siblings);
      return {
        item,
        isForAll,
        order: [Number(isForAll && item.gear.weapons.length > 0), totalModels(item.owners), -item.selection.number],
      };
    });
    for (const { item, isForAll } of sortedBy(plans, ({ order }) => order)) {
      const gear = item.isCrewed ? { ...item.gear, rules: [], wargear: [] } : item.gear;
      item.gear = gear;
      const eligible = this.modelsOf(item.owners).filter((models) => !parent || models.gear.includes(parent.gear));
      if (isForAll && totalModels(eligible) > 1) this.giveToEach(gear, eligible, true);
      else this.deal(item, eligible.length > 0 ? eligible : this.modelsOf(item.owners));
      this.handOut(item.children, item);
    }
  }

  /** A weapon that is the whole unit's passes over models that have another in its place. */
  private giveToEach(gear: Gear, eligible: EquippedModels[], isShared: boolean): void {
    const [weapon] = gear.weapons;
    const weaponsOf = (models: EquippedModels): Gear["weapons"] => models.gear.flatMap(({ weapons }) => weapons);
    const lacking = eligible.filter((models) => !weaponsOf(models).some(({ name }) => name === weapon?.name));
    const hasOther = (models: EquippedModels): boolean =>
      models.gear.some((each) => each.name !== gear.name && kindsIn(each).includes(kindOf(weapon)));
    const isAddition = !weapon || !isShared || weapon.isAmmunition;
    const unarmed = isAddition ? lacking : lacking.filter((models) => !hasOther(models));
    const troopers = lacking.filter(({ set }) => !isLeader(set) || eligible.length === 1);
    for (const models of unarmed.length > 0 ? unarmed : troopers) models.gear.push(gear);
  }

  /** Gives out exactly as many copies as the file selected, as evenly as it can. */
  private deal(item: Item, eligible: EquippedModels[]): void {
    const { selection, gear } = item;
    const troopers = eligible.filter(({ set }) => !isLeader(set));
    const takers = [eligible, troopers].find((some) => selection.number % totalModels(some) === 0) ?? eligible;
    const each = Math.floor(selection.number / totalModels(takers));
    let left = selection.number % totalModels(takers);
    const inTurn = sortedBy(takers, (models) => claimsOf(models, item));
    for (const models of takers) models.gear.push(...Array<Gear>(Math.min(each, MOST_COPIES)).fill(gear));
    if (left > 0 && gear.weapons.length > 0)
      this.notes.assume(
        `${selection.name}: the file does not say who has it, so it is given to ${counted(Math.min(selection.number, totalModels(takers)), "model")}.`,
      );
    for (const models of inTurn) {
      const count = Math.min(left, models.count);
      if (count === 0) break;
      models.count -= count;
      left -= count;
      this.models.push({ ...models, count, gear: [gear, ...models.gear], special: [...models.special, item] });
    }
  }
}

const namesOf = (sets: ModelSet[]): string[] => sets.flatMap((set) => [nameOf(set), set.selection.name]);
const isHeavy = (weapon: Gear["weapons"][number]): boolean => isRanged(weapon) && /^(Heavy|Ordnance)/.test(weapon.type);

/** Reasons to give an item to other models first, the weightiest first. */
function claimsOf({ set, count, gear, special }: EquippedModels, item: Item): number[] {
  const { name, group } = item.selection;
  const [kind] = kindsIn(item.gear);
  const hasOwnWeapons = everySelection(set.selection).some(({ profiles }) => profiles.some(isWeaponProfile));
  return [
    gear.filter((each) => each.name === name).length,
    Number(isLeader(set) && (hasOwnWeapons || !kind)),
    gear.filter((each) => group !== "" && each.group === group).length,
    gear.filter((each) => kindsIn(each).includes(kind)).length,
    Number(isLeader(set)),
    special.length,
    -count,
  ];
}

/** The models that fight, each with what it carries. `sets` also has those that do not, such as artillery pieces. */
export function equip(unit: Selection, sets: ModelSet[], fighters: ModelSet[], notes: ImportNotes): EquippedModels[] {
  return new Equipment(unit, sets, fighters, notes).models.filter(({ count }) => count > 0);
}
