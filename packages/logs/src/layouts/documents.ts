import { isObject, type JsonObject } from '../json-object.ts';

/** A Kubernetes object, or the wrapper that a watch puts around one. */
export const isKubernetes = (value: JsonObject): boolean =>
  (typeof value.kind === 'string' && ('apiVersion' in value || 'metadata' in value || 'items' in value)) ||
  isObject(value.involvedObject) ||
  isObject(value.regarding) ||
  isWatchEvent(value);

const isWatchEvent = (value: JsonObject): boolean =>
  typeof value.type === 'string' && isObject(value.object) && 'kind' in value.object;

/** The objects in a value: itself, or a list's items with the kind that the list implies. */
export function objectsIn(
  value: unknown,
  line: number,
  itemLines: readonly number[],
): { line: number; value: unknown }[] {
  if (isObject(value) && isWatchEvent(value)) return [{ line, value: value.object }];
  if (!isObject(value) || typeof value.kind !== 'string' || !value.kind.endsWith('List')) return [{ line, value }];
  const { items = [], apiVersion } = value;
  if (!Array.isArray(items)) return items === null ? [] : [{ line, value }];
  const kind = value.kind.slice(0, -'List'.length);
  return items.map((item: unknown, i) => ({
    line: (itemLines.length - items.length <= 1 ? itemLines[i] : undefined) ?? line,
    value: kind && isObject(item) && !item.kind ? { apiVersion, ...item, kind } : item,
  }));
}
