/**
 * The one rule for every file that a command writes: it replaces only what the same job wrote, unless forced.
 * A file shows that by a stamp, which holds a hash of its job and a hash of the rest of its text.
 */

import { createHash } from "node:crypto";
import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { InputError } from "../input/problem.js";
import { checkWritable, writeWhole } from "../node/files.js";
import type { Invocation } from "../report/parts/reproduce.js";
import { jobOf } from "./job.js";
import { warn } from "./output.js";

const STAMP = /warpodds job ([\da-f]{16}) text ([\da-f]{16})/g;
/** No file of ours is larger. */
const MOST_BYTES = 200_000_000;

/** Each format's way to hold a stamp that its readers pass over. */
const STAMPERS = {
  html: (text: string, stamp: string): string => text.replace(/(<\/html>\s*)?$/, `<!-- ${stamp} -->$&`),
  yaml: (text: string, stamp: string): string => `${text}# ${stamp}\n`,
  json: (text: string, stamp: string): string => text.replace(/\n}\n$/, `,\n  "stamp": "${stamp}"$&`),
  csv: (text: string, stamp: string): string =>
    text.replace(/\n/g, ",\n").replace(",\n", ",stamp\n").replace(",\n", `,${stamp}\n`),
  none: (text: string): string => text,
};

const REFUSALS = {
  foreign: "it exists already, and nothing in it shows that this command wrote it",
  otherJob: "it exists already, and warpodds wrote it for another job",
  edited: "it has been edited since warpodds wrote it",
};

type Owner = "nobody" | "thisJob" | keyof typeof REFUSALS;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);
const textHashOf = (text: string): string => hashOf(text.replace(STAMP, "warpodds job $1"));
const stampOf = (job: string, text = "0".repeat(16)): string => `warpodds job ${job} text ${text}`;

async function ownerOf(path: string, job: string): Promise<Owner> {
  if (!(await lstat(path).catch(() => undefined))) return "nobody";
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size > MOST_BYTES) return "foreign";
  if (found.size === 0) return "nobody";
  const text = await readFile(path, "utf8").catch(() => "");
  const [, itsJob, itsText] = [...text.matchAll(STAMP)].at(-1) ?? [];
  if (itsJob !== job) return itsJob === undefined ? "foreign" : "otherJob";
  return itsText === textHashOf(text) ? "thisJob" : "edited";
}

/** Among NAME, NAME-2, NAME-3 and so on: the job's own file, or else the first name that is free. */
async function numberedPath(path: string, job: string, taken: ReadonlySet<string>, force = false): Promise<string> {
  const { dir, name, ext } = parse(path);
  const numbered = (copy: number): string => (copy === 1 ? path : join(dir, `${name}-${copy}${ext}`));
  const isOpen = (copy: number): boolean => !taken.has(numbered(copy).toLowerCase());
  const copies = (await readdir(dir || ".").catch(() => []))
    .filter((file) => file.startsWith(`${name}-`))
    .map((file) => Number(file.slice(name.length + 1, file.length - ext.length)))
    .filter((copy) => copy > 1);
  for (const copy of force ? [] : [1, ...copies].filter(isOpen)) {
    if ((await ownerOf(numbered(copy), job)) === "thisJob") return numbered(copy);
  }
  let copy = 1;
  while (!isOpen(copy) || (!force && (await ownerOf(numbered(copy), job)) !== "nobody")) copy++;
  return numbered(copy);
}

export interface ClaimOptions {
  format: keyof typeof STAMPERS;
  force?: boolean;
  /** Given where the user did not choose the name, which may then be numbered. It gathers the names in use. */
  taken?: Set<string>;
}

/** Writes the file whole, and gives its path. */
export type WriteFile = (text: string) => Promise<string>;

/** Checks that a job may write a file, so that a refusal comes before the work. Throws `InputError`. */
export async function claimFile(wanted: string, invocation: Invocation, options: ClaimOptions): Promise<WriteFile> {
  const { format, force, taken } = options;
  if (wanted === "") throw new InputError("the name of the file to write is empty. Give it a path");
  const job = hashOf(jobOf(invocation, wanted));
  const path = taken ? await numberedPath(wanted, job, taken, force) : wanted;
  taken?.add(path.toLowerCase());
  await checkWritable(path);
  const refuse = (message: string): InputError => new InputError([{ file: path, message }]);
  const { out: _out, ...flags } = invocation.flags as { out?: string };
  const named = [...invocation.args, ...Object.values(flags).flat().map(String)];
  const [target, ...inputs] = await Promise.all([path, ...named].map((file) => realpath(file).catch(() => undefined)));
  if (target && inputs.includes(target)) throw refuse("this would replace a file that is being read. Name another");
  const objection = async (): Promise<string | undefined> => {
    const owner = force ? "nobody" : await ownerOf(path, job);
    return owner === "nobody" || owner === "thisJob" ? undefined : REFUSALS[owner];
  };
  const refusal = await objection();
  if (refusal) throw refuse(`${refusal}. Name another file, or add --force to replace it`);

  return async (text) => {
    // The work may have been long, and its result is worth keeping too.
    const changed = await objection();
    const final = changed ? await numberedPath(path, job, taken ?? new Set()) : path;
    if (changed) warn({ file: path, message: "it changed while this command ran, so it is left as it is" });
    const stamped = (textHash?: string): string => STAMPERS[format](text, stampOf(job, textHash));
    await writeWhole(final, stamped(textHashOf(stamped())));
    return final;
  };
}
