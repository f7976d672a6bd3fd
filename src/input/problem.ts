/** Where a value sits in a scenario, such as `["attacker", 0, "models"]`. */
export type Path = readonly (string | number)[];

/** Something wrong or doubtful in a user's input. The message names the cause and the fix. */
export interface Problem {
  message: string;
  path?: Path;
  file?: string;
  /** Counted from 1, as is `column`. */
  line?: number;
  column?: number;
}

/** `file:line:column: message`, with as much of the position as is known. */
export function formatProblem({ message, path, file, line, column }: Problem): string {
  const field = line === undefined ? path?.join(".") : undefined;
  const position = [file, line, column].filter((part) => part !== undefined).join(":");
  return [position, field, message].filter(Boolean).join(": ");
}

/** Bad input or usage, with every problem found. The command line exits with status 2 on it. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[] | string) {
    const list = typeof problems === "string" ? [{ message: problems }] : problems;
    super(list.map(formatProblem).join("\n"));
    this.problems = list;
  }
}
