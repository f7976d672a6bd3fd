import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { LIMITS } from "../../input/limits.js";

/** What a fragment starts with: that of a scenario, and that of the Army page. */
export const SCENARIO = "#s=";
export const ARMY = "#a=";

/** A fragment that holds a text. A browser sends no fragment to a server. */
export function fragmentOf(text: string, prefix = SCENARIO): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  return prefix + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text in a fragment, unless it is damaged or holds more than a scenario file may. */
export function textIn(fragment: string): string | undefined {
  try {
    const packed = strToU8(atob(fragment.slice(SCENARIO.length).replaceAll("-", "+").replaceAll("_", "/")), true);
    const bytes = unzlibSync(packed, { out: new Uint8Array(LIMITS.fileBytes + 1) });
    // The last four bytes are the text's checksum, which fflate writes and does not check.
    const isIntact = String(zlibSync(bytes, { level: 0 }).slice(-4)) === String(packed.slice(-4));
    return isIntact && bytes.length <= LIMITS.fileBytes ? strFromU8(bytes) : undefined;
  } catch {
    return undefined;
  }
}
