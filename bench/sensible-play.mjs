// Checks that no other order that fights gains a side more than a tenth of a unit's cost:
// node bench/sensible-play.mjs [DUELS] [GAMES]
import { readdirSync, readFileSync } from "node:fs";
import * as warpodds from "../dist/index.js";
import { duels, regretsIn } from "./regret.mjs";

const [count = 100, games = 4_000] = process.argv.slice(2).map(Number);
const folder = new URL("../scenarios/", import.meta.url);
const shipped = readdirSync(folder)
  .filter((name) => name.startsWith("engagement-"))
  .map((name) => warpodds.parseScenario(readFileSync(new URL(name, folder), "utf8")))
  .filter(({ mission, attacker }) => !mission && attacker.every(({ points }) => points));

let [tried, over, worst] = [0, 0, 0];
for (const scenario of [...shipped, ...duels(count).map((duel) => warpodds.resolveScenario(duel))]) {
  const title = scenario.name ?? `${scenario.attacker[0].name} against ${scenario.defender[0].name}`;
  for (const { label, gain, error } of await regretsIn(warpodds, scenario, games)) {
    tried++;
    worst = Math.max(worst, gain);
    if (gain - 2 * error <= 0.1) continue;
    over++;
    console.log(`${title} ${label} gains ${(100 * gain).toFixed(0)}% of its cost.`);
  }
}
console.log(`${over} of ${tried} other orders clearly gain more than 10%. The most is ${(100 * worst).toFixed(0)}%.`);
process.exitCode = over > 0 ? 1 : 0;
