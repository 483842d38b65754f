import { Analyzer } from '@mountscope/api';
import { UsageError } from '@mountscope/core';
import type { Command } from 'commander';
import { findFiles } from '../inputs/find-files.ts';
import { addReadingOptions, examples, readingOptions } from '../options.ts';
import { addPortOption, openDebugger, type ServingOptions } from '../serve/open-debugger.ts';
import { servedFiles } from '../serve/served-input.ts';

interface OpenOptions extends ServingOptions {
  readonly follow?: boolean;
}

export function addOpen(program: Command): void {
  addPortOption(program)
    .argument(
      '[input...]',
      'opens the debugger on these logs, folders, archives, Events or manifests; - is standard input',
    )
    .option('--no-open', 'print the address, and do not start a browser')
    .option('-f, --follow', 'keep reading the files as they grow and rotate');
  addReadingOptions(program)
    .addHelpText(
      'after',
      examples(
        'mountscope                                  the start page, with samples and lessons',
        'mountscope kubelet.log                      open a log in the debugger',
        'journalctl -fu kubelet | mountscope -       watch a node live',
        'mountscope analyze bundle.tar.gz            which pods are stuck, since when, and why',
      ),
    )
    .action(async (paths: string[], options: OpenOptions) => {
      if (options.follow && paths.length === 0) throw new UsageError('--follow needs a file to follow.');
      // The page does the reading; this refuses a wrong option here, where the user typed it.
      new Analyzer(readingOptions(options));
      await openDebugger(await servedFiles(await findFiles(paths), options.follow ?? false), options);
    });
}
