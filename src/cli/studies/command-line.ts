import { quoted } from "../../report/parts/reproduce.js";

/** These say where a study runs and where it goes, and change no number. `--queue` may hold a password. */
const WITH_VALUE = /^--(workers|queue|wait|journal|out)(=|$)/;
const BARE = ["--static", "--json", "--csv"];

/** The command that gives the same numbers again, for a report. */
export function commandLine(words: string[]): string {
  const isValue = (index: number): boolean => WITH_VALUE.exec(words[index - 1] ?? "")?.[2] === "";
  const kept = words.filter((word, index) => !WITH_VALUE.test(word) && !isValue(index) && !BARE.includes(word));
  return ["warpodds", ...kept.map(quoted)].join(" ");
}
