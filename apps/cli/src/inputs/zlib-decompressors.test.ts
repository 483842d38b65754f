import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ZLIB_DECOMPRESSORS } from './zlib-decompressors.ts';

const TEXT = Array.from({ length: 60_000 }, (_, i) => `line ${i * 7919}\n`).join('');
const PACKED = gzipSync(TEXT);

async function gunzip(bytes) {
  const buffer = Buffer.alloc(50_000);
  async function* reusing() {
    for (let at = 0; at < bytes.length; at += buffer.length) yield buffer.subarray(0, bytes.copy(buffer, 0, at));
  }
  let text = '';
  try {
    for await (const chunk of ZLIB_DECOMPRESSORS.gzip(reusing())) text += chunk;
    return { text, damaged: false };
  } catch {
    return { text, damaged: true };
  }
}

it.each(['', '\n', '\0'.repeat(99_999), 'junk after the end'])(
  'reads several members, whatever follows them',
  async (junk) => {
    const { text, damaged } = await gunzip(Buffer.concat([PACKED, PACKED, Buffer.from(junk)]));
    expect([text.length, text === TEXT + TEXT, damaged]).toEqual([2 * TEXT.length, true, false]);
  },
);

it('gives what it can of data that is cut short, and then fails', async () => {
  const { text, damaged } = await gunzip(PACKED.subarray(0, PACKED.length * 0.7));
  expect([text.length > TEXT.length / 2, TEXT.startsWith(text), damaged]).toEqual([true, true, true]);
});
