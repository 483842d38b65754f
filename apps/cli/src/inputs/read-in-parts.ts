import { on } from 'node:events';
import { readSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { Analyzer, type AnalyzerPart } from '@mountscope/api';
import { UsageError } from '@mountscope/core';
import { findCut, type Input } from '@mountscope/logs';
import { decode } from './decode.ts';
import { refuse } from './find-files.ts';

/** Below this, starting a thread costs more than it saves. */
const BYTES_FOR_A_THREAD = 64e6;
/** Each has a heap of its own. */
const MAX_THREADS = 4;
/** Each thread starts with one long part. This share of the log is in short ones, so that they finish together. */
const SHARED = 0.25;
const SHORT_PARTS = 12;
const CHUNK = 1 << 17;
const WINDOW = 1 << 15;

/** The main thread takes parts from the front, and the others take them from the back, until they meet. */
interface Work {
  readonly path: string;
  /** Part `k` runs from `borders[k]` to `borders[k + 1]`. */
  readonly borders: readonly number[];
  /** Shared between the threads: 1 for each part that is taken. */
  readonly taken: Int32Array;
}

type Answer = { readonly index: number; readonly part: AnalyzerPart } | { readonly refusal: string } | 'done';

const take = ({ taken }: Work, index: number): boolean => Atomics.compareExchange(taken, index, 0, 1) === 0;

/** Every core is busy, so reading ahead gains nothing, and a small buffer stays in this core's cache. */
async function* partOf({ path, borders }: Work, index: number): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK);
  const file = await open(path).catch((error: unknown) => refuse(path, error));
  const read = (position: number): number => {
    try {
      return readSync(file.fd, buffer, 0, Math.min(CHUNK, (borders[index + 1] ?? 0) - position), position);
    } catch (error) {
      return refuse(path, error);
    }
  };
  try {
    for (let position = borders[index] ?? 0, length = read(position); length > 0; length = read(position)) {
      position += length;
      yield buffer.subarray(0, length);
    }
  } finally {
    await file.close();
  }
}

/** Where a large plain log can be divided; nowhere in anything else. */
async function cutsOf(path: string, size: number, threads: number): Promise<number[]> {
  const file = await open(path).catch(() => null);
  if (!file) return [];
  const textAt = async (position: number): Promise<string> => {
    const { buffer, bytesRead } = await file
      .read(Buffer.alloc(WINDOW), { position })
      .catch(() => ({ buffer: Buffer.alloc(0), bytesRead: 0 }));
    return buffer.toString('latin1', 0, bytesRead);
  };
  const head = await textAt(0);
  const long = (1 - SHARED) / threads;
  const shares = [
    long,
    ...Array<number>(SHORT_PARTS).fill(SHARED / SHORT_PARTS),
    ...Array<number>(threads - 2).fill(long),
  ];
  const cuts: number[] = [];
  let near = 0;
  for (const share of shares) {
    near += Math.floor(size * share);
    const cut = findCut(head, await textAt(near));
    if (cut !== null) cuts.push(near + cut);
  }
  await file.close();
  return cuts;
}

/**
 * Reads an input, with every core if it is a large plain log.
 *
 * @param onAhead Called with the bytes that the other threads have read since the last call.
 */
export async function readInParts(analyzer: Analyzer, input: Input, onAhead: (bytes: number) => void): Promise<void> {
  const { name: path, size = 0 } = input;
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(size / BYTES_FOR_A_THREAD));
  const cuts = threads > 1 ? await cutsOf(path, size, threads) : [];
  if (cuts.length === 0) return analyzer.read(input);
  const work: Work = {
    path,
    borders: [0, ...cuts, Infinity],
    taken: new Int32Array(new SharedArrayBuffer(4 * (cuts.length + 1))),
  };
  // The command is one file, which serves as the worker too.
  const workers = Array.from({ length: threads - 1 }, () => new Worker(new URL(import.meta.url), { workerData: work }));
  const parts = new Map<number, AnalyzerPart>();
  const collect = async (worker: Worker): Promise<void> => {
    for await (const [answer] of on(worker, 'message') as AsyncIterable<[Answer]>) {
      if (answer === 'done') return;
      if ('refusal' in answer) throw new UsageError(answer.refusal);
      parts.set(answer.index, answer.part);
      onAhead(Math.min(size, work.borders[answer.index + 1] ?? 0) - (work.borders[answer.index] ?? 0));
    }
  };
  const bytes = async function* (): AsyncGenerator<Uint8Array> {
    for (let index = 0; index <= cuts.length && take(work, index); index++) yield* partOf(work, index);
  };
  try {
    await Promise.all([analyzer.read({ ...input, bytes }), ...workers.map(collect)]);
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  for (const index of [...parts.keys()].sort((a, b) => a - b)) {
    const part = parts.get(index);
    if (part) analyzer.append(part);
    parts.delete(index);
  }
}

/** What a worker thread does. The first part is always the main thread's, which learns the log's form from it. */
export async function readOwnParts(): Promise<void> {
  const work: Work = workerData;
  const answer = (message: Answer, buffers: ArrayBuffer[] = []) => parentPort?.postMessage(message, buffers);
  try {
    for (let index = work.taken.length - 1; index > 0; index--) {
      if (!take(work, index)) continue;
      const analyzer = new Analyzer({ decode });
      await analyzer.read({ name: work.path, bytes: () => partOf(work, index) });
      const part = analyzer.part();
      const buffers = Object.values<ArrayBufferView>({ ...part.collected.events.columns }).map(({ buffer }) => buffer);
      answer({ index, part }, [...new Set(buffers)] as ArrayBuffer[]);
    }
    answer('done');
  } catch (error) {
    answer({ refusal: error instanceof Error ? error.message : String(error) });
  }
}
