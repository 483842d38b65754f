import {
  EVENT_TYPES,
  type EventType,
  formatMoment,
  MILLISECOND,
  type NewEvent,
  SECOND,
  type Version,
} from '@mountscope/core';
import type { Message, Sentence, Slot, Structured } from './messages/message.ts';
import { SENTENCES } from './messages/sentences.ts';
import { STRUCTURED } from './messages/structured.ts';
import { fill } from './messages/templates.ts';
import { TEXTS } from './messages/texts.ts';

const ROWS: readonly Message[] = [...SENTENCES, ...STRUCTURED, ...TEXTS].filter((row) => !row.readOnly);
const quote = (text: string | null | undefined): string => JSON.stringify(text ?? '');

/** These are told by an error's text: in the line for a pod's failed sync, or in the bare line for a failed operation. */
const SYNC_ERRORS: readonly EventType[] = [
  'waitMount.timedOut',
  'waitMount.timedOutUnattached',
  'waitMount.failed',
  'waitUnmount.failed',
];
const UNNAMED: Sentence = { words: '', type: null, file: 'wrapped', shape: 'mount' };

function rowFor(event: NewEvent, { minor }: Version): Message | undefined {
  if (event.reporter === 'manifest' || event.reporter === 'event') return undefined;
  if (event.type === 'operation.panicked' || event.type === 'operation.failed') return UNNAMED;
  const type = SYNC_ERRORS.includes(event.type) ? 'waitMount.failed' : event.type;
  return ROWS.find(
    (row) =>
      row.type === type &&
      minor >= (row.since ?? 0) &&
      minor <= (row.until ?? Infinity) &&
      !('error' in row && !row.error?.test(event.text ?? '')),
  );
}

/** Whether `writeLog` writes a line for the event. */
export const hasWording = (event: NewEvent, version: Version): boolean => rowFor(event, version) !== undefined;

/** Writes events as a kubelet of that version words them: one line for each that has a wording. */
export function writeLog(events: readonly NewEvent[], version: Version): string[] {
  return events.flatMap((event) => {
    const row = rowFor(event, version);
    if (!row) return [];
    const own = { ...event, text: textOf(event, version.minor) };
    const [file, message] =
      'words' in row
        ? sentence(row, own, version.minor)
        : [
            row.file,
            'message' in row ? structured(row, own) : fill(row.template, (slot) => slotValue(slot, own, true)),
          ];
    const failed = EVENT_TYPES[event.type].outcome === 'failed' || SYNC_ERRORS.includes(event.type);
    const severity = failed
      ? 'E'
      : event.type === 'setUp.changingOwnership' || event.type === 'tearDown.pathMissing'
        ? 'W'
        : 'I';
    const time = formatMoment(event.at ?? 0);
    const pid = String(event.pid ?? (event.reporter === 'controller' ? 1 : 100)).padStart(7);
    return `${severity}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, -1)} ${pid} ${file}:1] ${message.replaceAll('\n', ' ')}`;
  });
}

function textOf({ type, text, volume, count, podUid }: NewEvent, minor: number): string {
  const lists = (unattached: string) =>
    `unmounted volumes=[${volume ?? ''}], unattached volumes=[${unattached}]${minor >= 27 ? ', failed to process volumes=[]' : ''}`;
  const timeout = minor >= 28 ? 'context deadline exceeded' : 'timed out waiting for the condition';
  const texts: Partial<Record<EventType, string>> = {
    'waitMount.timedOut': `${lists('')}: ${timeout}`,
    'waitMount.timedOutUnattached': `${lists(volume ?? '')}: ${timeout}`,
    'waitMount.failed': text?.startsWith('unmounted volumes') ? text : `${lists('')}: ${text ?? 'context canceled'}`,
    'waitUnmount.failed': text?.startsWith('mounted volumes') ? text : `mounted volumes=[${volume ?? ''}]: ${timeout}`,
    'kubelet.verbosity': String(count),
    'kubelet.version': `${minor >= 21 ? 'v' : ''}${text?.replace(/^v/, '')}`,
    'operation.panicked': text?.startsWith('recovered from panic') ? text : `recovered from panic ${quote(text)}`,
    'orphan.blocked': `${minor >= 21 ? `orphaned pod "${podUid}" found, but ` : ''}${text?.replace(/^orphaned pod "[^"]*" found, but /i, '') ?? 'volume paths are still present on disk'}`,
  };
  return texts[type] ?? text ?? '';
}

