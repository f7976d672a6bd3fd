/** What comes before the host in an address, with or without its scheme, and a password given as a query. */
const SECRETS = [
  /(?<=(?:redis|valkey)s?:\/*)(?!\/).*(?=@)/gis,
  /(?<=:\/*)(?![/\\ ])\S+(?=@[\w.[\]:-]+:\d)/g,
  /(?<=[?&]password=).*/gis,
];

/** One word of a command line, which may hold spaces. */
export function maskWord(word: string): string {
  return SECRETS.reduce((masked, secret) => masked.replace(secret, "***"), word);
}

export const maskText = (text: string): string => text.replace(/\S+/g, maskWord);

/** The value of the last `--queue`, as it was typed. */
export function queueIn(words: string[]): string | undefined {
  const values = words.map((word, index) => (word === "--queue" ? words[index + 1] : /^--queue=(.*)/s.exec(word)?.[1]));
  return values.findLast((value) => value !== undefined);
}
