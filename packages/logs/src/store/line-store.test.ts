import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LineStore } from '../index.ts';
import { gzip } from '../testing/archives.ts';
import { FORMS } from '../testing/forms.ts';
import { inputOf, read } from '../testing/read.ts';
import { sampleLog } from '../testing/sample-log.ts';

const LINES = Array.from({ length: 9000 }, (_, i) =>
  i % 50 === 7 ? '' : `línea ${i + 1} ${'é'.repeat(i === 4000 ? 4e5 : i % 90)}`,
);
const TEXT = `\ufeff${LINES.join('\r\n')}`;

async function stored(content, blob) {
  const text = new LineStore();
  return { text, ...(await read(inputOf(content, { blob, sizes: [70_001] }), { text })) };
}

it.each([
  ['a source that can be read again', () => stored(TEXT, new Blob([TEXT]))],
  ['a compressed source', () => stored(gzip(TEXT), new Blob([gzip(TEXT)]))],
])('gives any run of lines from %s', async (_, open) => {
  const { text, files } = await open();
  expect([text.count(0), files[0].lines]).toEqual([9000, 9000]);
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 9100 }), fc.nat(3000), async (from, count) => {
    expect((await text.lines(0, from, count)).join('\n') === LINES.slice(from - 1, from - 1 + count).join('\n')).toBe(
      true,
    );
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: 40,
    examples: [
      [1, 9000],
      [4001, 1],
      [4002, 1],
    ],
  });
});

it.each(['journal json-pretty', 'journal export', 'Cloud Logging array on one line', 'CloudWatch'])(
  'numbers the lines of %s as the records do',
  async (form) => {
    const { text, records } = await stored(FORMS[form](sampleLog(3)));
    const { line } = records.find((record) => record.message.includes('"data-2"'));
    expect(await text.lines(0, line, 1)).toEqual([expect.stringContaining('data-2')]);
  },
);

it('says how far a search has come', async () => {
  const { text } = await stored(TEXT.repeat(3));
  const reached = [];
  for await (const _ of text.search(0, 'no such text', { onProgress: (line) => reached.push(line) }));
  expect(reached[0]).toBe(1);
  expect(reached.length).toBeGreaterThan(1);
  expect(reached).toEqual(reached.toSorted((a, b) => a - b));
});

it('searches in any case from a line on, until it is cancelled', async () => {
  const { text } = await stored(TEXT);
  const controller = new AbortController();
  const found = [];
  for await (const { line } of text.search(0, 'LÍNEA 89', { from: 899, signal: controller.signal })) {
    if (found.push(line) === 3) controller.abort();
  }
  expect(found).toEqual([899, 8900, 8901]);
});
