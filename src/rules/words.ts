/** `1 wound`, `3 wounds`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** `1 die`, `3 dice`. */
export function diceIn(count: number): string {
  return `${count} ${count === 1 ? "die" : "dice"}`;
}

/** `+1`, `-2`. */
export const signed = (value: number): string => `${value < 0 ? "" : "+"}${value}`;

/** `a, b, c and 4 more`. */
export function few(names: string[], most = 3): string {
  return listed(names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names);
}

/** Names that come more than once each get a number. */
export function withNumbers(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const number = names.slice(0, index + 1).filter((other) => other === name).length;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${number}`;
  });
}
