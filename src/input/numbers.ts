/** Thousands never start with 0, so `0,500` is not 500. */
const NUMBER = /^([+-]?(?:[1-9]\d{0,2}(?:[,_ ']\d{3})+|\d+)?(?:\.\d+)?(?:e[+-]?\d+)?) ?(k|m|million)?$/;
const SCALES: Record<string, number> = { k: 1e3, m: 1e6, million: 1e6 };

/** Reads a number as people type it: `12.5`, `1e6`, `1,000,000`, `1_000_000`, `100k`. */
export function readNumber(text: string): number | undefined {
  const [, digits, scale] = NUMBER.exec(text.trim().toLowerCase().replace(/\s/g, " ")) ?? [];
  // Fifteen digits undo the rounding in a product such as 1.1 × 1000.
  const plain = digits ? Number(digits.replace(/[,_ ']/g, "")) : Number.NaN;
  const value = scale ? Number((plain * SCALES[scale]).toPrecision(15)) : plain;
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Whether a text such as `1.500` may have a point between its thousands. No fraction needs its last 0. */
export const mayBeThousands = (text: string): boolean => /^[1-9]\d{0,2}\.\d\d0(?!\d)/.test(text);

/** What to write in place of a number that was refused for its comma or point, or else nothing. */
export function separatorHint(text: string): string {
  const [number = ""] = /^[+-]?\d*[.,]\d+(?![\d.,])/.exec(text.trim()) ?? [];
  const digits = number.replace(/[.,]/, "");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(number))
    return `. The point could mark thousands or a fraction: write ${digits} if it is thousands`;
  const isDecimal = number.includes(",") && readNumber(number) === undefined;
  return isDecimal ? `. Write a fraction with a point, not a comma: ${number.replace(",", ".")}` : "";
}

/** Reads a whole number from 0 up. `100.000` is not one: it means 100 in some countries and 100,000 in others. */
export function readCount(text: string): number | undefined {
  const value = /^\s*\d{1,3}\.\d{3}\s*$/.test(text) ? undefined : readNumber(text);
  return value !== undefined && Number.isInteger(value) && value >= 0 ? value : undefined;
}
