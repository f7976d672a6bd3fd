// Prints how long a whole-table map takes: the first in a new process, and the best of five. Build first.
import { readFileSync } from "node:fs";
import { mapOf, parseScenario } from "../dist/index.js";

const files = process.argv.slice(2);
if (files.length === 0) files.push("scenarios/bloodletters-drop.yaml", "scenarios/summon-and-charge.yaml");

for (const file of files) {
  const scenario = parseScenario(readFileSync(file, "utf8"), { file });
  let points = 0;
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { x, y } = mapOf(scenario);
    points = x.length * y.length;
    return Math.round(performance.now() - start);
  });
  console.log(`${file}: ${points} points in ${times[0]} ms at first, and ${Math.min(...times)} ms at best`);
}
