import { readStamp } from '../dates/stamp.ts';
import { LIMITS } from '../limits.ts';
import type { Assembler } from '../messages/assembler.ts';
import { isEventRow } from '../messages/continuation.ts';
import { HEADER_START } from '../messages/klog-header.ts';
import { plainText } from '../wrappers/plain-text.ts';
import { eachLine, type LineSink } from './line-splitter.ts';

const STARTS_ENTRY = new RegExp(`${HEADER_START}|\\{"(?:ts|log)":|^\`\`\`|^\\S{1,80}\\.go:\\d+\\] `);
const NARROWEST = 40;

const startsEntry = (line: string): boolean =>
  line.trim() === '' || STARTS_ENTRY.test(line) || isEventRow(line) || readStamp(line, 0) !== null;

/** A terminal that wraps at a space may drop it. */
const fills = (line: string, width: number): boolean => line.length === width || line.length === width - 1;

/** The width at which a terminal wrapped the lines, if several rows of the same greatest length run on. */
function wrapWidth(head: string): number | null {
  const rows = plainText(head).split('\n');
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const full = rows.flatMap((row, i) => (row.length === width ? [rows[i + 1] ?? ''] : []));
  const runOn = full.filter((next) => !startsEntry(next));
  // Retries of one multi-line error are of equal length too, but go on in the same words.
  const varied = new Set(runOn.map((next) => next.slice(0, 8))).size > 1;
  return width >= NARROWEST && width <= 1000 && varied && runOn.length * 2 > full.length ? width : null;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const ENTITIES: Readonly<Record<string, string>> = { quot: '"', '#34': '"', '#39': "'", lt: '<', gt: '>', amp: '&' };

/** What web pages, chats and word processors do to a log. Each is undone only where the file's head shows it. */
const REPAIRS: readonly { shows(head: string): boolean; undo(line: string): string }[] = [
  { shows: (head) => head.includes('\u00a0'), undo: (line) => line.replaceAll('\u00a0', ' ') },
  { shows: (head) => /[\u200b\u00ad]/.test(head), undo: (line) => line.replace(/[\u200b\u00ad]/g, '') },
  { shows: (head) => count(head, /[“”„]/g) * 2 > count(head, /"/g), undo: (line) => line.replace(/[“”„]/g, '"') },
  {
    shows: (head) => count(head, /&(?:quot|#34);/g) > count(head, /"/g),
    undo: (line) => line.replace(/&(quot|#34|#39|lt|gt|amp);/g, (_, name: string) => ENTITIES[name] ?? ''),
  },
  { shows: (head) => head.includes('\\"') && !/(?<!\\)"/.test(head), undo: (line) => line.replace(/\\(["\\])/g, '$1') },
  { shows: (head) => /(?:\^\[|#033|␛)\[[\d;]{0,9}m/.test(head), undo: plainText },
  {
    shows: (head) => /^[ >]{0,8}`[^`\n]{20,}`\s?$/m.test(head),
    undo: (line) => line.replace(/^([ >]{0,8})`([^`]+)`\s?$/, '$1$2'),
  },
];

/** Undoes what copying did to the text that begins with `head`. For a clean log that is the assembler itself. */
export function pastedText(head: string, assembler: Assembler): LineSink {
  const repairs = REPAIRS.filter((repair) => repair.shows(head));
  const width = wrapWidth(head);
  if (repairs.length === 0 && width === null) return assembler;
  let open: { text: string; readonly number: number } | null = null;

  const finish = (): void => {
    if (open)
      assembler.line(
        repairs.reduce((text, repair) => repair.undo(text), open.text),
        open.number,
      );
    open = null;
  };

  const take = (row: string, number: number): void => {
    if (open && (open.text.length > LIMITS.lineLength || startsEntry(row))) finish();
    open ??= { text: '', number };
    const runsOn = width !== null && fills(row, width);
    open.text += runsOn ? row.padEnd(width) : row;
    if (!runsOn) finish();
  };

  return { lines: eachLine(take), end: finish };
}
