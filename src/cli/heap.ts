import { setFlagsFromString } from "node:v8";

/**
 * Each cell of a study makes tables and then drops them, and V8 would let that garbage grow to three times what is live,
 * in every thread. This holds for the whole process, so only commands call it.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=50");
}
