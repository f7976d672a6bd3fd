export function sumBy<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let total = 0;
  for (let i = 0; i < items.length; i++) total += amountOf(items[i]);
  return total;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