function slotValue(slot: Slot, event: NewEvent, asText: boolean): string {
  const { podName, namespace, podUid } = event;
  const pod = asText
    ? `${podName ?? ''}_${namespace ?? ''}(${podUid ?? ''})`
    : [namespace, podName].filter(Boolean).join('/');
  if (slot === 'pod' || slot === 'pods') return pod;
  if (slot === 'any') return 'api';
  if (slot !== 'path') return event[slot] ?? '';
  const plugin = event.plugin ?? event.uniqueName?.split('/', 2).join('/') ?? 'kubernetes.io/csi';
  return `/var/lib/kubelet/pods/${podUid}/volumes/${plugin.replace('/', '~')}/${event.specName ?? event.volume ?? 'volume'}`;
}

function structured({ message, keys, within }: Structured, event: NewEvent): string {
  const pairs = Object.entries(keys).flatMap(([key, slot]) => {
    const value = slotValue(slot, event, false);
    return value === '' ? [] : `${key}=${slot === 'pods' ? `[${quote(value)}]` : quote(value)}`;
  });
  if (within?.[2]) pairs.push(`${within[0]}=${fill(within[2], (slot) => slotValue(slot, event, false))}`);
  return [quote(message), ...pairs].join(' ');
}

function sentence(row: Sentence, event: NewEvent, minor: number): [file: string, message: string] {
  const { volume, specName, uniqueName, podUid, podName, node } = event;
  const unique = `(UniqueName: ${quote(uniqueName)})`;
  const uid = `(UID: ${quote(podUid)})`;
  const names = {
    mount: `${quote(specName)} ${unique} pod ${quote(podName)} ${uid}`,
    unmount: `${quote(volume ?? uniqueName)} ${unique} pod ${quote(podUid)} ${uid}`,
    result: `${quote(uniqueName)} (OuterVolumeSpecName: ${quote(volume)}) pod ${quote(podUid)} ${uid}. InnerVolumeSpecName ${quote(specName)}.`,
    device: `${quote(specName ?? 'nil')} ${unique} on node ${quote(node)}`,
  }[row.shape];
  const error = event.text === row.words ? '' : event.text?.replace(`${row.words}: `, '');
  const text =
    row === UNNAMED
      ? (event.text ?? '')
      : `${row.words} for volume ${names}${error && (row.file === 'wrapped' || row.error) ? ` : ${error}` : ''}`;
  if (row.file === 'wrapped') return ['nestedpendingoperations.go', failedOperation(event, text, minor)];
  if (row.file === 'populator') return ['desired_state_of_world_populator.go', text];
  const fromReconciler = row.file === 'reconciler';
  const file = fromReconciler
    ? minor >= 26 && !row.controller
      ? 'reconciler_common.go'
      : 'reconciler.go'
    : 'operation_generator.go';
  if (row.shape === 'mount' && minor >= 23)
    return [file, `${quote(text)} pod=${quote(slotValue('pod', event, false))}`];
  return [file, fromReconciler && minor >= 21 ? quote(text) : text];
}

function failedOperation({ at, uniqueName, podUid, retryAt, backoff }: NewEvent, error: string, minor: number): string {
  const ownKey = podUid && uniqueName?.includes(podUid) ? podUid : '';
  const key =
    minor >= 18
      ? `{volumeName:${uniqueName} podName:${ownKey} nodeName:}`
      : `"${uniqueName}"${ownKey && ` ("${ownKey}")`}`;
  const wait = backoff ?? 500 * MILLISECOND;
  const until = formatMoment(retryAt ?? (at ?? 0) + wait)
    .replace('T', ' ')
    .replace('Z', ' +0000 UTC');
  const seconds = wait / SECOND;
  const duration =
    seconds < 1
      ? `${wait / MILLISECOND}ms`
      : seconds < 60
        ? `${seconds}s`
        : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
  return `Operation for ${quote(key)} failed. No retries permitted until ${until} (durationBeforeRetry ${duration}). Error: ${minor >= 22 ? error : quote(error)}`;
}
