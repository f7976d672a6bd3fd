/** What the build packs into the page beside its script. */
export interface Cargo {
  /** The source of the web worker. */
  worker: string;
  /** The text of each example scenario, the opening one first. */
  examples: string[];
}

export const cargo: Cargo = JSON.parse(document.getElementById("cargo")?.textContent as string);
