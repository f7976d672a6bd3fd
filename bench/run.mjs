// The benchmark. Each figure is the median of several runs, each in a process of its own.
// Name parts to run only those: npm run bench -- horde horrors
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";

const REPEATS = 5;
const TRIALS = 10_000_000;
const cwd = fileURLToPath(new URL("..", import.meta.url));
const HORDE = "test/conformance/cases/combat-horde.yaml";

function node(...args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

function medians(measure, repeats = REPEATS) {
  const runs = Array.from({ length: repeats }, measure);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

const workload = (file, options) => JSON.parse(node("bench/workload.mjs", file, JSON.stringify(options)));
const row = (name, ...cells) => console.log(name.padEnd(40) + cells.join(", "));
const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")} trials/s`;

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);

// A shared machine's speed drifts, so the baseline is run again beside every run that is compared with it.
const baseline = () => JSON.parse(node("bench/baseline.mjs")).trialsPerSecond;
const times = (ratio) => `${ratio.toFixed(1)} times the baseline`;

function sampled(name, file, { trials = TRIALS, repeats } = {}) {
  const { cpu, megabytes, ratio } = medians(() => {
    const run = workload(file, { trials, workers: 1 });
    return { ...run, ratio: trials / run.cpu / baseline() };
  }, repeats);
  row(name, perSecond(trials / cpu), times(ratio), `${cpu.toFixed(2)} s`, `${Math.round(megabytes)} MB`);
}

function wallOf(...args) {
  const began = performance.now();
  node(...args);
  return performance.now() - began;
}

const PARTS = {
  baseline: () => row("baseline.mjs", perSecond(medians(() => ({ rate: baseline() })).rate)),
  numpy() {
    const peer = () => spawnSync("python3", ["bench/numpy_peer.py"], { cwd, encoding: "utf8" });
    if (peer().status !== 0) return row("numpy_peer.py", "skipped: it needs python3 with NumPy");
    const { rate, ratio } = medians(() => {
      const rate = JSON.parse(peer().stdout).trialsPerSecond;
      return { rate, ratio: rate / baseline() };
    });
    row("numpy_peer.py", perSecond(rate), times(ratio));
  },
  horde: () => sampled("combat-horde.yaml", HORDE),
  horrors: () => sampled("horrors.yaml", "bench/horrors.yaml"),
  gunline: () => sampled("deep-strike-gunline.yaml", "test/conformance/cases/deep-strike-gunline.yaml"),
  large() {
    sampled("200 against 300 models", "bench/large-combat.yaml", { repeats: 3 });
    sampled("300 enemy bases", "bench/large-deep-strike.yaml");
  },
  engagement() {
    for (const name of ["engagement-khorne.yaml", "engagement-tzeentch.yaml"]) {
      sampled(name, `scenarios/${name}`, { trials: 50_000, repeats: 1 });
    }
  },
  exact() {
    const { cpu, trials } = medians(() => {
      const { cpu } = workload(HORDE, { method: "exact" });
      return { cpu, trials: cpu * baseline() };
    });
    row(
      "combat-horde.yaml, exact",
      `${cpu.toFixed(2)} s`,
      `the baseline's time for ${Math.round(trials).toLocaleString("en")} trials`,
    );
  },
  workers() {
    const [one, two] = [1, 2].map((workers) => workload(HORDE, { trials: 1e9, workers }));
    const use = ({ wall, megabytes }) => `${wall.toFixed(1)} s and ${Math.round(megabytes)} MB`;
    row(
      "1e9 trials, two workers",
      `${(one.wall / two.wall).toFixed(2)} times one worker`,
      `${use(one)} on one`,
      `${use(two)} on two`,
    );
  },
  map() {
    for (const file of ["scenarios/maps/where-to-drop.yaml", "scenarios/summon-and-charge.yaml"]) {
      const { wall } = medians(() => ({ wall: wallOf("dist/cli.js", "map", file, "--json") / 1000 }));
      row(`warpodds map ${basename(file)}`, `${wall.toFixed(2)} s`);
    }
  },
  matrix() {
    const { units, matchups, wall, cpu } = JSON.parse(node("bench/matrix.mjs"));
    row(`matrix of ${units} units`, `${matchups} matchups`, `${Math.round(wall)} s`, `${Math.round(cpu)} s of CPU`);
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
