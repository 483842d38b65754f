import { expect, it } from 'vitest';
import { klog, read, text } from '../testing/read.ts';

const LINE = klog('0307 09:00:00', 'kept');
const TIME = '2021-03-07T09:00:00Z';

it.each([
  { timestamp: TIME, resource: { labels: { node_name: 'node-a' } }, textPayload: LINE },
  { '@timestamp': TIME, host: { name: 'node-a' }, message: LINE },
  { TimeGenerated: TIME, Computer: 'node-a', SyslogMessage: LINE },
  { time: TIME, hostname: 'node-a', some: { where: LINE } },
  { data: { result: [{ stream: { node: 'node-a' }, values: [['1615107600000000000', LINE]] }] } },
])('finds the line, the host and the year in %j', async (entry) => {
  expect((await read(JSON.stringify(entry))).records).toMatchObject([
    { message: 'kept', host: 'node-a', at: '2021-03-07T09:00:00.000000' },
  ]);
});

it('joins the parts of a line that Docker split', async () => {
  const part = (log) => JSON.stringify({ log, stream: 'stderr', time: TIME });
  const long = 'x'.repeat(16_000);
  expect((await read(text(part(LINE + long), part('end\n')))).messages).toEqual([`kept${long}end`]);
});

it('ignores a journal entry without a message', async () => {
  const entries = [null, LINE, null].map((MESSAGE) => JSON.stringify({ __CURSOR: 's', MESSAGE }));
  expect(await read(text(entries))).toMatchObject({ messages: ['kept'], documents: [] });
});
