/** For lists that trials read. `map` makes another kind of array once V8 has optimised it, and two kinds slow every reader. */
export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  // A list that has been pushed to has room to spare.
  return list.slice();
}
