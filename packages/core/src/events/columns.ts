export type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

/** Copies of the columns with room for `capacity` rows, or cut down to it. */
export function resized<Columns extends Record<keyof Columns, Column>>(columns: Columns, capacity: number): Columns {
  const entries = Object.entries<Column>(columns).map(([name, column]) => {
    const copy = new (column.constructor as new (length: number) => Column)(capacity);
    copy.set(column.subarray(0, capacity));
    return [name, copy];
  });
  return Object.fromEntries(entries) as Columns;
}

/** The first `length` rows, on the same memory. */
export function trimmed<Columns extends Record<keyof Columns, Column>>(columns: Columns, length: number): Columns {
  const entries = Object.entries<Column>(columns).map(([name, column]) => [name, column.subarray(0, length)]);
  return Object.fromEntries(entries) as Columns;
}

/**
 * Like `indices.forEach`, which V8 does not inline. A pass over the events should be this and a small function, which
 * the engine compiles sooner than a long loop, and again at little cost when a rare event turns up.
 */
export function each(indices: Uint32Array, visit: (index: number) => void): void {
  for (let position = 0; position < indices.length; position++) visit(indices[position] ?? 0);
}

/** Like `indices.filter`, which on a typed array is several times as slow. */
export function filtered(indices: Uint32Array, keep: (index: number, position: number) => unknown): Uint32Array {
  const kept = new Uint32Array(indices.length);
  let length = 0;
  for (let position = 0; position < indices.length; position++) {
    const index = indices[position] ?? 0;
    if (keep(index, position)) kept[length++] = index;
  }
  return length * 2 < kept.length ? kept.slice(0, length) : kept.subarray(0, length);
}

/** The last index below `length` whose value is at most `limit`, in ascending values; -1 if there is none. */
export function lastAtMost(length: number, valueAt: (index: number) => number, limit: number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
