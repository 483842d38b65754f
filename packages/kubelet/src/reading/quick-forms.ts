import type { EventType } from '@mountscope/core';
import { escapeRegExp } from '@mountscope/logs';
import type { Slot, Structured } from '../messages/message.ts';
import { STRUCTURED } from '../messages/structured.ts';
import { put } from './message.ts';
import { completeFromUniqueName } from './names.ts';
import { type Reading, said } from './reading.ts';
import { BY_WORDS, name } from './sentence.ts';

const NAME = String.raw`\\"([^"\\\n]+)\\"`;
/** The words, the six groups of a sentence's details, and the pod's namespace and name. */
const SENTENCE = new RegExp(
  String.raw`^"([\w.]+ (?:attach )?\w+) for volume ${NAME} \((UniqueName): ${NAME}\)(?: pod ${NAME} \(UID: ${NAME}\)| on node ${NAME})` +
    String.raw` (?:[\w :]+\\"[^"\\]*\\")?"(?: pod="([\w.-]+)/([\w.-]+)")?$`,
);

interface KeyedForm {
  readonly type: EventType;
  readonly level: number;
  readonly atLeast: number | undefined;
  readonly slots: readonly Slot[];
  readonly pattern: RegExp;
}

const NAMES: readonly Slot[] = ['pod', 'pods', 'podUid', 'volume', 'specName'];

function keyedForm({ type, message, keys, level = 0, atLeast, within, times }: Structured): KeyedForm[] {
  const slots = Object.values(keys);
  if (type === null || within || times || slots.length === 0 || !slots.every((slot) => NAMES.includes(slot))) return [];
  // A list of just one pod is read as that pod.
  const pairs = Object.entries(keys).map(([key, slot]) =>
    slot === 'pods' ? String.raw` source="\w+" ${key}=\["([\w./-]+)"\]` : String.raw` ${key}="([\w./-]+)"`,
  );
  const pattern = new RegExp(`^"${escapeRegExp(message)}"${pairs.join('')}(?= \\w+=|$)`);
  return [
    {
      type,
      level,
      atLeast,
      slots: slots.map((slot) => (slot === 'pods' ? 'pod' : slot)),
      pattern,
    },
  ];
}

const KEYED = new Map<string, KeyedForm[]>();
for (const row of STRUCTURED) KEYED.set(row.file, [...(KEYED.get(row.file) ?? []), ...keyedForm(row)]);

/**
 * Most of a large log's lines are routine ones, exactly as klog wrote them. One pattern reads such a line as it
 * stands, in a third of the time that unquoting it and looking up each key takes. The patterns come from the same
 * tables, and give what `readMessage` gives. Null for any other line.
 */
export function readQuickly(source: string, text: string | null): Reading | null {
  if (text?.charCodeAt(0) !== 0x22) return null;
  const sentence = SENTENCE.exec(text);
  if (sentence) return fromSentence(sentence);
  for (const { type, level, atLeast, slots, pattern } of KEYED.get(source) ?? []) {
    const values = pattern.exec(text);
    if (!values) continue;
    const event = said(type);
    for (let k = 0; k < slots.length; k++) put(event, slots[k] ?? 'any', values[k + 1]);
    return { events: [event], level, atLeast };
  }
  return null;
}

function fromSentence(match: RegExpExecArray): Reading | null {
  const row = BY_WORDS.get(match[1] ?? '');
  if (!row?.type || row.file === 'wrapped' || row.error || row.controller) return null;
  const event = said(row.type);
  name(event, row, match, 1);
  completeFromUniqueName(event);
  const fullName = event.podName && match[8];
  if (fullName) {
    event.namespace = match[8];
    event.podName = match[9];
  }
  return { events: [event], level: row.level ?? 0, atLeast: fullName ? 23 : undefined };
}
