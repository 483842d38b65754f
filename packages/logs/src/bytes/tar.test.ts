import { expect, it } from 'vitest';
import { tar, tarEntry } from '../testing/archives.ts';
import { read } from '../testing/read.ts';
import { concat } from './byte-stream.ts';

const names = async (...parts) => (await read(concat(parts))).files.map((file) => file.name);
const LONG = `${'folder/'.repeat(20)}kubelet.log`;

it('takes long names from GNU and pax entries', async () => {
  const gnu = [tarEntry('././@LongLink', `${LONG}\0`, 'L'), tarEntry('short', 'a')];
  const pax = [tarEntry('PaxHeader', `20 mtime=1741338902\n163 path=${LONG}.1\n`, 'x'), tarEntry('short', 'b')];
  expect(await names(...gnu, ...pax, tar({ c: 'c' }))).toEqual([`file0/${LONG}`, `file0/${LONG}.1`, 'file0/c']);
});

it('skips folders and links, and reads on after the end of a first archive', async () => {
  expect(await names(tarEntry('d/', '', '5'), tarEntry('l', '', '2'), tar({ a: 'a' }), tar({ b: 'b' }))).toEqual([
    'file0/a',
    'file0/b',
  ]);
});
