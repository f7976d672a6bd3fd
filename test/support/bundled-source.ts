import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** These need Node's files or a page, and are loaded as usual. */
const UNBUNDLED = /^(node|cli|web)[\\/]/;

/**
 * Serves the tests the source from one bundle that Node loads itself. Vitest's own loader turns each use of an import into
 * a call, which makes trials several times slower.
 */
export async function bundledSource(root) {
  const src = join(root, "src");
  const files = readdirSync(src, { recursive: true }).filter((file) => /\.ts$/.test(file) && !UNBUNDLED.test(file));
  const ids = files.map((file) => join(src, file).replaceAll("\\", "/"));
  const outdir = join(root, ".cache");
  const outfile = join(outdir, "stdin.js");
  const contents = [
    ...ids.map((id, index) => `import * as m${index} from ${JSON.stringify(id)};`),
    `export default {${ids.map((id, index) => `${JSON.stringify(id)}: m${index}`)}};`,
  ].join("\n");
  const options = {
    bundle: true,
    splitting: true,
    format: "esm",
    packages: "external",
    sourcemap: true,
    logLevel: "error",
  };
  rmSync(outdir, { recursive: true, force: true });
  await build({ ...options, stdin: { contents, resolveDir: root }, outdir });
  const { default: modules } = await import(`${pathToFileURL(outfile)}?${Date.now()}`);
  return {
    name: "bundled-source",
    enforce: "pre",
    config: () => ({ test: { server: { deps: { external: [/[\\/]\.cache[\\/]stdin\.js/] } } } }),
    load: (id) =>
      modules[id] &&
      `import modules from ${JSON.stringify(outfile)};
      export const {${Object.keys(modules[id])}} = modules[${JSON.stringify(id)}];`,
  };
}
