// Builds dist/: the command, the library for Node and browsers, its types, the workbench and the JSON Schema.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { buildWorkbench } from "./web/build.mjs";

const require = createRequire(import.meta.url);
const outdir = "dist";
// Minifying the syntax folds constants into the trial loop. Names and layout are kept.
const common = { bundle: true, minifySyntax: true, format: "esm", target: "es2023", outdir, logLevel: "warning" };

/**
 * Splitting would scatter the rules over many chunks, and calls between chunks slow trials by a fifth. So whatever
 * imports any of the engine is made to import all of it, which keeps it in one.
 */
const engineInOneChunk = {
  name: "engine-in-one-chunk",
  setup({ onLoad }) {
    const engine = "(dice|geometry|engine|rules|units|kinds)";
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const contents = readFileSync(path, "utf8");
      const outside = !new RegExp(`^${engine}[\\\\/]`).test(relative("src", path));
      const uses = new RegExp(`^import (?!type )[^;]*/${engine}/`, "m").test(contents);
      const whole = `import ${JSON.stringify(resolve("src/run/executor.ts"))};`;
      return outside && uses ? { contents: whole + contents, loader: "ts" } : undefined;
    });
  },
};

/**
 * V8 takes whatever a module declares to be changeable, and looks it up at every use. Inside a function it sees what is
 * constant, so the engine's chunk is put into one.
 */
function wrapEngine({ outputs }) {
  const file = Object.keys(outputs).find((name) => outputs[name].inputs["src/run/executor.ts"]);
  const [, imports, body, exported] = /^(.*?)\n(\/\/ .*)\nexport \{([^}]*)\};\n$/s.exec(readFileSync(file, "utf8"));
  const names = exported.replace(/ as \w+/g, "");
  writeFileSync(
    file,
    `${imports}\nconst {${names}} = (() => {\n${body}\nreturn {${names}};\n})();\nexport {${exported}};\n`,
  );
}

rmSync(outdir, { recursive: true, force: true });

// Packages are bundled where they can be, since finding their many files is most of a short run.
const { metafile } = await build({
  ...common,
  metafile: true,
  entryPoints: {
    cli: "src/cli/main.ts",
    node: "src/node/index.ts",
    worker: "src/node/worker.ts",
    schema: "src/scenario/json-schema.ts",
  },
  platform: "node",
  splitting: true,
  plugins: [engineInOneChunk],
  external: ["canvas", "tinypool", "write-file-atomic", "bullmq", "ioredis", "open"],
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
});
wrapEngine(metafile);
await build({ ...common, entryPoints: ["src/index.ts"], platform: "neutral", packages: "external" });

const { scenarioJsonSchema } = await import(new URL(`../${outdir}/schema.js`, import.meta.url));
writeFileSync(join(outdir, "scenario.schema.json"), `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
rmSync(join(outdir, "schema.js"));

writeFileSync(join(outdir, "workbench.html"), await buildWorkbench());

const tsc = join(dirname(require.resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc, "--noCheck", "--outDir", join(outdir, "types")], { stdio: "inherit" });
