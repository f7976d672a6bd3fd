import type { InputPath } from "../../input/input-path.js";
import { LIMITS } from "../../input/limits.js";
import { limitPassed } from "../../kinds/unit-fields.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Unit } from "../../rules/unit.js";
import { countModels } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import { reportTo, rosterAt } from "../../units/named.js";
import type { UnitFields } from "../../units/schema.js";
import type { Army } from "../../units/sources.js";
import { leftOut } from "../../units/whole-roster.js";
import { opposingArmies, opposingArmy, opposingNamed } from "../armies/opposing.js";
import type { StudyContext } from "../context.js";
import { untaken } from "../context.js";
import { BUDGET, costOf } from "../matchups/entrant.js";
import type { Opponent } from "../matchups/entrant-factory.js";
import type { UnitEntry } from "../matchups/entries.js";

/** Whom a list is made to beat: whole armies for its games, and single units for the screening. */

export type Enemy = Pick<Army, "name" | "units">;

/** About so many units stand for the armies in the screening. */
const SCREENING_UNITS = 6;
const MOST_ARMIES = 4;

/** The built-in armies or the rosters that are named, or else all the built-in ones. Throws `InputError`. */
export async function enemiesNamed(
  context: StudyContext,
  names: string[] | undefined,
  points: number,
  edition: EditionNumber,
): Promise<Enemy[]> {
  if (!names) return opposingArmies(points, edition);
  const enemies: Enemy[] = [];
  const taken = new Set<string>();
  for (const [index, name] of names.entries()) {
    const place = context.place.at("against", index);
    // A name with no ending of a file's is taken for a built-in army's, so that a slip in it gets the list of them.
    const isFile = !opposingNamed(name) && /\.\w+$|^-$/.test(name);
    const sources = isFile ? await context.sources({ roster: name }, place) : undefined;
    const army = isFile
      ? rosterAt(name, place, { edition, sources })?.army({ edition }, reportTo(place))
      : opposingArmy(name, points, edition);
    for (const message of army ? leftOut(army) : []) context.warn({ message });
    if (army) enemies.push({ name: untaken(army.name, taken), units: army.units });
  }
  context.place.finish();
  return enemies;
}

/** The kinds of unit that each army spends most on, weighted by what it spends. */
export function mainUnitsOf(enemies: Enemy[], place: InputPath): UnitEntry[] {
  return enemies.flatMap(({ units }, army) => {
    const each = Math.max(1, Math.ceil((SCREENING_UNITS - army) / enemies.length));
    const kinds = units
      .filter((unit, index) => unit.points && units.findIndex(({ name }) => name === unit.name) === index)
      .map((unit) => ({ unit, spent: costOf(units.filter(({ name }) => name === unit.name)) }))
      .sort((a, b) => b.spent - a.spent)
      .slice(0, each);
    const total = sumBy(kinds, ({ spent }) => spent);
    return kinds.map(({ unit, spent }) => ({
      fields: unit as UnitFields,
      weight: spent / total,
      place,
      grouped: true,
    }));
  });
}

/** Armies that spend their points on a field's units in proportion to their weights. A large field needs several. */
export function armiesFrom(field: Opponent[], points: number): Enemy[] {
  const length = Math.min(MOST_ARMIES, Math.ceil((field.length * BUDGET) / Math.max(points, 2 * BUDGET)));
  const spent = field.map(() => 0);
  const lag = (index: number): number => spent[index] / field[index].weight;
  return Array.from({ length }, (_, number) => {
    const units: Unit[] = [];
    for (;;) {
      const left = points - costOf(units);
      const offers = [...field.keys()]
        .sort((a, b) => lag(a) - lag(b) || field[b].weight - field[a].weight)
        .flatMap((index) => {
          const { entrant, weight } = field[index];
          const wanted = Math.min(
            left,
            Math.max(Math.min(BUDGET, weight * points), (2 * points) / LIMITS.deployedPerSide),
          );
          let size = units.length === 0 || entrant.cost(entrant.smallest) <= left ? entrant.smallest : 0;
          while (size > 0 && size < entrant.largest && entrant.cost(size + 1) <= wanted) size++;
          return size > 0 ? { index, bought: entrant.army(size) } : [];
        });
      const [offer] = offers;
      if (!offer || limitPassed([...units, ...offer.bought], LIMITS.deployedPerSide)) break;
      units.push(...offer.bought);
      spent[offer.index] += costOf(offer.bought);
    }
    // What no whole unit fits goes on models for the units that have room.
    for (let grown = true; grown; ) {
      grown = false;
      for (const [index, unit] of units.entries()) {
        const entrant = field.find((each) => each.entrant.name === unit.name)?.entrant;
        const size = countModels(unit) + 1;
        if (!entrant || size > entrant.largest || costOf(units.with(index, entrant.unit(size))) > points) continue;
        [units[index], grown] = [entrant.unit(size), true];
      }
    }
    return { name: length > 1 ? `Mixed Army ${number + 1}` : "Mixed Army", units };
  });
}
