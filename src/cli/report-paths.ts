import { statSync } from "node:fs";
import { extname, join, parse, resolve } from "node:path";
import { InputError } from "../input/problem.js";

const DATA_FILES = [".json", ".yaml", ".yml", ".csv"];

function isFolder(path: string): boolean {
  try {
    return /[\\/]$/.test(path) || statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Where each file's report goes. Files of one name are numbered, so that no report replaces another. */
export function reportPaths(files: string[], out = "reports/", suffix = ""): string[] {
  const extension = extname(out).toLowerCase();
  if (out === "") throw new InputError("--out is empty. Give it a path");
  if (DATA_FILES.includes(extension) && !isFolder(out)) {
    throw new InputError(
      `--out names the HTML report, and "${out}" does not look like one. To save results, use --json > FILE`,
    );
  }
  if (files.length > 1 && extension === ".html" && !isFolder(out)) {
    throw new InputError(`with several files, --out is a folder, and "${out}" looks like a file`);
  }
  const taken = new Set<string>();
  const paths = files.map((file) => {
    const { name } = parse(file);
    let stem = name;
    for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${name}-${copy}`;
    taken.add(stem.toLowerCase());
    return files.length > 1 || isFolder(out) ? join(out, `${stem}${suffix}.html`) : out;
  });
  const clash = paths.find((path) => files.some((file) => resolve(file) === resolve(path)));
  if (clash)
    throw new InputError([{ file: clash, message: "the report would replace this file. Choose another --out" }]);
  return paths;
}
