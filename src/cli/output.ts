import { formatProblem, type Problem } from "../input/problem.js";
import { printable } from "../report/text.js";
import { maskText } from "./passwords.js";

const WIDEST = 100;

export function complain(level: "error" | "warning", problem: Problem): void {
  // With no file, the value came from a flag, and the user never typed its path.
  const placed = problem.file !== undefined;
  const message = level === "error" && placed ? problem.message : `${level}: ${problem.message}`;
  console.error(printable(maskText(formatProblem({ ...(placed && problem), message }))));
}

export function warn(problem: Problem): void {
  complain("warning", problem);
}

export function terminalWidth(): number {
  return Math.min(WIDEST, process.stdout.columns || WIDEST);
}
