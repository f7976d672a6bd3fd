import { isAbsolute, join } from "node:path";
import { LIMITS } from "../../input/limits.js";
import { readText } from "../../node/files.js";
import { parseDraft } from "../../scenario/parse.js";
import type { StudyFiles } from "../../study/lab.js";
import { warn } from "../output.js";

/** Reads the files that a study names, from its folder. */
export function filesFrom(folder: string): StudyFiles {
  const found = (file: string): string => (isAbsolute(file) ? file : join(folder, file));
  return {
    scenario: async (file) =>
      parseDraft(await readText(found(file), LIMITS.fileBytes), { file: found(file), onWarning: warn }),
    resolving: async () => ({}),
    units: async () => [],
  };
}
