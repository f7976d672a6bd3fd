// Times the matrix of the whole built-in library, both ways at 10,000 trials a matchup, and prints the figures as JSON.
import { matrix, openRunner } from "../dist/node.js";

const began = performance.now();
const runner = await openRunner();
const { ranking, cells, trials } = await matrix({ trials: 10_000 }, { runner: runner.run }).finally(runner.close);
const wall = (performance.now() - began) / 1000;
const { user, system } = process.cpuUsage();
console.log(
  JSON.stringify({ units: ranking.length, matchups: cells.length, trials, wall, cpu: (user + system) / 1e6 }),
);
