// The Node entry adds only worker threads, and its `createRequire` clashes with the bundle's.

import { Unzip, UnzipInflate } from "fflate/browser";
import { InputError } from "../../input/problem.js";
import { sumBy } from "../../stats/sum.js";
import { type BattleScribeFile, FILE_LIMITS } from "./formats.js";

/** Small enough that one step cannot unpack to much more than the limit. */
const STEP = 32_768;

/** A BattleScribe file's name, but not that of the copy of its metadata that macOS adds. */
const WANTED = /(^|\/)(?!\._)[^/]*\.(ros|cat|gst|xml)$/i;

/** The BattleScribe files in an archive. Their sizes are counted as they unpack, since an archive can misstate them. */
export function unzip({ name: file, bytes }: BattleScribeFile): Uint8Array[] {
  const members: Uint8Array[][] = [];
  let size = 0;
  const archive = new Unzip((member) => {
    if (!WANTED.test(member.name)) return;
    const chunks: Uint8Array[] = [];
    members.push(chunks);
    member.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    member.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && size <= FILE_LIMITS.bytes; at += STEP) {
      archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch {
    throw new InputError([{ file, message: "the archive is cut short or damaged. Save or download it again" }]);
  }
  if (size <= FILE_LIMITS.bytes) return members.map(joined);
  const limit = FILE_LIMITS.bytes.toLocaleString("en");
  throw new InputError([
    { file, message: `it unpacks to more than the limit of ${limit} bytes. Check that it is the right file` },
  ]);
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumBy(chunks, (chunk) => chunk.length));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
