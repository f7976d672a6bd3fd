/** Control characters, line separators, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/gu;

/** One line of text with nothing that a terminal or a page would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** How many terminal columns a text takes. */
export function columnsOf(text: string): number {
  return [...text.replace(/\p{M}/gu, "")].length + (text.match(WIDE)?.length ?? 0);
}

/** As much of a text's start as fits, and at least one character. */
function head(text: string, columns: number): string {
  let kept = "";
  for (const character of text) {
    if (kept !== "" && columnsOf(kept + character) > columns) break;
    kept += character;
  }
  return kept;
}

export function shortened(text: string, columns: number): string {
  return columnsOf(text) <= columns ? text : `${head(text, columns - 1).trimEnd()}…`;
}

/** Printable lines of at most `columns`, broken at spaces where there are any. */
export function wrapped(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (let word of printable(text).split(" ").filter(Boolean)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && columnsOf(joined) <= columns) {
      lines[lines.length - 1] = joined;
      continue;
    }
    while (word !== "") {
      const piece = head(word, columns);
      lines.push(piece);
      word = word.slice(piece.length);
    }
  }
  return lines;
}
