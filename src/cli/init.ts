import { lstat } from "node:fs/promises";
import { InputPath } from "../input/input-path.js";
import { InputError } from "../input/problem.js";
import type { Kind } from "../kinds/define-kind.js";
import { writeWhole } from "../node/files.js";
import { printable } from "../report/text.js";
import { parseDraft } from "../scenario/parse.js";
import { readKind } from "../scenario/read.js";

/** `warpodds init KIND [FILE]` */
export async function init(kind: string, file: string | undefined, options: { force?: boolean }): Promise<void> {
  const place = InputPath.root();
  const schema = readKind(kind, place.at("kind")) as Kind;
  place.finish();
  const path = file ?? `${schema.kind}.yaml`;
  if (path === "") throw new InputError("the file's name is empty. Name a file, or leave it out");
  if (!options.force && (await lstat(path).catch(() => undefined))?.isDirectory() === false) {
    throw new InputError([
      { file: path, message: "it exists already. Name another file, or add --force to replace it" },
    ]);
  }
  // JSON has no comments.
  const text = /\.json$/i.test(path) ? `${JSON.stringify(parseDraft(schema.starter).data, null, 2)}\n` : schema.starter;
  await writeWhole(path, text);
  const word = /^\w[\w./-]*$/.test(path) ? path : `'${path.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`;
  console.log(`Wrote ${printable(path)}. Edit it, then run:\n  warpodds run ${printable(word)}`);
}
