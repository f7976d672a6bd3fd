import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI, workspace } from "../support/command.js";

async function takenPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

describe("warpodds ui", () => {
  it("writes the page that it serves, and serves nothing else", async () => {
    const { warpodds, path } = workspace();
    expect(await warpodds("ui", "--out", "site/index.html")).toMatchObject({ status: 0, stderr: "" });
    const { port, release } = await takenPort();
    await release();
    const server = spawn(process.execPath, [CLI, "ui", "--no-open", "--port", String(port)]);
    onTestFinished(() => void server.kill());
    const address = `http://127.0.0.1:${port}/`;
    expect(String(await once(server.stdout, "data"))).toContain(address);
    expect(
      (await (await fetch(address)).text()) ===
        readFileSync(path("site/index.html"), "utf8").replace(/<!-- warpodds job .*? -->/, ""),
    ).toBe(true);
    expect((await fetch(`${address}package.json`)).status).toBe(404);
  });

  it("refuses a port that is in use, and a file that is not a page", async () => {
    const { warpodds, path } = workspace();
    const { port } = await takenPort();
    expect(await warpodds("ui", "--no-open", "--port", String(port))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in use"),
    });
    expect(await warpodds("ui", "--out", "fight.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("HTML file"),
    });
    expect(existsSync(path("fight.yaml"))).toBe(false);
  });
});
