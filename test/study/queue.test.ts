import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ENGINE_VERSION } from "../../src/results/results.js";
import { CLI, workspace } from "../support/command.js";

const PASSWORD = "not-to-be-printed";
const STUDY = ["matrix", "Flamers", "Screamers", "Fiends", "--template", "combat", "--json"];
const PATIENTLY = { timeout: 120_000, interval: 10 };

/** A loopback port that this test has opened and closed. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A process that lasts for this test, once it has said that it is ready. */
async function started(command, args, ready) {
  const child = Object.assign(spawn(command, args), { said: "" });
  onTestFinished(() => child.kill("SIGKILL"));
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      child.said += text;
    });
  }
  await vi.waitFor(() => expect(child.said).toContain(ready), PATIENTLY);
  return child;
}

async function redis(password = PASSWORD) {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", password];
  const start = () => started("redis-server", args, "Ready to accept");
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const server = await start();
  const connection = new Redis({ host: "127.0.0.1", port, password, maxRetriesPerRequest: null }).on("error", () => {});
  const queue = new Queue("warpodds", { connection }).on("error", () => {});
  onTestFinished(() => connection.disconnect());
  const worker = (database = 0) =>
    started(process.execPath, [CLI, "worker", "--queue", `${url}/${database}`, "--workers", "1"], "Ready on");
  return { url, server, start, connection, queue, worker };
}

function expectFailure(result, status, message) {
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toContain(PASSWORD);
  expect(result.stderr).not.toMatch(/^\s+at /m);
}

describe("with no Redis", () => {
  it.each([[STUDY], [["worker"]]])("%j says so", async (command) => {
    const url = `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
    expectFailure(
      await workspace().warpodds(...command, "--queue", url),
      1,
      /cannot use Redis at redis:\/\/127.0.0.1:\d+ \(ECONNREFUSED\)/,
    );
  });

  it("gives up on a server that never answers", async () => {
    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => void silent.close());
    expectFailure(
      await workspace().warpodds(...STUDY, "--queue", `redis://127.0.0.1:${silent.address().port}`),
      1,
      /no answer/,
    );
  });

  it("keeps the password out of messages about bad usage", async () => {
    const { warpodds } = workspace();
    const rest = `:${PASSWORD}@127.0.0.1:${await freePort()}`;
    expectFailure(await warpodds(...STUDY, "--queue", `http://${rest}`), 2, /must be a URL such as/);
    expectFailure(await warpodds(...STUDY, `--queu=redis://${rest}`), 2, /unknown option/);
  });
});

