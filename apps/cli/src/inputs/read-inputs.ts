import { Analyzer } from '@mountscope/api';
import type { Input } from '@mountscope/logs';
import { type ReadingOptions, readingOptions } from '../options.ts';
import { progressLine } from '../print/progress.ts';

/** Reads the inputs to their ends, with progress on a terminal. */
export async function readInputs(inputs: readonly Input[], options: ReadingOptions): Promise<Analyzer> {
  const progress = progressLine(inputs.reduce((total, input) => total + (input.size ?? Number.NaN), 0));
  const analyzer = new Analyzer({ ...readingOptions(options), onProgress: progress.show });
  try {
    for (const input of inputs) await analyzer.read(input);
  } finally {
    progress.clear();
  }
  return analyzer;
}
