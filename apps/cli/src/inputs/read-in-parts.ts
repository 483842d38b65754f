import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { Analyzer, type AnalyzerPart } from '@mountscope/api';
import { UsageError } from '@mountscope/core';
import { findCut, type Input } from '@mountscope/logs';
import { decode } from './decode.ts';
import { chunksOf } from './open-inputs.ts';

/** A thread needs about as long to start as this takes to read. */
const HEAD_START = 32e6;
const SMALLEST_PART = 64e6;
/** Each has a heap of its own. */
const MAX_THREADS = 4;
const WINDOW = 1 << 17;

interface Range {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

type Answer = { readonly part: AnalyzerPart } | { readonly refusal: string };

/** Where the threads take over in a large plain log; nowhere in anything else. */
async function cutsOf(path: string, size: number): Promise<number[]> {
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(size / SMALLEST_PART));
  const file = threads > 1 ? await open(path).catch(() => null) : null;
  if (!file) return [];
  const textAt = async (position: number): Promise<string> => {
    const { buffer, bytesRead } = await file
      .read(Buffer.alloc(WINDOW), { position })
      .catch(() => ({ buffer: Buffer.alloc(0), bytesRead: 0 }));
    return buffer.toString('latin1', 0, bytesRead);
  };
  const head = await textAt(0);
  const cuts: number[] = [];
  for (let part = 1; part < threads; part++) {
    const near = Math.floor(HEAD_START + ((size - HEAD_START) * part) / threads);
    const cut = findCut(head, await textAt(near));
    if (cut !== null) cuts.push(near + cut);
  }
  await file.close();
  return cuts;
}

/**
 * Reads an input, with every core if it is a large plain log.
 *
 * @param onAhead Called with an estimate of the bytes that the other threads have read since the last call.
 */
export async function readInParts(analyzer: Analyzer, input: Input, onAhead: (bytes: number) => void): Promise<void> {
  const { name: path, size = 0 } = input;
  const cuts = await cutsOf(path, size);
  const [end] = cuts;
  if (end === undefined) return analyzer.read(input);
  // The command is one file, which serves as the worker too.
  const workers = cuts.map((start, i) => {
    const range: Range = { path, start, end: cuts[i + 1] ?? Number.POSITIVE_INFINITY };
    return new Worker(new URL(import.meta.url), { workerData: range });
  });
  const bytes = async function* (): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(path, 0, end)) {
      onAhead(chunk.length * (size / end - 1));
      yield chunk;
    }
  };
  try {
    const answers = workers.map(async (worker): Promise<Answer> => {
      const [answer] = await once(worker, 'message');
      // Its heap is given back before the parts are joined.
      await worker.terminate();
      return answer;
    });
    const [, ...parts] = await Promise.all([analyzer.read({ ...input, bytes }), ...answers]);
    for (const answer of parts) {
      if ('refusal' in answer) throw new UsageError(answer.refusal);
      analyzer.append(answer.part);
    }
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** What a worker thread does. */
export async function readOwnPart(): Promise<void> {
  const { path, start, end }: Range = workerData;
  try {
    const analyzer = new Analyzer({ decode });
    await analyzer.read({ name: path, bytes: () => chunksOf(path, start, end) });
    const part = analyzer.part();
    const buffers = Object.values<ArrayBufferView>({ ...part.collected.events.columns }).map(({ buffer }) => buffer);
    parentPort?.postMessage({ part } satisfies Answer, [...new Set(buffers)] as ArrayBuffer[]);
  } catch (error) {
    parentPort?.postMessage({ refusal: error instanceof Error ? error.message : String(error) } satisfies Answer);
  }
}