describe.skipIf(spawnSync("redis-server", ["--version"]).error)("with redis-server", () => {
  it("gives the bytes of a local run, and leaves no job behind", async () => {
    const [{ warpodds }, { url, queue, worker, connection }] = [workspace(), await redis(`${PASSWORD}-50%^%ff`)];
    const workers = await Promise.all([worker(), worker()]);
    for (const study of [
      STUDY,
      ["sweep", "combat.yaml", "--vary", "rounds=1..3", "--json"],
      ["sensitivity", "deep-strike.yaml", "--csv"],
    ]) {
      const local = await warpodds(...study, "--trials", "500");
      expect(local.status).toBe(0);
      expect(await warpodds(...study, "--trials", "500", "--queue", url)).toEqual(local);
    }
    expect(await queue.getJobCountByTypes("waiting", "active", "completed", "failed")).toBe(0);
    const events = await connection.xrange("bull:warpodds:events", "-", "+");
    expect(JSON.stringify(events)).not.toContain("outcome");
    expect(await connection.keys("warpodds:*")).toEqual(["warpodds:heartbeat"]);
    workers[0].kill("SIGTERM");
    expect(await once(workers[0], "exit")).toEqual([0, null]);
    expect(workers[0].said).not.toContain(PASSWORD);
  });

  it("loses nothing and counts nothing twice when a worker is killed in mid-job", async () => {
    const [{ warpodds }, { url, queue, worker }] = [workspace(), await redis()];
    const study = [...STUDY, "--trials", "3000"];
    const doomed = await worker();
    const remote = warpodds(...study, "--queue", url, "--wait", "120");
    await vi.waitFor(async () => expect(await queue.getActiveCount()).toBeGreaterThan(0), PATIENTLY);
    doomed.kill("SIGKILL");
    await once(doomed, "exit");
    expect(await queue.getActiveCount()).toBeGreaterThan(0);
    await worker();
    expect(await remote).toEqual(await warpodds(...study));
  });

  it("sends again the jobs that a restart of Redis lost", async () => {
    const [{ warpodds }, { url, queue, server, start, worker }] = [workspace(), await redis()];
    const study = [...STUDY, "--trials", "100"];
    const remote = warpodds(...study, "--queue", url, "--wait", "120");
    await vi.waitFor(async () => expect(await queue.getWaitingCount()).toBeGreaterThan(0), PATIENTLY);
    server.kill("SIGKILL");
    await once(server, "exit");
    await start();
    await worker();
    expect(await remote).toEqual(await warpodds(...study));
  });

  it("refuses a job of another engine version, or one that is not a cell", async () => {
    const { queue, worker } = await redis();
    await worker();
    const jobs = [
      { engineVersion: ENGINE_VERSION + 1, cell: {} },
      { engineVersion: ENGINE_VERSION, cell: "process.exit()" },
    ];
    const added = await Promise.all(jobs.map((data) => queue.add("cell", data)));
    await vi.waitFor(async () => expect(await queue.getFailedCount()).toBe(2), PATIENTLY);
    const reasons = await Promise.all(added.map(async ({ id }) => (await queue.getJob(id)).failedReason));
    expect(reasons).toEqual([
      expect.stringContaining(`engine version ${ENGINE_VERSION + 1}, and this worker has`),
      "it is not a warpodds job",
    ]);
  });

  it("stops a study that a worker refuses, with the worker's reason", async () => {
    const { url, connection } = await redis();
    const other = new Worker("warpodds", () => Promise.reject(new Error("another engine version")), { connection }).on(
      "error",
      () => {},
    );
    const result = await workspace().warpodds(...STUDY, "--queue", url);
    await other.close(true);
    expectFailure(result, 1, /could not run a cell: another engine version/);
  });

  it("stops when the only workers are on another database, or suspended", async () => {
    const [{ warpodds }, { url, worker }] = [workspace(), await redis()];
    const [, suspended] = await Promise.all([worker(1), worker(0)]);
    suspended.kill("SIGSTOP");
    expectFailure(await warpodds(...STUDY, "--queue", url, "--wait", "1"), 1, /no worker .* suspended.* same database/);
  });

  it("withdraws its jobs on Ctrl-C, even those in a worker's hands", async () => {
    const [{ warpodds, folder }, { url, queue, worker }] = [workspace(), await redis()];
    await worker();
    const sweep = ["sweep", "combat.yaml", "--vary", "rounds=1..30", "--trials", "1e12", "--queue", url];
    const child = spawn(process.execPath, [CLI, ...sweep], { cwd: folder });
    onTestFinished(() => child.kill("SIGKILL"));
    await vi.waitFor(
      async () => expect(await queue.getJobCounts()).toMatchObject({ active: 2, waiting: 28 }),
      PATIENTLY,
    );
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(await queue.getWaitingCount()).toBe(0);
    expect((await warpodds(...STUDY, "--trials", "10", "--queue", url)).status).toBe(0);
  });

  it("says when there is no worker, the password is wrong, or Redis goes away", async () => {
    const [{ warpodds }, { url, queue, server }] = [workspace(), await redis()];
    expectFailure(await warpodds(...STUDY, "--queue", url, "--wait", "1"), 1, /no worker has been on .* Start one/);
    expectFailure(
      await warpodds(...STUDY, "--queue", url.replace(PASSWORD, `${PASSWORD}2`)),
      1,
      /WRONGPASS.*Check the user, password/,
    );
    await queue.drain();
    const orphaned = warpodds(...STUDY, "--queue", url, "--wait", "5");
    await vi.waitFor(async () => expect(await queue.getWaitingCount()).toBeGreaterThan(0), PATIENTLY);
    server.kill("SIGKILL");
    expectFailure(await orphaned, 1, /has not answered for 5 s/);
  });
});
