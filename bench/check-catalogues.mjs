// Runs every non-vehicle unit in a folder of BattleScribe catalogues through test/battlescribe/checker.ts.
//   npm run check-catalogues -- FOLDER [UPGRADES TRIED FOR EACH UNIT] [PART OF A FILE'S NAME]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCatalogues } from "../src/node/battlescribe.js";
import { checkUnit } from "../test/battlescribe/checker.js";

const [folder, upgradesTried = 4, only = ""] = process.argv.slice(2);
const failures = new Map();
let [units, passed] = [0, 0];

for (const file of readdirSync(folder).filter((name) => /\.catz?$/.test(name) && new RegExp(only).test(name))) {
  const catalogues = await loadCatalogues([join(folder, file)]);
  for (const name of catalogues.names()) {
    const faults = checkUnit(catalogues, name, Number(upgradesTried));
    units++;
    if (faults.length === 0) passed++;
    for (const check of new Set(faults.map((fault) => fault.check)))
      failures.set(check, (failures.get(check) ?? 0) + 1);
    const firstOfEach = new Map(faults.toReversed().map((fault) => [`${fault.check}: ${fault.detail}`, fault.request]));
    for (const [fault, { models = "", upgrades = [] }] of firstOfEach)
      console.log([file, name, models, upgrades.map((each) => each.name), fault].join(" | "));
  }
}
console.log(`\n${passed} of ${units} units pass (${((100 * passed) / units).toFixed(1)}%).`);
for (const [check, count] of failures) console.log(`${check}: ${count}`);
