import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { everySelection, isWeaponProfile, type Selection } from "../selection.js";
import { type Gear, gearOf } from "./gear.js";
import type { ImportNotes } from "./import-notes.js";
import { isCharacter, type ModelSet, nameOf } from "./models.js";
import { ruleName } from "./spelling.js";
import { isCarriedByOne } from "./wargear.js";
import { type ImportedWeapon, isPistol, isRanged } from "./weapons.js";

/** Models of one body that carry the same things. */
export interface EquippedModels {
  body: ModelSet;
  count: number;
  /** `shared` gear was chosen for several sorts of model at once. */
  gear: (Gear & { shared?: boolean })[];
  /** How many things set these apart from the rest of their body. */
  extras: number;
}

export const sortOf = (arm: ImportedWeapon): string => (isPistol(arm) ? "pistol" : isRanged(arm) ? "gun" : "melee");

const isFrom = (body: ModelSet | undefined, selection: Selection): boolean =>
  body !== undefined && (body.selection === selection || isFrom(body.promotedFrom, selection));

/** An option under a weapon, such as special ammunition, gives its rules to that weapon. */
function weaponOptions({ profiles, children }: Selection): Selection[] {
  const namesOf = ({ name, rules }: Selection): string[] =>
    rules.length > 0 ? rules.map((rule) => rule.name) : [name];
  const isOption = (child: Selection): boolean =>
    child.profiles.length === 0 && namesOf(child).every((name) => ruleName(name).rule?.special.onWeapon);
  return profiles.some(isWeaponProfile) ? children.filter(isOption) : [];
}

/** Hands out a unit's weapons, wargear and rules. Each belongs to the nearest models above it, or else to all. */
class Quartermaster {
  stacks: EquippedModels[];
  /** Items of which there are fewer than models. They are handed out last, to models that are otherwise equipped. */
  private readonly pools: [Selection, Gear, ModelSet[]][] = [];

  constructor(
    private readonly bodies: ModelSet[],
    private readonly notes: ImportNotes,
  ) {
    this.stacks = bodies.map((body) => ({ body, count: body.count, gear: [], extras: 0 }));
  }

  equip(unit: Selection): EquippedModels[] {
    this.visit(unit, this.bodies);
    for (const [item, gear, bodies] of this.pools) {
      if (this.armsAll(item, gear, bodies)) this.give(gear, bodies);
      else this.share(item, gear, bodies);
    }
    return this.stacks.filter(({ count }) => count > 0);
  }

  private stacksOf(bodies: ModelSet[]): EquippedModels[] {
    return this.stacks.filter(({ body, count }) => count > 0 && bodies.includes(body));
  }

  private visit(selection: Selection, above: ModelSet[], within?: Selection): void {
    const own = this.bodies.filter((body) => isFrom(body, selection));
    const inside = everySelection(selection);
    const below = this.bodies.filter((body) => inside.includes(body.selection));
    const bodies = own.length > 0 ? own : below.length > 0 ? below : above;
    const isItem = bodies === above && below.length === 0;
    const options = isItem ? weaponOptions(selection) : [];
    const inherited = options.flatMap(({ name, rules }) => (rules.length > 0 ? rules.map((rule) => rule.name) : name));
    const bearers = bodies.flatMap((body) => [nameOf(body), body.selection.name]);
    const gear = gearOf(selection, { isItem, bearers, inherited }, this.notes);
    const models = sumBy(bodies, ({ count }) => count);
    const pool =
      isItem &&
      selection.number < models &&
      (gear.arms.length > 0 || selection.number > 1 || isCarriedByOne(selection.name));
    const carrier = within && this.pools.find(([item]) => item === within);
    if (carrier) carrier[1] = merged(carrier[1], gear);
    else if (pool) this.pools.push([selection, gear, bodies]);
    else this.give(gear, bodies, isItem ? Math.floor(selection.number / models) : 1);
    for (const child of selection.children) {
      if (!options.includes(child)) this.visit(child, bodies, within ?? (pool ? selection : undefined));
    }
  }

  private give(gear: Gear, bodies: ModelSet[], copies = 1): void {
    const arms = copies > 1 ? [...gear.arms, ...gear.arms] : gear.arms;
    const shared = new Set(bodies.map((body) => body.promotedFrom ?? body)).size > 1;
    for (const stack of this.stacksOf(bodies)) stack.gear.push({ ...gear, arms, shared });
  }

  /** Whether one selection of an item arms every model, as "Bolters" does, and not just one. */
  private armsAll({ name, number, points, perModel }: Selection, { arms }: Gear, bodies: ModelSet[]): boolean {
    if (number > 1 || (arms.length === 0 && isCarriedByOne(name))) return false;
    if (points === 0 || perModel || /s$|s\/|\b(squad|unit|mob|all|entire)\b/i.test(name)) return true;
    // A paid weapon is for all only where they would have none of its sort without it.
    const [rank] = this.stacksOf(bodies).toSorted((a, b) => b.count - a.count);
    const free = this.pools.flatMap(([item, gear]) => (item.points === 0 ? gear : []));
    const has = [...rank.gear, ...free].flatMap((gear) => gear.arms.map(sortOf));
    return arms.some((arm) => !has.includes(sortOf(arm)));
  }

  private share(item: Selection, gear: Gear, bodies: ModelSet[]): void {
    const busy = ({ body, extras }: EquippedModels): number => (isCharacter(body) ? 100 : 0) + extras;
    let left = item.number;
    for (const stack of this.stacksOf(bodies).toSorted((a, b) => busy(a) - busy(b) || b.count - a.count)) {
      const count = Math.min(left, stack.count);
      if (count === 0) break;
      stack.count -= count;
      left -= count;
      this.stacks.push({ body: stack.body, count, gear: [gear, ...stack.gear], extras: stack.extras + 1 });
    }
    if (gear.arms.length > 0) {
      this.notes.assume(
        `${item.name}: the file does not say who has it, so it is given to ${counted(item.number, "model")}.`,
      );
    }
  }
}

function merged(gear: Gear, part: Gear): Gear {
  return {
    name: gear.name,
    arms: [...gear.arms, ...part.arms],
    rules: [...gear.rules, ...part.rules],
    gifts: [...gear.gifts, ...part.gifts],
    effects: [...gear.effects, ...part.effects],
    masteryLevel: Math.max(gear.masteryLevel, part.masteryLevel),
  };
}

export function equip(unit: Selection, bodies: ModelSet[], notes: ImportNotes): EquippedModels[] {
  return new Quartermaster(bodies, notes).equip(unit);
}
