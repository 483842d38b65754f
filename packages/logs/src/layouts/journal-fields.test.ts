import { expect, it } from 'vitest';
import { klog, read } from '../testing/read.ts';

it.each([0, 150, 266 - 65])('reads an exported message that is given by its length', async (padding) => {
  const words = `failed${'.'.repeat(padding)}\n\nOutput: busy`;
  const message = Buffer.from(klog('0307 09:00:00', words, { severity: 'E' }));
  const length = Buffer.alloc(8);
  length.writeUInt32LE(message.length);
  const entry = [Buffer.from('__CURSOR=s\nMESSAGE\n'), length, message, Buffer.from('\n_HOSTNAME=node-a\n\n')];
  const { records } = await read(Buffer.concat([...entry, ...entry]));
  expect(records).toMatchObject(Array(2).fill({ host: 'node-a', message: words }));
});
