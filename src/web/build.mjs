// Builds the workbench: one page that holds its script, its style, its worker and the examples.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const OPENING_EXAMPLE = "horrors-hold.yaml";

async function bundled(entry, options) {
  const common = { bundle: true, write: false, minify: true, target: "es2023", logLevel: "warning" };
  const { outputFiles } = await build({ ...common, entryPoints: [`src/web/${entry}`], ...options });
  return outputFiles[0].text;
}

export async function buildWorkbench() {
  const [script, worker, style, shell] = await Promise.all([
    bundled("main.tsx"),
    bundled("worker/main.ts"),
    bundled("style/index.css"),
    bundled("shell.ts", { platform: "node", format: "esm" }),
  ]);
  const names = readdirSync("scenarios").filter((name) => name.endsWith(".yaml"));
  const examples = [...new Set([OPENING_EXAMPLE, ...names.sort()])].map((name) =>
    readFileSync(`scenarios/${name}`, "utf8"),
  );
  const list = readFileSync("scenarios/rosters/pasted.txt", "utf8");
  const { workbenchPage } = await import(`data:text/javascript,${encodeURIComponent(shell)}`);
  return workbenchPage(script, style, { worker, examples, list }, (code) =>
    createHash("sha256").update(code).digest("base64"),
  );
}
