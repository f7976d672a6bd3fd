// Times the whole of analyze() on one scenario, in this process, and prints the figures as JSON.
import { readFileSync } from "node:fs";
import { analyze, parseScenario } from "../dist/node.js";

const [file, options] = process.argv.slice(2);
const scenario = parseScenario(readFileSync(file, "utf8"), { file });
const cpu = process.cpuUsage();
const began = performance.now();
const { trials } = await analyze(scenario, JSON.parse(options));
const wall = (performance.now() - began) / 1000;
const { user, system } = process.cpuUsage(cpu);
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ trials, cpu: (user + system) / 1e6, wall, megabytes }));
