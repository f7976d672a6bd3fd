import { completed } from "../battlescribe/unit/completed.js";
import { InputError } from "../input/problem.js";
import { loadCatalogues } from "../node/battlescribe.js";
import { groupRecords, listingRecord } from "../report/records.js";
import { csvOf } from "../report/studies/csv.js";
import { printable } from "../report/text.js";
import type { EditionNumber } from "../rules/editions.js";
import { countModels, type Unit } from "../rules/unit.js";
import { counted } from "../rules/words.js";
import type { Catalogues } from "../units/sources.js";
import { withEffects } from "./rosters.js";
import { labelled, type UnitsOptions, unitLines } from "./units.js";

interface CatalogueOptions extends UnitsOptions {
  catalogue?: string[];
  effects?: string;
  edition?: EditionNumber;
}

/** Lists the units of some catalogues, or shows one. */
export async function catalogueUnits(name: string | undefined, options: CatalogueOptions): Promise<void> {
  const { catalogue, models, upgrade, effects } = options;
  if (!catalogue) throw new InputError("--effects is for a catalogue's unit. Add --catalogue");
  if (name === undefined && (models || upgrade || effects))
    throw new InputError("--models, --upgrade and --effects need a unit. Name one");
  const catalogues = await loadCatalogues(catalogue);
  const lines = name === undefined ? list(catalogues, options) : await show(catalogues, name, options);
  process.stdout.write(`${lines.join("\n")}\n`);
}

async function show(catalogues: Catalogues, name: string, options: CatalogueOptions): Promise<string[]> {
  const { models, upgrade = [], edition = 7, json, csv } = options;
  const upgrades = upgrade.map((typed) => ({ name: typed }));
  const draft = await withEffects(options.effects, (effects, report) =>
    catalogues.build({ name, models, upgrades, edition, effects }, report),
  );
  const unit = draft ? completed(draft) : "";
  if (typeof unit === "string") throw new InputError(`${draft?.name} cannot be used: ${unit}`);
  if (json) return [JSON.stringify(unit, null, 2)];
  if (csv) return [csvOf(groupRecords(unit)).trimEnd()];
  const offers = catalogues.upgrades(name, { models, upgrades }).map((each) => `${each.name} (${each.points})`);
  return [...unitLines(unit), "", ...labelled("Upgrades", offers.join(", ")).map(printable)];
}

function list(catalogues: Catalogues, { edition = 7, json, csv }: CatalogueOptions): string[] {
  const rows = catalogues.names().map((name): { name: string; unit: Unit | string } => {
    let why = "";
    const draft = catalogues.build(
      { name, upgrades: [], edition },
      { error: (_, message) => (why = message), warning: () => {} },
    );
    return { name, unit: draft ? completed(draft) : why };
  });
  if (csv) {
    const records = rows.map(({ name, unit }) =>
      typeof unit === "string" ? { name, why: unit } : { ...listingRecord(unit), name },
    );
    return [csvOf(records).trimEnd()];
  }
  if (json) {
    const summary = (unit: Unit): object => ({
      models: countModels(unit),
      points: unit.points,
      unmodelled: unit.unmodelled,
    });
    return [
      JSON.stringify(
        rows.map(({ name, unit }) => ({ name, ...(typeof unit === "string" ? { why: unit } : summary(unit)) })),
        null,
        2,
      ),
    ];
  }
  const usable = rows.flatMap(({ unit }) => (typeof unit === "string" ? [] : unit));
  const whole = usable.filter(({ unmodelled }) => unmodelled.length === 0);
  const share = (some: Unit[]): string =>
    `${some.length} (${((100 * some.length) / Math.max(1, rows.length)).toFixed(1)}%)`;
  const row = (name: string, ...cells: (string | number | undefined)[]): string =>
    name.padEnd(56) + cells.map((cell) => `${cell}`.padStart(13)).join("");
  return [
    row("", "Models", "Points", "Unmodelled"),
    ...rows.map(({ name, unit }) =>
      typeof unit === "string"
        ? `${name}: ${unit.replace(/\. Supply .*/, "")}`
        : row(name, countModels(unit), unit.points, unit.unmodelled.length),
    ),
    "",
    `${counted(rows.length, "unit")}, leaving out buildings and formations: ${share(usable)} can run, and ${share(whole)} have nothing unmodelled.`,
  ].map(printable);
}
