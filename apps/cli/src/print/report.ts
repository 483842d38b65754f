import { type Filter, lazyReportOf, SEVERITIES, type Severity, type Timeline } from '@mountscope/core';
import { type Command, Option } from 'commander';
import { emptiness, reportLines } from './report-text.ts';
import { print, warn } from './terminal.ts';

export interface ReportOptions {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly failOn?: Severity;
}

export function addReportOptions(command: Command): Command {
  return command
    .option('--json', 'print the report as JSON')
    .option('--all', 'show every finding and volume, the harmless ones too')
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 if there is a finding this bad or worse').choices([
        'warning',
        'error',
      ]),
    );
}

/** Prints a timeline's report, for people or as JSON, and sets the exit status. */
export async function printReport(timeline: Timeline, options: ReportOptions, filter: Filter = {}): Promise<void> {
  const report = lazyReportOf(timeline, filter);
  for (const warning of report.coverage.warnings) warn(warning);
  const limit = options.failOn ? SEVERITIES.indexOf(options.failOn) : -1;
  for (const { severity } of limit < 0 ? [] : report.findings)
    if (SEVERITIES.indexOf(severity) <= limit) process.exitCode = 1;
  if (!options.json) return print(reportLines(timeline, report, filter, options.all ?? false));
  const empty = emptiness(timeline, report, filter);
  if (empty) warn(empty);
  await print(jsonPieces(report), '');
}

/** JSON leaves these as they are, and a terminal would act on them. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One row on each line, so that the whole is never one string. */
export function* jsonPieces(report: object): Iterable<string> {
  let opening = '{';
  for (const [key, value] of Object.entries(report)) {
    yield `${opening}\n"${key}": `;
    opening = ',';
    if (typeof value !== 'object' || !(Symbol.iterator in value)) {
      yield toJson(value);
      continue;
    }
    let before = '[';
    for (const row of value) {
      yield `${before}\n${toJson(row)}`;
      before = ',';
    }
    yield before === '[' ? '[]' : '\n]';
  }
  yield '\n}\n';
}
