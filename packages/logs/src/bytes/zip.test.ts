import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { streamedZip } from '../testing/archives.ts';
import { bytesOf, read } from '../testing/read.ts';

const FILES = {
  'a/one': 'first',
  'a/': '',
  two: 'a PK\x07\x08 that is no descriptor, in a line that is long enough to be text',
};
const sized = () => zipSync(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, bytesOf(text)])));

it.each([
  ['sizes in front', sized()],
  ['data descriptors', streamedZip(FILES)],
  ['stored entries with data descriptors', streamedZip(FILES, { stored: true })],
])('reads a zip with %s, byte by byte', async (_, zip) => {
  const { files, messages, warnings } = await read(zip, { sizes: [1] });
  expect(files.map((file) => file.name)).toEqual(['file0/a/one', 'file0/two']);
  expect(messages).toEqual([FILES['a/one'], FILES.two]);
  expect(warnings).toEqual([]);
});

it('reads zip64 sizes, in front and in a descriptor', async () => {
  const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
  const five = '0500000000000000';
  const entry = (flags, size) =>
    Buffer.concat([
      hex(`504b0304 2d00 ${flags} 0000 00000000 00000000 ffffffff ffffffff 0100 1400 61 0100 1000 ${size}${size}`),
      bytesOf('hello'),
    ]);
  const zip = Buffer.concat([
    entry('0800', '0'.repeat(16)),
    hex(`504b0708 00000000 ${five}${five}`),
    entry('0000', five),
    hex('504b0102'),
  ]);
  expect(await read(zip)).toMatchObject({ messages: ['hello', 'hello'], warnings: [] });
});

it('passes over an encrypted entry', async () => {
  const zip = sized();
  zip[6] |= 1;
  expect(await read(zip)).toMatchObject({
    messages: [FILES.two],
    passedOver: [{ name: 'file0/a/one', why: 'it is encrypted' }],
  });
});
