import { LIMITS } from "../../input/limits.js";
import { readText } from "../../node/files.js";
import { loadSources, pathFrom } from "../../node/scenario.js";
import { parseDraft } from "../../scenario/parse.js";
import type { StudyFiles } from "../../study/context.js";
import { warn } from "../output.js";

/** Reads the files that a study names: from its own folder, or from the working folder if it has no file. */
export function filesOf(study = "", catalogues?: string[]): StudyFiles {
  const found = (file: string): string => pathFrom(study, file);
  return {
    scenario: async (file) =>
      parseDraft(await readText(found(file), LIMITS.fileBytes), { file: found(file), onWarning: warn }),
    sources: (data, file) => loadSources(data, { file: file === undefined ? study : found(file), catalogues }),
  };
}
