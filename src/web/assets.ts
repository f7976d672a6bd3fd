/** What the build packs into the page beside its script. */
export interface Assets {
  /** The source of the web worker. */
  worker: string;
  /** The text of each example scenario, the opening one first. */
  examples: string[];
  /** The example on the Army page. */
  list: string;
}

export const assets: Assets = JSON.parse(document.getElementById("assets")?.textContent as string);
