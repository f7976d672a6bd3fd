import { signal } from "@preact/signals";
import type { Position } from "../../input/input-path.js";
import { saved } from "./saved.js";

export const page = saved<"fight" | "army">("page", "fight");

export const editorTab = saved<"Form" | "YAML">("editorTab", "Form");
export const answerTab = saved<"Odds" | "Compare" | "Sweep" | "Dice">("answerTab", "Odds");

/** Which half a narrow screen shows. */
export const half = saved<"scenario" | "answer">("half", "answer");

/** Whether a piece of the table is being dragged. */
export const dragging = signal(false);

/** Where the YAML editor is to put its cursor. */
export const wantedPosition = signal<Position>();
