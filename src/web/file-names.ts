const SORTS = { ros: "roster", cat: "catalogue", gst: "game system" } as const;
const ENDING = /\.(ros|cat|gst)z?(\.zip|\.xml)?$/i;

/** Which sort of BattleScribe file a name suggests, if any. */
export function sortOf(name: string): (typeof SORTS)[keyof typeof SORTS] | undefined {
  return SORTS[ENDING.exec(name)?.[1].toLowerCase() as keyof typeof SORTS];
}

/** Whether an imported file is a roster, of BattleScribe or typed. */
export const isRoster = (name: string): boolean => (sortOf(name) ?? "roster") === "roster";

export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "");

/** `army (2).rosz` for the second file that is called `army.rosz`. */
export const numbered = (name: string, number: number): string =>
  number === 1 ? name : name.replace(sortOf(name) ? ENDING : /\.\w+$/, ` (${number})$&`);
