import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { maskWord } from "../../src/cli/passwords.js";
import { CLI, workspace } from "../support/command.js";

function start(command, stdout = "pipe") {
  const { folder, path } = workspace();
  copyFileSync("scenarios/engagement-khorne.yaml", path("game.yaml"));
  const child = spawn(process.execPath, [CLI, ...command.split(" ")], {
    cwd: folder,
    stdio: ["ignore", stdout, "pipe"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return { child, path };
}

it.skipIf(!existsSync("/dev/full")).each(["run instability.yaml --json --trials 10", "units", "--help"])(
  "%s says when its output cannot be written",
  async (command) => {
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    const { child } = start(command, full);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([status, stderr]).toEqual([1, "error: cannot write the output: the disk is full\n"]);
  },
);

it("writes the report though nobody reads the output or the messages", async () => {
  const { child, path } = start("run instability.yaml --method auto");
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(existsSync(path("reports/instability.html"))).toBe(true);
});

it.each([
  "run game.yaml --trials 1e9 --workers 1",
  "run combat.yaml --trials 1e12 --workers 2",
  "sweep combat.yaml --vary rounds=2,3 --trials 1e12 --workers 1",
  "sweep game.yaml --vary turns=1,2 --trials 1e9 --workers 2",
])("%s says how long it will take, and Ctrl-C stops it", async (command) => {
  const { child } = start(command);
  expect(String(await once(child.stderr, "data"))).toMatch(/will take about [\d.]+ (h|days)/);
  child.kill("SIGINT");
  const [status, signal] = await once(child, "exit");
  expect(signal ?? status).toBeOneOf(["SIGINT", 130]);
});

it.each([
  "redis://:sesame@localhost",
  "--queu=rediss://me:open sesame@localhost/1",
  "REDIS://:ses@me/sesame,x@localhost",
  "redis:/:sesame@localhost",
  ":sesame@localhost:6379",
  "http://:sesame@127.0.0.1:6379",
  "redis://localhost?password=sesame",
])("masks the password in %s", (word) => {
  expect(maskWord(word)).not.toContain("sesame");
});

it.each(["me@home.yaml", "C:\\lists\\a@b.ros", "{unit: Ork Boyz, name: a@b}", "redis://localhost:6379/1"])(
  "leaves %s as it is",
  (word) => {
    expect(maskWord(word)).toBe(word);
  },
);

it.each([
  "review a.ros --queue=URL",
  "matrix Khorne URL",
  "run URL",
  "URL",
  "run combat.yaml --trials URL",
  "units URL",
])("%s does not print the password", async (command) => {
  const words = command.replace("URL", "redis://:Sesame@127.0.0.1").split(" ");
  const { status, stdout, stderr } = await workspace().warpodds(...words);
  expect(status).toBe(2);
  expect(stdout + stderr).not.toMatch(/sesame/i);
});
