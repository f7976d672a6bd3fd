const SORTS = { ros: "roster", cat: "catalogue", gst: "game system" } as const;

/** Which sort of BattleScribe file a name suggests, if any. */
export function sortOf(name: string): (typeof SORTS)[keyof typeof SORTS] | undefined {
  return SORTS[/\.(ros|cat|gst)z?(\.zip|\.xml)?$/i.exec(name)?.[1].toLowerCase() as keyof typeof SORTS];
}

export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "");
