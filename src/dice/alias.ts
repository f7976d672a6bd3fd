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
export function aliasTable(chances: readonly number[]): AliasTable {
  const possible: number[] = [];
  for (let outcome = 0; outcome < chances.length; outcome++)
    if (chances[outcome] * WORDS >= 0.5) possible.push(outcome);
  // Four columns at least, so that a threshold fits in a signed word.
  const shift = Math.min(30, Math.clz32(possible.length - 1));
  const words = new Float64Array(1 << (32 - shift));
  let spare = WORDS;
  let likeliest = 0;
  for (let column = 0; column < possible.length; column++) {
    words[column] = Math.round(chances[possible[column]] * WORDS);
    if (words[column] > words[likeliest]) likeliest = column;
    spare -= words[column];
  }
  words[likeliest] += spare;
  return { shift, cells: level(words, possible, 1 << shift) };
}

/** Tops up each short column from a tall one. The sums are whole numbers, so there is always one to borrow from. */
function level(words: Float64Array, possible: readonly number[], height: number): Int32Array {
  const cells = new Int32Array(3 * words.length);
  const short: number[] = [];
  const tall: number[] = [];
  for (let column = 0; column < words.length; column++) (words[column] < height ? short : tall).push(column);
  while (short.length > 0) {
    const column = short.pop() as number;
    const lender = tall[tall.length - 1];
    cells[3 * column] = words[column];
    cells[3 * column + 1] = possible[column < possible.length ? column : lender];
    cells[3 * column + 2] = possible[lender];
    words[lender] -= height - words[column];
    if (words[lender] < height) short.push(tall.pop() as number);
  }
  for (let i = 0; i < tall.length; i++) cells[3 * tall[i] + 1] = cells[3 * tall[i] + 2] = possible[tall[i]];
  return cells;
}

/** What a random word selects from a table. It has no branch, which would be mispredicted. */
export function outcomeOf(word: number, shift: number, cells: Int32Array): number {
  const column = Math.imul(word >>> shift, 3);
  const half = (cells[column] - 1 - (word & ((1 << shift) - 1))) >>> 31;
  return cells[(column + 1 + half) | 0];
}

/**
 * Copies a table into shared cells, with its outcomes renamed, and gives its handle: `at` times 32, plus the shift.
 * A threshold becomes the last word that gives the first outcome, so that the sign of one subtraction chooses.
 */
export function layAliasOut(
  { shift, cells }: AliasTable,
  rename: (outcome: number) => number,
  into: Int32Array,
  at: number,
): number {
  for (let cell = 0, column = 0; cell < cells.length; cell += 3, column++) {
    into[at + cell] = (column << shift) + cells[cell] - 1;
    into[at + cell + 1] = rename(cells[cell + 1]);
    into[at + cell + 2] = rename(cells[cell + 2]);
  }
  return 32 * at + shift;
}
