import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { promisify } from "node:util";
import { transform } from "esbuild";
import { it } from "vitest";
import { PAGES, readersFolder } from "./pages.js";

const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

const examples = PAGES.flatMap(({ path, blocks }) =>
  blocks
    .filter(({ language, code }) => /^[jt]s$/.test(language) && code.includes('from "warpodds"'))
    .map(({ code }, index) => ({ name: `${parse(path).name}-${index + 1}`, code })),
);

const node = (words, cwd) => promisify(execFile)(process.execPath, words, { cwd });

it.concurrent("has examples that type-check against the built package", async (context) => {
  const folder = readersFolder(context);
  for (const { name, code } of examples) writeFileSync(join(folder, `${name}.mts`), code);
  const types = { types: ["node"], typeRoots: [resolve("node_modules/@types")], skipLibCheck: true };
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2023", ...types };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.mts"] }));
  const { stdout, code = 0 } = await node([TSC], folder).catch((failure) => failure);
  context.expect([stdout, code]).toEqual(["", 0]);
});

it.concurrent.for(examples.filter(({ name }) => name.startsWith("library")))(
  "runs $name, which prints what its comments say",
  async ({ code }, context) => {
    const folder = readersFolder(context);
    writeFileSync(join(folder, "example.mjs"), (await transform(code, { loader: "ts" })).code);
    const { stdout } = await node(["example.mjs"], folder);
    context.expect(stdout).not.toBe("");
    for (const [, printed] of code.matchAll(/\/\/ → (.+)/g)) context.expect(stdout.split("\n")).toContain(printed);
  },
);
