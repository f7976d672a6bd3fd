import type { VNode } from "preact";
import type { Problem } from "../../input/problem.js";
import { capitalised } from "../../report/text.js";
import { reading } from "../state/reading.js";
import { editorTab, half, wantedPosition } from "../state/view.js";

function goTo(problem: Problem): void {
  half.value = "scenario";
  editorTab.value = "YAML";
  wantedPosition.value = problem;
}

/** What is wrong or doubtful in the scenario, each with a way to its line. */
export function Problems({ errorsOnly }: { errorsOnly?: boolean }): VNode | null {
  const { errors = [], warnings = [] } = reading.latest.value ?? {};
  const failure = reading.failure.value;
  const wrong = failure ? [{ message: failure }] : errors;
  const shown: readonly Problem[] = wrong.length > 0 || errorsOnly ? wrong : warnings;
  if (shown.length === 0) return null;
  return (
    <div class={`callout problems ${wrong.length > 0 ? "error" : "warning"}`} role="status">
      <b>{wrong.length > 0 ? "This scenario cannot run yet" : "Check the scenario"}</b>
      <ul>
        {shown.map((problem, index) => (
          <li key={index}>
            {problem.file === undefined && problem.line !== undefined && (
              <button type="button" class="link" onClick={() => goTo(problem)}>
                Line {problem.line}
              </button>
            )}{" "}
            {problem.file && `${problem.file}: `}
            {capitalised(problem.message)}
          </li>
        ))}
      </ul>
    </div>
  );
}
