import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Sieve } from './index.ts';
import { tar } from './testing/archives.ts';
import { FORMS, plain } from './testing/forms.ts';
import { INTEREST, klog, read } from './testing/read.ts';
import { sampleLog } from './testing/sample-log.ts';

const NOISE = klog('0307 09:15:00', 'noise', { source: 'labels.go' });
const LINES = sampleLog(120).flatMap((l) => (l.line.includes('labels.go') ? [l, l, l] : [l]));
const latin1 = (content) => Buffer.from(content).toString('latin1');

it('leaves the records as they were, wherever its pieces end', async () => {
  const forms = [
    plain,
    ...['tac', 'journal short', 'journal newest first', 'Docker json-file', 'CRI in parts', 'CRLF'].map(
      (name) => FORMS[name],
    ),
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...forms),
    fc.integer({ min: 2000, max: 9000 }),
    async (form, size) => {
      const content = form(LINES);
      const bytes = Buffer.from(content);
      const sieve = new Sieve(INTEREST);
      let end = 0;
      for (let at = 0; at < bytes.length; at += size)
        end = sieve.sift(bytes.toString('latin1', at, at + size), bytes, at, end);
      expect(end < bytes.length || form === FORMS['CRI in parts']).toBe(true);
      expect(await read(bytes.subarray(0, end))).toEqual(await read(content));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

it('suits a log, but not an archive or lines that are glued together', () => {
  const log = plain(LINES);
  expect([log, tar({ log }), `${NOISE} ${NOISE}\n${log}`].map((head) => Sieve.suits(latin1(head)))).toEqual([
    true,
    false,
    false,
  ]);
});
