/** Control characters, line separators, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line of text with nothing that a terminal or a page would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `chargedByTurn3` as `charged by turn 3`. */
export function spaced(name: string): string {
  return name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`).replaceAll("-", " ");
}
