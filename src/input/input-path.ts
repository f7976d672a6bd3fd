import { LIMITS } from "./limits.js";
import { InputError, type Path, type Problem } from "./problem.js";

export type Position = Pick<Problem, "file" | "line" | "column">;

/** Finds a value in a text by its keys as they were typed; with `key`, it finds the last key itself. */
export type Locate = (typedPath: Path, key?: boolean) => Position;

export interface ReadOptions {
  locate?: Locate;
  onWarning?: (problem: Problem) => void;
  /** Take the input as it is: fill no defaults, and ask for no missing field. */
  draft?: boolean;
}

/** In a place's origin, a step out of the parent. */
export const UP = -1;

interface Findings extends ReadOptions {
  errors: Problem[];
  /** Each place that has an error in it. */
  failures: Set<string>;
  origins: Map<string, Path>;
}

const idOf = (path: Path): string => path.join("\n");

/** A place in the input, named by its clean path. Problems are reported to it and thrown together at the end. */
export class InputPath {
  private constructor(
    private readonly findings: Findings,
    readonly path: Path,
  ) {}

  static root(options: ReadOptions = {}): InputPath {
    return new InputPath({ ...options, errors: [], failures: new Set(), origins: new Map() }, []);
  }

  get draft(): boolean {
    return this.findings.draft === true;
  }

  /** Whether something here is already wrong, so that a further message would only repeat it. */
  get failed(): boolean {
    return this.findings.failures.size > 0 && this.findings.failures.has(idOf(this.path));
  }

  /** The field's name for a message: the last key on the path. */
  get label(): string {
    return this.path.findLast((step) => typeof step === "string") ?? "the file";
  }

  at(...steps: Path): InputPath {
    return new InputPath(this.findings, [...this.path, ...steps]);
  }

  /** Records how this place is reached from its parent in the input, where that differs from its clean path. */
  typedAs(...steps: Path): InputPath {
    this.findings.origins.set(idOf(this.path), steps);
    return this;
  }

  /** The steps from the parent to here in the input. */
  get origin(): Path {
    return this.findings.origins.get(idOf(this.path)) ?? this.path.slice(-1);
  }

  position(key = false): Position {
    const typed: (string | number)[] = [];
    for (const [depth, step] of this.path.entries()) {
      for (const origin of this.findings.origins.get(idOf(this.path.slice(0, depth + 1))) ?? [step]) {
        if (origin === UP) typed.pop();
        else typed.push(origin);
      }
    }
    return this.findings.locate?.(typed, key) ?? {};
  }

  /** With `key`, the problem is placed at the field's key, not at its value. */
  error(message: string, key = false): undefined {
    const { errors } = this.findings;
    errors.push({ message, path: this.path, ...this.position(key) });
    this.fail();
    if (errors.length < LIMITS.problems) return undefined;
    const { file } = this.position();
    throw new InputError([...inOrder(errors), { file, message: `stopped after ${LIMITS.problems} problems` }]);
  }

  warning(message: string): void {
    this.findings.onWarning?.({ message, path: this.path, ...this.position() });
  }

  /** Marks this place as wrong, where the cause has been reported at another. */
  fail(): void {
    for (let depth = 0; depth <= this.path.length; depth++) this.findings.failures.add(idOf(this.path.slice(0, depth)));
  }

  /** Throws every error found, if there is one. */
  finish(): void {
    if (this.findings.errors.length > 0) throw new InputError(inOrder(this.findings.errors));
  }
}

function inOrder(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}
