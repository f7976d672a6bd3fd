const WORDS = 2 ** 32;

/**
 * Walker's alias method: any distribution in one random word. The word's top bits pick a column, and the rest pick
 * between the column's two outcomes. Each column is three cells: threshold, outcome below it, outcome from it up.
 */
export interface AliasTable {
  /** How many low bits go to the threshold. */
  shift: number;
  cells: Int32Array;
}

/** Each chance is rounded to a whole number of the 2^32 words, so an impossible outcome is never drawn. */
export function aliasTable(chances: ArrayLike<number>): AliasTable {
  const possible: number[] = [];
  const words: number[] = [];
  let spare = WORDS;
  let likeliest = 0;
  for (let outcome = 0; outcome < chances.length; outcome++) {
    const share = Math.round(chances[outcome] * WORDS);
    if (share === 0) continue;
    if (share > words[likeliest]) likeliest = words.length;
    possible.push(outcome);
    words.push(share);
    spare -= share;
  }
  words[likeliest] += spare;

  // Four columns at least, so that a threshold fits in a signed word.
  const shift = Math.min(30, Math.clz32(words.length - 1));
  const height = 1 << shift;
  const columns = WORDS / height;
  const cells = new Int32Array(3 * columns);
  const short: number[] = [];
  const tall: number[] = [];
  for (let column = 0; column < columns; column++) {
    if (column === words.length) words.push(0);
    (words[column] < height ? short : tall).push(column);
  }
  // The sums are whole numbers, so a short column always has a tall one to borrow from.
  for (let column = short.pop(); column !== undefined; column = short.pop()) {
    const lender = tall[tall.length - 1];
    cells[3 * column] = words[column];
    cells[3 * column + 1] = column < possible.length ? possible[column] : 0;
    cells[3 * column + 2] = possible[lender];
    words[lender] -= height - words[column];
    if (words[lender] < height) short.push(tall.pop() as number);
  }
  for (const column of tall) cells[3 * column + 2] = possible[column];
  return { shift, cells };
}

/** 0 if a word falls below its column's threshold, else 1. It has no branch, which would be mispredicted. */
export function halfOf(word: number, shift: number, threshold: number): number {
  return (threshold - 1 - (word & ((1 << shift) - 1))) >>> 31;
}
