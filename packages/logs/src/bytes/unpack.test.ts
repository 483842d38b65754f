import { describe, expect, it } from 'vitest';
import { gzip, tar } from '../testing/archives.ts';
import { plain } from '../testing/forms.ts';
import { bytesOf, klog, read, text } from '../testing/read.ts';
import { sampleLog } from '../testing/sample-log.ts';
import { concat } from './byte-stream.ts';

const LOG = text(klog('0307 09:00:00', 'kept'));
const bomb = () => concat(Array(200).fill(gzip(new Uint8Array(1 << 20))));

describe('an unreadable input', () => {
  it.each([
    ['a picture', () => Buffer.from('\x89PNG\r\n', 'latin1'), 'it is a PNG picture'],
    ['a binary journal', () => 'LPKSHHRH\0\0\0', 'journalctl --file'],
    ['noise', () => Uint8Array.from({ length: 999 }, (_, i) => i * 37), 'it is binary data'],
    ['a gzip header alone', () => gzip(LOG).subarray(0, 11), 'its gzip data is damaged'],
    ['nine layers', () => Array(9).fill(0).reduce(gzip, LOG), 'more than 8 levels deep'],
    ['a bomb', bomb, 'expands to more than 300 times its size'],
  ])('is refused when it is %s, and passed over in an archive', async (name, content, why) => {
    await expect(read(content())).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(why) });
    const { messages, passedOver } = await read(tar({ [name]: content(), log: LOG }));
    expect(messages).toEqual(['kept']);
    expect(passedOver).toEqual([{ name: `file0/${name}`, why: expect.stringContaining(why) }]);
  });
});

it('names a file by its path and its layers', async () => {
  const { files } = await read(gzip(tar({ './node-1/kubelet.log.gz': gzip(LOG) })));
  expect(files).toMatchObject([{ name: 'file0/node-1/kubelet.log.gz', form: 'klog, gzip, tar, gzip' }]);
});

it('keeps what a cut archive holds, and warns once', async () => {
  const whole = gzip(tar({ log: plain(sampleLog()) }));
  const { records, warnings } = await read(whole.subarray(0, whole.length * 0.7));
  expect(records.length).toBeGreaterThan(100);
  expect(warnings).toEqual(['file0 is cut short or damaged; it was read up to that point.']);
});

it.each([new Uint8Array(512), bytesOf('\n'), bytesOf('some junk after the end')])(
  'ignores what follows gzip data',
  async (junk) => {
    expect(await read(concat([gzip(LOG), junk]))).toMatchObject({ messages: ['kept'], warnings: [] });
  },
);
