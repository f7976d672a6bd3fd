// The benchmark. Each figure is the median of several runs, each in a process of its own.
// Name parts to run only those, and a commit to run beside the checkout: npm run bench -- --against b768192 armies horde
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { median } from "simple-statistics";
import { parse } from "yaml";
import { built, JOBS, ROOT, run, usageOf } from "./commands.mjs";

const { values: options, positionals: wanted } = parseArgs({
  options: {
    against: { type: "string" },
    repeats: { type: "string", default: "3" },
    catalogues: { type: "string", default: "../shared/battlescribe/catalogues" },
  },
  allowPositionals: true,
});
const REPEATS = Number(options.repeats);
const TRIALS = 10_000_000;
const cwd = ROOT;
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

const used = ({ cpu, megabytes }) => [`${cpu.toFixed(2)} s of CPU`, `${Math.round(megabytes)} MB`];

/** The two builds run in turn, so that a drift in the machine's speed falls on both. */
function compared(name, words) {
  const other = options.against && built(options.against);
  const figures = medians(() => {
    const before = other ? usageOf(other, words).cpu : 0;
    const now = usageOf(ROOT, words);
    return { ...now, before, ratio: before / now.cpu };
  });
  const beside = `${figures.ratio.toFixed(2)} times the speed of ${options.against} (${figures.before.toFixed(2)} s)`;
  row(name, ...used(figures), ...(other ? [beside] : []));
}

/** armies.yaml with so many units a side, repeated in ranks where it has too few. */
function armiesOf(units, folder) {
  const scenario = parse(readFileSync(join(ROOT, "bench/armies.yaml"), "utf8"));
  const ranked = (side, back) =>
    Array.from({ length: units }, (_, index) => {
      const { name, at, ...unit } = side[index % side.length];
      const rank = Math.floor(index / side.length);
      return { ...unit, name: `${name}, rank ${rank + 1}`, at: [at[0], at[1] + 30 + back * 12 * rank] };
    });
  const sides = { attacker: ranked(scenario.attacker, -1), defender: ranked(scenario.defender, 1) };
  const file = join(folder, `${units}.json`);
  writeFileSync(file, JSON.stringify({ ...scenario, ...sides, table: { width: 72, depth: 108 } }));
  return file;
}

const PARTS = {
  ...Object.fromEntries(Object.entries(JOBS).map(([part, [name, words]]) => [part, () => compared(name, words)])),
  growth() {
    const folder = mkdtempSync(join(tmpdir(), "warpodds-bench-"));
    for (const units of [3, 12, 30]) {
      const words = run(armiesOf(units, folder), 5_000);
      row(`${units} units a side, 5,000 games`, ...used(medians(() => usageOf(ROOT, words), 1)));
    }
    rmSync(folder, { recursive: true });
  },
  fights() {
    const usage = (name) => medians(() => usageOf(ROOT, run(`bench/fights/${name}.yaml`)));
    const plain = usage("plain");
    row("A million fights: plain", ...used(plain));
    for (const name of ["powers", "rewards", "challenge", "walker"]) {
      const figures = usage(name);
      row(
        `A million fights: ${name}`,
        ...used(figures),
        `${(figures.cpu / plain.cpu).toFixed(2)} times the plain fight`,
      );
    }
  },
  advice() {
    const hasCatalogues = existsSync(resolve(ROOT, options.catalogues));
    if (!hasCatalogues) row("warpodds matrix catalogues", "skipped: name a folder of them with --catalogues");
    for (const words of [
      ["review", "bench/army-1850.txt"],
      ["optimize", "--points", "1850"],
      ...(hasCatalogues ? [["matrix", "catalogues", "--field", "opponents", "--catalogue", options.catalogues]] : []),
    ]) {
      const figures = usageOf(ROOT, [...words, "--json"]);
      row(
        `warpodds ${words.slice(0, words[0] === "matrix" ? 2 : 3).join(" ")}`,
        `${Math.round(figures.wall)} s`,
        ...used(figures),
      );
    }
  },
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
  sampling() {
    sampled("combat-horde.yaml", HORDE);
    sampled("deep-strike-gunline.yaml", "test/conformance/cases/deep-strike-gunline.yaml");
  },
  large() {
    sampled("200 against 300 models", "bench/large-combat.yaml", { repeats: 3 });
    sampled("300 enemy bases", "bench/large-deep-strike.yaml");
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
  start() {
    const { help } = medians(() => ({ help: wallOf("dist/cli.js", "--help") - wallOf("-e", "") }), 31);
    row("warpodds --help", `${Math.round(help)} ms over bare Node`);
  },
};

const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) PARTS[name]();
