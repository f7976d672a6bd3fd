// Loaded ahead of a command, this hurries its clocks and kills it once it has written to a journal, on a machine of any speed.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [{ appendFileSync }, { setTimeout }] = [fs, globalThis];
let now = 0;
performance.now = () => (now += 100);
globalThis.setTimeout = (call) => setTimeout(call);
fs.appendFileSync = (...args) => {
  appendFileSync(...args);
  process.kill(process.pid, "SIGKILL");
};
syncBuiltinESMExports();
