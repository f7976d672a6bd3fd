import { KINDS } from "../../kinds/kinds.js";
import { assets } from "../assets.js";
import { dataIn, differences } from "./data.js";

const BUILT_IN = [...assets.examples, ...KINDS.map(({ starter }) => starter)];
const TITLE_LINES = /^(?:name|description):.*\n(?: .*\n)*/gm;
/** Fields that an example's title stays true without. */
const INCIDENTAL: unknown[] = ["name", "description", "trials", "seed"];

export const isExample = (text: string): boolean => BUILT_IN.includes(text);

/** An example's title and description are about the example, so they go once the text asks something else. */
export function retitled(text: string): string {
  const data = dataIn(text);
  if (!data) return text;
  const asksTheSame = (example: string): boolean =>
    differences(dataIn(example), data).every(([key]) => INCIDENTAL.includes(key));
  return text.replace(TITLE_LINES, (lines) => {
    const sources = BUILT_IN.filter((example) => example.includes(`\n${lines}`));
    return sources.length === 0 || sources.some(asksTheSame) ? lines : "";
  });
}
