// Whole commands in CPU time on one worker, beside the same commands of another commit.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Builds a commit in a folder of its own, once, and gives that folder. */
export function built(commit) {
  const git = (...args) => execFileSync("git", args, { cwd: ROOT, maxBuffer: 2 ** 30 });
  const folder = join(ROOT, "node_modules", ".cache", "bench", String(git("rev-parse", `${commit}^{commit}`)).trim());
  if (existsSync(join(folder, "dist", "workbench.html"))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], { input: git("archive", commit) });
  execFileSync("npm", ["ci", "--no-audit", "--no-fund"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return folder;
}

/** Runs the command that is built in a folder, and gives its CPU seconds, wall seconds and peak memory. */
export function usageOf(folder, words) {
  const args = [
    "--import",
    pathToFileURL(join(ROOT, "bench", "usage.mjs")).href,
    join(folder, "dist", "cli.js"),
    ...words,
  ];
  const began = performance.now();
  const { output, status } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`warpodds ${words.join(" ")} failed in ${folder}:\n${output[2]}`);
  return { ...JSON.parse(output[3]), wall: (performance.now() - began) / 1000 };
}

const KHORNE = [
  ...["Bloodletters", "Bloodcrushers", "Flesh Hounds", "Skarbrand", "Skulltaker", "Karanak", "Herald of Khorne"],
  ...["Bloodthirster of Insensate Rage", "Bloodthirster of Unfettered Fury", "Wrath of Khorne Bloodthirster"],
  "Daemon Prince of Khorne",
];
const OPPONENTS = [
  ...["Tactical Squad", "Assault Squad", "Terminator Squad", "Terminator Assault Squad", "Grey Knights Strike Squad"],
  ...["Guard Infantry Squad", "Conscripts", "Ork Boyz", "Hormagaunts", "Genestealers", "Necron Warriors"],
  ...["Canoptek Wraiths", "Fire Warriors", "Howling Banshees"],
];

export const run = (file, trials) => [
  "run",
  file,
  ...(trials ? ["--trials", String(trials)] : []),
  "--workers",
  "1",
  "--json",
];

/** The units and the template are spelled out, so that every commit does the same work whatever its defaults. */
export const JOBS = {
  armies: ["armies.yaml, 10,000 games", run("bench/armies.yaml", 10_000)],
  hold: ["horrors-hold.yaml", run("scenarios/horrors-hold.yaml")],
  matrix: [
    "Melee matrix, Khorne against 14",
    [
      ...["matrix", ...KHORNE, ...OPPONENTS.flatMap((name) => ["--field", name])],
      ...["--template", "bench/melee.yaml", "--trials", "10000", "--workers", "1", "--json"],
    ],
  ],
  horrors: ["horrors.yaml, 4 million trials", run("bench/horrors.yaml", 4e6)],
  horde: ["combat-horde.yaml, 20 million trials", run("test/conformance/cases/combat-horde.yaml", 2e7)],
};
