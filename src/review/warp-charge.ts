import { MagesOffspring, MagicMadeManifest, Split, SplitAgain } from "../rules/special/horrors.js";
import { BRIMSTONE, takesIn } from "../rules/split-models.js";
import { modelsOf } from "../rules/state/model.js";
import { countModels, type Unit } from "../rules/unit.js";
import { poolOf, warpChargeOf } from "../rules/warp-charge.js";
import { sumBy } from "../stats/sum.js";
import { anyModelHas } from "../study/sides.js";
import type { MeansOf } from "./means.js";

/** The army's warp charge after its Horrors have been shot at so many times. The figures are averages. */
export interface UnderFire {
  volleys: number;
  warpCharge: number;
  horrors: number;
  /** If no Horror split. Absent where none does. */
  withoutSplit?: number;
}

/** It leaves out the D6 that each psychic phase adds. */
export interface WarpCharge {
  total: number;
  sources: { name: string; warpCharge: number }[];
  /** Empty for an army with no Horrors. */
  underFire: UnderFire[];
}

const VOLLEYS = 10;

const FIRING_SQUAD = {
  name: "Boltguns",
  models: 10,
  profile: { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: "3+" },
  ranged: { name: "Boltgun", range: 24, s: 4, ap: 5, type: "Rapid Fire" },
};

export const VOLLEY_NOTE =
  "A volley is 20 boltgun shots at BS 4, into the first Horror unit that is left, with no cover. " +
  "The army's other psykers come to no harm, and the D6 of each psychic phase is left out.";

const byNumbers = (unit: Unit): number =>
  warpChargeOf(
    modelsOf(unit),
    unit.models.map(({ count }) => count),
  );

function chargeOf(unit: Unit): number {
  const counts = unit.models.map(({ count }) => count);
  return poolOf(modelsOf(unit), counts);
}

const splitsOf = (unit: Unit): string[] =>
  [Split, SplitAgain].filter((rule) => anyModelHas(unit, rule)).map(({ name }) => name);

/** `units` keep the names that they have in the states, since new Horrors join a unit by its name. */
export async function warpChargeIn(units: Unit[], labels: string[], meansOf: MeansOf): Promise<WarpCharge> {
  const sources = units
    .map((unit, index) => ({ name: labels[index], warpCharge: chargeOf(unit) }))
    .filter(({ warpCharge }) => warpCharge > 0);
  const total = sumBy(sources, ({ warpCharge }) => warpCharge);
  const horrors = units.filter(
    (unit) =>
      splitsOf(unit).length > 0 ||
      anyModelHas(unit, MagicMadeManifest) ||
      anyModelHas(unit, MagesOffspring) ||
      takesIn(unit, BRIMSTONE),
  );
  if (horrors.length === 0) return { total, sources, underFire: [] };
  const steady = total - sumBy(horrors, byNumbers);
  const splits = horrors.some((unit) => splitsOf(unit).length > 0);
  const unsplit = horrors.map((unit) => ({ ...unit, without: splitsOf(unit) }));
  const shot = (defender: Unit[], volleys: number): Promise<number[]> =>
    meansOf({ kind: "shooting", attacker: FIRING_SQUAD, defender, range: 12, volleys }, [
      "defenderWarpCharge",
      "defenderModels",
    ]);
  const after = await Promise.all(
    Array.from({ length: VOLLEYS }, async (_, index): Promise<UnderFire> => {
      const volleys = index + 1;
      const [[charge, left], plain] = await Promise.all([shot(horrors, volleys), splits && shot(unsplit, volleys)]);
      return { volleys, warpCharge: steady + charge, horrors: left, ...(plain && { withoutSplit: steady + plain[0] }) };
    }),
  );
  const models = sumBy(horrors, countModels);
  return {
    total,
    sources,
    underFire: [{ volleys: 0, warpCharge: total, horrors: models, ...(splits && { withoutSplit: total }) }, ...after],
  };
}
