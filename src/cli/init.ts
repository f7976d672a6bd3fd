import { InputPath } from "../input/input-path.js";
import type { Kind } from "../kinds/define-kind.js";
import { quotedPath } from "../report/parts/reproduce.js";
import { printable } from "../report/text.js";
import { parseDraft } from "../scenario/parse.js";
import { readKind } from "../scenario/read.js";
import { claimFile } from "./output-file.js";

/** `warpodds init KIND [FILE]` */
export async function init(kind: string, file: string | undefined, options: { force?: boolean }): Promise<void> {
  const place = InputPath.root();
  const schema = readKind(kind, place.at("kind")) as Kind;
  place.finish();
  const path = file ?? `${schema.kind}.yaml`;
  // A starter is the user's from the first, so it has no stamp.
  const write = await claimFile(path, { command: "init", args: [], flags: {} }, { format: "none", ...options });
  // JSON has no comments.
  const text = /\.json$/i.test(path) ? `${JSON.stringify(parseDraft(schema.starter).data, null, 2)}\n` : schema.starter;
  await write(text);
  console.log(`Wrote ${printable(path)}. Edit it, then run:\n  warpodds run ${quotedPath(path)}`);
}
