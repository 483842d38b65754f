import {
  type Filter,
  formatMoment,
  type Moment,
  parseMoment,
  SECOND,
  type Timeline,
  UsageError,
} from '@mountscope/core';
import type { Command } from 'commander';

export interface FilterOptions {
  readonly pod?: string;
  readonly volume?: string;
  readonly since?: string;
  readonly until?: string;
  readonly at?: string;
}

const DAY = 86_400 * SECOND;

export function addFilterOptions(command: Command): Command {
  return command
    .optionsGroup('Narrowing it down:')
    .option('--pod <name>', "a pod's name or UID, or a part of one")
    .option('--volume <name>', "any of a volume's three names, or a part of one")
    .option(
      '--since <time>',
      'leave out what was over by then: 08:05:45 or 2026-12-25T08:05:45Z; UTC unless it has a zone',
    )
    .option('--until <time>', 'leave out what happened after then')
    .optionsGroup('Options:');
}

/** Without a timeline it only checks the options, which is worth doing before a long read. */
export function filterOf(options: FilterOptions, timeline?: Timeline): Filter {
  if (options.at !== undefined && options.until !== undefined) throw new UsageError('Give --at or --until, not both.');
  const [since, until] = [options.since, options.at ?? options.until].map((text) =>
    text === undefined ? undefined : momentOf(text, timeline),
  );
  if (timeline && since !== undefined && until !== undefined && since > until) {
    throw new UsageError(`--since (${formatMoment(since)}) is after the end of the span (${formatMoment(until)}).`);
  }
  return { pod: options.pod, volume: options.volume, since, until };
}

/** A time of day means the last such time within the log, or else the nearest. */
export function momentOf(text: string, timeline?: Timeline): Moment {
  const whole = parseMoment(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00` : text);
  const ofDay = parseMoment(`1970-01-01T${text.replace(/^\d:/, '0$&')}`);
  if (whole === null && ofDay === null)
    throw new UsageError(`"${text}" is not a time; write 08:05:45 or 2026-12-25T08:05:45Z.`);
  if (!timeline || timeline.length === 0) return whole ?? 0;
  if (timeline.at(0) === null) throw new UsageError(`The input has no times, so "${text}" cannot be found in it.`);
  if (whole !== null || ofDay === null) return whole ?? 0;
  const [first, last] = [timeline.time(0), timeline.time(timeline.length - 1)];
  const before = Math.floor((last - ofDay) / DAY) * DAY + ofDay;
  return first - before > before + DAY - last ? before + DAY : before;
}
