import { createHash } from "node:crypto";
import { appendFileSync, createReadStream, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { InputError, type Problem } from "../input/problem.js";
import { ENGINE_VERSION } from "../results/results.js";
import type { Runner } from "../study/cell.js";
import { onFile } from "./files.js";

const HEADER = "warpodds journal 1";
/** A study that is over sooner than this leaves no file. */
const QUIET_MS = 1_000;
const FLUSH_MS = 250;

/** A name for some data, which changes with the engine. */
export function digestOf(data: unknown): string {
  return createHash("sha256")
    .update(`${ENGINE_VERSION} ${JSON.stringify(data)}`)
    .digest("hex")
    .slice(0, 24);
}

/** Finished cells, a line each, so that a study can take up where it stopped. */
export class Journal {
  /** How many cells have been taken from the file. */
  reused = 0;
  /** Outcomes as JSON, by their cells' digests. */
  private readonly kept = new Map<string, string>();
  private unwritten = `${HEADER}\n`;
  private timer?: NodeJS.Timeout;
  private delay = QUIET_MS;
  private broken = false;

  private constructor(
    readonly file: string,
    private readonly warn: (problem: Problem) => void,
  ) {}

  /** A journal is only ever added to. Throws `InputError` for a file that is not one. */
  static open(file: string, warn: (problem: Problem) => void): Promise<Journal> {
    return onFile(file, "read", () => Journal.read(file, warn));
  }

  private static async read(file: string, warn: (problem: Problem) => void): Promise<Journal> {
    const journal = new Journal(file, warn);
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found || (found.isFile() && found.size === 0)) return journal;
    const foreign = new InputError([{ file, message: "this is not a warpodds journal. Name a new file" }]);
    if (!found.isFile()) throw foreign;
    let headed = false;
    for await (const line of createInterface({ input: createReadStream(file) })) {
      if (!headed && line !== HEADER) throw foreign;
      headed = true;
      // A line that was cut short or damaged fails its check, and its cell is run again.
      const [, digest, check, json] = /^(\w+) (\w+) (.+)$/s.exec(line) ?? [];
      if (json && check === checkOf(digest, json)) journal.kept.set(digest, json);
    }
    journal.unwritten = "\n";
    return journal;
  }

  get size(): number {
    return this.kept.size;
  }

  /** A runner that asks `runner` only for what the file lacks. */
  around(runner: Runner): Runner {
    return async (cell) => {
      const digest = digestOf(cell);
      const kept = this.kept.get(digest);
      if (kept !== undefined) {
        this.reused++;
        return JSON.parse(kept);
      }
      const outcome = await runner(cell);
      const json = JSON.stringify(outcome);
      if (this.broken) return outcome;
      this.unwritten += `${digest} ${checkOf(digest, json)} ${json}\n`;
      this.timer ??= setTimeout(() => this.flush(), this.delay).unref();
      return outcome;
    };
  }

  /** A journal that cannot be written is no reason to stop the study. */
  flush(): void {
    clearTimeout(this.timer);
    if (this.timer === undefined) return;
    [this.timer, this.delay] = [undefined, FLUSH_MS];
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      appendFileSync(this.file, this.unwritten);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      this.broken = true;
      this.warn({ file: this.file, message: `cannot write the journal (${code}), so this study could not resume` });
    }
    this.unwritten = "";
  }

  discard(): void {
    clearTimeout(this.timer);
    if (!this.broken) rmSync(this.file, { force: true });
    [this.timer, this.broken] = [undefined, true];
  }
}

function checkOf(digest: string, json: string): string {
  return createHash("sha256").update(digest).update(json).digest("hex").slice(0, 8);
}
