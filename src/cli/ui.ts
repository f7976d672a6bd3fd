import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import { InputError } from "../input/problem.js";
import { printable } from "../report/text.js";
import { warn } from "./output.js";
import { claimFile } from "./output-file.js";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved work by address, so the port is the same each time if it can be. */
const USUAL_PORT = 40_400;

async function serve(page: string, port: number): Promise<string> {
  const server = createServer(({ url }, response) => {
    if (url?.split("?")[0] === "/") response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(page);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

interface UiOptions {
  out?: string;
  force?: boolean;
  port?: number;
  open: boolean;
}

export async function ui({ out, force, port, open: opening }: UiOptions): Promise<void> {
  const page = await readFile(new URL("workbench.html", import.meta.url), "utf8");
  if (out !== undefined) {
    if (port !== undefined) throw new InputError("--out writes a file and serves nothing. Leave out --port");
    if (!/\.html?$/i.test(out)) throw new InputError(`--out must name an HTML file, such as workbench.html`);
    const write = await claimFile(out, { command: "ui", args: [], flags: {} }, { format: "html", force });
    return console.log(`Workbench: ${printable(await write(page))}`);
  }
  if (force) warn({ message: "--force has no effect without --out" });
  const address = await serve(page, port ?? USUAL_PORT).catch((error) => {
    if (!["EADDRINUSE", "EACCES"].includes(error.code)) throw error;
    if (port !== undefined) throw new InputError(`port ${port} is in use or not allowed. Choose another`);
    warn({ message: `port ${USUAL_PORT} is in use, so work that was saved at that address is not shown at this one` });
    return serve(page, 0);
  });
  console.log(`Workbench: ${address}\nPress Ctrl-C to stop. An open page keeps working.`);
  if (opening)
    await open(address).catch(() => warn({ message: "no browser could be opened. Go to the address above" }));
}
