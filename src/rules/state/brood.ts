import { Split, SplitAgain } from "../special/horrors.js";
import { LocusOfCreation } from "../special/loci.js";
import type { SpecialRule } from "../special/rule.js";
import { BLUE, BRIMSTONE, type Offspring, takesIn } from "../split-models.js";
import type { Unit } from "../unit.js";
import { modelsOf } from "./model.js";

/** The most Horrors of each colour that some units' losses can create. */
export type Brood = Record<Offspring["colour"], number>;

export function broodOf(units: readonly Unit[]): Brood {
  const listed = units.map((unit) => {
    const models = modelsOf(unit);
    return { unit, models, doubling: models.some(({ rules }) => rules.has(LocusOfCreation)) ? 2 : 1 };
  });
  const parents = (rule: SpecialRule): number =>
    listed
      .flatMap(({ models, doubling }) =>
        models.map(({ rules, group }) => (rules.has(rule) ? group.count * doubling : 0)),
      )
      .reduce((total, count) => total + count, 0);
  const blue = BLUE.each * parents(Split);
  const hostDoubling = Math.max(1, ...listed.filter(({ unit }) => takesIn(unit, BLUE)).map(({ doubling }) => doubling));
  return { blue, brimstone: BRIMSTONE.each * (parents(SplitAgain) + blue * hostDoubling) };
}
