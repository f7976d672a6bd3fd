// Runs every unit in a folder of BattleScribe catalogues through test/battlescribe/checker.ts.
//   npm run check-catalogues -- FOLDER [UPGRADES TRIED FOR EACH UNIT] [PART OF A FILE'S NAME]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCatalogues } from "../src/node/battlescribe.js";
import { checkUnit, sharesOf } from "../test/battlescribe/checker.js";

const [folder, upgradesTried = 4, only = ""] = process.argv.slice(2);
const failures = new Map();
const units = [];
let passed = 0;

for (const file of readdirSync(folder).filter((name) => /\.catz?$/.test(name) && new RegExp(only).test(name))) {
  const catalogues = await loadCatalogues([join(folder, file)]);
  for (const name of catalogues.names()) {
    const { unit, faults } = checkUnit(catalogues, name, Number(upgradesTried));
    units.push(unit);
    if (faults.length === 0) passed++;
    for (const check of new Set(faults.map((fault) => fault.check)))
      failures.set(check, (failures.get(check) ?? 0) + 1);
    const firstOfEach = new Map(faults.toReversed().map((fault) => [`${fault.check}: ${fault.detail}`, fault.request]));
    for (const [fault, { models = "", upgrades = [] }] of firstOfEach)
      console.log([file, name, models, upgrades.map((each) => each.name), fault].join(" | "));
  }
}
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const { run, whole } = sharesOf(units);
console.log(`\n${percent(run)} of ${units.length} units run, and ${percent(whole)} have nothing unmodelled.`);
console.log(`${passed} pass the checks (${percent(passed / units.length)}).`);
for (const [check, count] of failures) console.log(`${check}: ${count}`);
