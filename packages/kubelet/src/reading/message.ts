import { type EventType, MINUTE } from '@mountscope/core';
import type { Slot, Structured, Text } from '../messages/message.ts';
import { STRUCTURED } from '../messages/structured.ts';
import { beginningOf, patternOf } from '../messages/templates.ts';
import { TEXTS } from '../messages/texts.ts';
import { FAILED_OPERATION, readFailedOperation } from './failed-operation.ts';
import { goTimeIn } from './go-time.ts';
import { completeFromPath, completeFromUniqueName, namePod, podReferences } from './names.ts';
import { readPodDump } from './pod-dump.ts';
import { NOTHING_NEW, type Reading, type Said, said, shortened } from './reading.ts';
import { readUnwrapped } from './unwrap.ts';
import { readWaitError } from './wait-error.ts';

/** A message, and the values of its keys if it has any. */
export interface Line {
  readonly message: string;
  field(key: string): string | null;
}

const BY_MESSAGE = new Map(STRUCTURED.map((row) => [row.message, { row, keys: Object.entries(row.keys) }]));
const COMPILED_TEXTS = TEXTS.map((row) => ({
  row,
  beginning: beginningOf(row.template),
  pattern: patternOf(row.template),
}));

/** Looks a message up in the tables. Null if none has it. */
export function readMessage(line: Line): Reading | null {
  const { message } = line;
  const structured = message.length < 160 ? BY_MESSAGE.get(message) : undefined;
  if (structured) return readStructured(structured.row, structured.keys, line);
  if (message.startsWith(FAILED_OPERATION)) return readFailedOperation(message);
  const sentence = readUnwrapped(message);
  if (!sentence) return readText(message);
  const [event] = sentence.events;
  // Since 1.23 the sentence is followed by the pod's full name.
  const pod = event?.podName && line.field('pod');
  if (!event || !pod) return sentence;
  namePod(event, pod);
  return { events: sentence.events, level: sentence.level, atLeast: 23 };
}

function readStructured(row: Structured, keys: readonly (readonly [string, Slot])[], line: Line): Reading {
  const level = row.level ?? 0;
  if (row.type === null) return { events: [], level };
  const values: [string, string | null | undefined][] = keys.map(([key, slot]) => [slot, line.field(key)]);
  if (row.within) {
    const match = row.within[1].exec(line.field(row.within[0])?.slice(0, 20_000) ?? '');
    if (!match) return { events: [], level };
    values.push(...Object.entries(match.groups ?? {}));
  }
  const event = said(row.type);
  if (row.controller) event.reporter = 'controller';
  if (row.type === 'attach.failed') event.text = row.message;
  const reading = finish(event, values, level, row.type.startsWith('waitUnmount.') ? 22 : undefined, undefined);
  if (!row.times) return reading;
  const [happened, logged] = row.times.map((key) => goTimeIn(line.field(key) ?? ''));
  const delay = happened && logged ? logged - happened : 0;
  return { ...reading, delay: delay > 0 && delay < MINUTE ? delay : 0 };
}

function readText(message: string): Reading | null {
  for (const { row, beginning, pattern } of COMPILED_TEXTS) {
    const match = message.startsWith(beginning) && pattern.exec(message);
    if (match) return readTextRow(row, match.groups ?? {});
  }
  return null;
}

function readTextRow(row: Text, groups: Record<string, string>): Reading {
  const level = row.level ?? 0;
  if (row.type === null) return { events: [], level };
  const event = said(row.type);
  if (row.secondHand) event.reporter = 'event';
  // An Event's message keeps the old wording longer than the log does.
  const atMost = row.until === 20 && row.level !== undefined ? 20 : undefined;
  return finish(event, Object.entries(groups), level, undefined, atMost);
}

/** What some events need after their slots are filled. */
const LAST_STEPS: Partial<Record<EventType, (event: Said) => Reading | undefined>> = {
  'waitMount.failed': readWaitError,
  'spec.volumeUnused': readPodDump,
  'orphan.blocked': (event) => {
    event.podUid ??= /rphaned pod "([^"]{1,100})"/.exec(event.text ?? '')?.[1];
    completeFromPath(event, event.text ?? '');
    return event.podUid ? undefined : NOTHING_NEW;
  },
  'reconstruct.failed': (event) => {
    completeFromPath(event, event.text ?? '');
    event.uniqueName ??= /for volume "([^"]{1,500})" \(spec\.Name/.exec(event.text ?? '')?.[1];
    return event.specName ? undefined : NOTHING_NEW;
  },
  // The mount command's own line names a pod only if its arguments do.
  'setUp.failed': (event) => {
    completeFromPath(event, event.text ?? '');
    return event.podUid || event.podName ? undefined : NOTHING_NEW;
  },
  'kubelet.verbosity': (event) => ({ events: [], level: Math.min(Number.parseInt(event.text ?? '', 10) || 0, 10) }),
};

function finish(
  event: Said,
  values: readonly (readonly [string, string | null | undefined])[],
  level: number,
  atLeast: number | undefined,
  atMost: number | undefined,
): Reading {
  let pods: string[] | undefined;
  for (const [slot, value] of values) {
    if (slot === 'pods') pods = podReferences(value ?? '');
    else if (value) put(event, slot as Exclude<Slot, 'pods'>, value);
  }
  if (values.some(([slot]) => slot === 'path') && !event.podUid) return NOTHING_NEW;
  completeFromUniqueName(event);
  const special = LAST_STEPS[event.type]?.(event);
  if (special) return special;
  if (event.text) event.text = shortened(event.text);
  const events = pods?.map((pod) => {
    const own = { ...event };
    namePod(own, pod);
    return own;
  });
  return { events: events ?? [event], level, atLeast, atMost };
}

function put(event: Said, slot: Exclude<Slot, 'pods'>, value: string): void {
  if (slot === 'pod') namePod(event, value);
  else if (slot === 'path') completeFromPath(event, value);
  else if (slot !== 'any') event[slot] = value;
}
