// The benchmark. Each figure is the median of several runs, each in a process of its own.
// Name parts to run only those: npm run bench -- horde horrors
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";

const REPEATS = 5;
const TRIALS = 10_000_000;
const cwd = fileURLToPath(new URL("..", import.meta.url));
const HORDE = "test/conformance/cases/combat-horde.yaml";

function node(...args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

function medians(measure, repeats = REPEATS) {
  const runs = Array.from({ length: repeats }, measure);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

const workload = (file, options) => JSON.parse(node("bench/workload.mjs", file, JSON.stringify(options)));
const row = (name, ...cells) => console.log(name.padEnd(36) + cells.join(", "));
const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")} trials/s`;

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
const baseline = medians(() => JSON.parse(node("bench/baseline.mjs"))).trialsPerSecond;
const times = (rate) => `${(rate / baseline).toFixed(1)} times the baseline`;
row("baseline.mjs", perSecond(baseline));

function sampled(name, file, trials = TRIALS) {
  const { cpu, megabytes } = medians(() => workload(file, { trials, workers: 1 }));
  row(name, perSecond(trials / cpu), times(trials / cpu), `${cpu.toFixed(2)} s`, `${Math.round(megabytes)} MB`);
}

function wallOf(...args) {
  const began = performance.now();
  node(...args);
  return performance.now() - began;
}

const PARTS = {
  numpy() {
    const peer = () => spawnSync("python3", ["bench/numpy_peer.py"], { cwd, encoding: "utf8" });
    if (peer().status !== 0) return row("numpy_peer.py", "skipped: it needs python3 with NumPy");
    const rate = medians(() => JSON.parse(peer().stdout)).trialsPerSecond;
    row("numpy_peer.py", perSecond(rate), times(rate));
  },
  horde: () => sampled("combat-horde.yaml", HORDE),
  horrors: () => sampled("horrors.yaml", "bench/horrors.yaml"),
  gunline: () => sampled("deep-strike-gunline.yaml", "test/conformance/cases/deep-strike-gunline.yaml"),
  large() {
    sampled("200 against 300 models", "bench/large-combat.yaml");
    sampled("300 enemy bases", "bench/large-deep-strike.yaml");
  },
  exact() {
    const { cpu } = medians(() => workload(HORDE, { method: "exact" }));
    row(
      "combat-horde.yaml, exact",
      `${cpu.toFixed(3)} s`,
      `the baseline's time for ${Math.round(cpu * baseline).toLocaleString("en")} trials`,
    );
  },
  workers() {
    const run = (workers) => workload(HORDE, { trials: 1e9, workers });
    const { gain, one, two } = medians(() => {
      const [single, double] = [run(1), run(2)];
      return { gain: single.wall / double.wall, one: single.megabytes, two: double.megabytes };
    }, 3);
    row(
      "1e9 trials, two workers",
      `${gain.toFixed(2)} times one worker`,
      `${Math.round(one)} MB on one`,
      `${Math.round(two)} MB on two`,
    );
  },
  start() {
    const { help } = medians(() => ({ help: wallOf("dist/cli.js", "--help") - wallOf("-e", "") }), 31);
    row("warpodds --help", `${Math.round(help)} ms over bare Node`);
    const run = (...flags) => wallOf("dist/cli.js", "run", "scenarios/horrors-hold.yaml", ...flags) / 1000;
    const { odds, report } = medians(() => ({ odds: run("--json"), report: run() }));
    row("warpodds run horrors-hold.yaml", `${odds.toFixed(2)} s to the odds`, `${report.toFixed(2)} s to the report`);
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) PARTS[name]();
