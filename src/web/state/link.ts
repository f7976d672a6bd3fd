import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { LIMITS } from "../../input/limits.js";

const PREFIX = "#s=";

/** A fragment that holds a scenario's text. A browser sends no fragment to a server. */
export function fragmentOf(text: string): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  return PREFIX + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const holdsScenario = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** The text in a fragment, unless it is damaged or holds more than a scenario file may. */
export function textIn(fragment: string): string | undefined {
  try {
    const packed = strToU8(atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/")), true);
    const bytes = unzlibSync(packed, { out: new Uint8Array(LIMITS.fileBytes + 1) });
    // The last four bytes are the text's checksum, which fflate writes and does not check.
    const isIntact = String(zlibSync(bytes, { level: 0 }).slice(-4)) === String(packed.slice(-4));
    return isIntact && bytes.length <= LIMITS.fileBytes ? strFromU8(bytes) : undefined;
  } catch {
    return undefined;
  }
}
