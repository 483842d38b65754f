import { CODES, type ReportFinding, type Sources } from '@mountscope/core';
import type { MountedContainer, MountFinding } from '@mountscope/mounts';
import type { TriedStep } from './try-steps.ts';

/** What `mountscope mounts --json` prints. */
export interface MountsReport {
  readonly kubernetes: string;
  readonly containers: readonly MountedContainer[];
  readonly findings: readonly ReportFinding[];
  readonly assumptions: readonly string[];
  readonly passedOver: Sources['passedOver'];
  readonly tried?: readonly TriedStep[];
}

/** A manifest has no times, so its finding never began and is never resolved. */
export function reportFinding({ file, line, ...finding }: MountFinding, { files }: Sources): ReportFinding {
  return {
    ...finding,
    cause: null,
    basis: 'inferred',
    node: null,
    firstAt: null,
    lastAt: null,
    resolved: false,
    nextRetryAt: null,
    causedBy: null,
    error: null,
    upstream: CODES[finding.code].upstream ?? null,
    evidence: [{ file: files[file]?.name ?? '-', line, at: null, shows: `The manifest of ${finding.pod}` }],
  };
}
