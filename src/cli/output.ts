import { formatProblem, type Problem } from "../input/problem.js";
import { printable } from "../report/text.js";

const WIDEST = 100;

export function complain(level: "error" | "warning", problem: Problem): void {
  const placed = problem.file !== undefined || problem.path !== undefined;
  const message = level === "error" && placed ? problem.message : `${level}: ${problem.message}`;
  console.error(printable(formatProblem({ ...problem, message })));
}

export function warn(problem: Problem): void {
  complain("warning", problem);
}

export function terminalWidth(): number {
  return Math.min(WIDEST, process.stdout.columns || WIDEST);
}
