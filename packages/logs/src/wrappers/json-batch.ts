import { isObject, type JsonObject } from '../json-object.ts';
import type { Unwrapped } from './envelope.ts';
import { unwrapEntry } from './json-entry.ts';

const listAt = (value: unknown, key: string): readonly unknown[] => {
  const list = isObject(value) ? value[key] : null;
  return Array.isArray(list) ? list : [];
};

const lokiEntries = (stream: unknown): unknown[] =>
  listAt(stream, 'values').map((pair) =>
    Array.isArray(pair) && isObject(stream) ? { timestamp: pair[0], line: pair[1], labels: stream.stream } : null,
  );

/** Where the answers of log services keep their entries. */
const BATCHES: readonly ((answer: JsonObject) => readonly unknown[])[] = [
  // CloudWatch
  (answer) => listAt(answer, 'events'),
  (answer) => listAt(answer, 'logEvents'),
  // Cloud Logging
  (answer) => listAt(answer, 'entries'),
  // Azure Monitor
  (answer) => listAt(answer, 'records'),
  // Elasticsearch
  (answer) => listAt(answer.hits, 'hits'),
  // Loki
  (answer) => listAt(answer.data, 'result').flatMap(lokiEntries),
];

/** The lines in one object that holds many entries. */
export const unwrapBatch = (answer: JsonObject): Unwrapped[] =>
  BATCHES.flatMap((entries) => entries(answer)).flatMap((entry) => (isObject(entry) && unwrapEntry(entry)) || []);
