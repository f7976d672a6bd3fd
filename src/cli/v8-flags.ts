/** These hold for the whole process, so only commands set them. */

import { setFlagsFromString } from "node:v8";

/**
 * Each cell of a study makes tables and then drops them, and V8 would let that garbage grow to three times what is live,
 * in every thread. Less `growth`, in percent, costs more time.
 */
export function collectGarbageSooner(growth = 50): void {
  setFlagsFromString(`--heap-growing-percent=${growth}`);
}

/** The rules are many small functions, and V8 would spend longer on compiling them into each other than that ever saves. */
export function compileLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=250");
  // Node 20 also optimises the code that only sets a battle up. Later releases wait longer, and lack this flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=200000");
}
