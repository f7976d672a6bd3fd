import { constants, createReadStream } from "node:fs";
import { access, mkdir, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../input/problem.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of the path is a file, not a folder. Check the path",
  EEXIST: "part of the path is a file, not a folder. Check the path",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only. Choose another folder",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  ELOOP: "the path's links form a loop",
  ENOSPC: "the disk is full",
  EDQUOT: "your quota on the disk is used up",
  ERR_INVALID_ARG_VALUE: "the name holds a character that no path can",
};

/** Why a call to the system failed. It gives nothing for any other error. */
export function causeOf(error: unknown): string | undefined {
  const { code = "", syscall, message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? (syscall && message);
}

/** Runs a file operation, turning the faults that a user can mend into bad input. */
export async function onFile<Value>(file: string, verb: string, operation: () => Promise<Value>): Promise<Value> {
  try {
    return await operation();
  } catch (error) {
    const cause = causeOf(error);
    throw cause ? new InputError([{ file, message: `cannot ${verb} it: ${cause}` }]) : error;
  }
}

/** It stops soon after the limit. Node's own `buffer` detaches an array, and V8 then checks every typed array at every use. */
async function bytesOf(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

export function readBytes(file: string, maxBytes: number): Promise<Uint8Array> {
  return onFile(file, "read", async () => {
    const bytes = await bytesOf(createReadStream(file), maxBytes);
    if (bytes.length <= maxBytes) return bytes;
    const message = `the file is over the limit of ${maxBytes.toLocaleString("en")} bytes. Check that it is the right one`;
    throw new InputError([{ file, message }]);
  });
}

export async function readText(file: string, maxBytes: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(file, maxBytes));
}

/** Throws `InputError` if `writeWhole` is sure to fail. It makes no folder. */
export function checkWritable(file: string): Promise<void> {
  const find = (path: string) =>
    stat(path).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  return onFile(file, "write", async () => {
    // The write is a rename, which would replace a device or a pipe.
    if ((await find(file))?.isFile() === false) {
      throw new InputError([{ file, message: "cannot write it: it is not a regular file. Name a file" }]);
    }
    let folder = dirname(resolve(file));
    while (folder !== dirname(folder) && !(await find(folder))) folder = dirname(folder);
    await access(folder, constants.W_OK);
  });
}

/** The file appears whole or not at all, even after Ctrl-C. */
export async function writeWhole(file: string, text: string): Promise<void> {
  await checkWritable(file);
  await onFile(file, "write", async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeFileAtomic(file, text);
  });
}

export const STANDARD_INPUT = "-";

let standardInput: Promise<Uint8Array> | undefined;

/** It can be read only once, so whoever asks again gets the same bytes. */
export function readStandardInput(maxBytes: number): Promise<Uint8Array> {
  standardInput ??= bytesOf(process.stdin, maxBytes);
  return standardInput;
}
