/** The index of the last item whose key is at most `limit`, or 0. The keys must ascend. */
export function lastAtOrBefore<T>(items: readonly T[], keyOf: (item: T) => number, limit: number): number {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    const item = items[middle];
    if (item !== undefined && keyOf(item) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
