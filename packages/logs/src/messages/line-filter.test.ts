import { expect, it } from 'vitest';
import { klog, read, text } from '../testing/read.ts';

const json = (caller, msg, rest) => JSON.stringify({ ts: 1741338902123.4, caller: `pkg/${caller}:7`, msg, ...rest });
const interest = { sources: { 'a.go': ['Loop (ADD, "api")', 'x<y'], 'b.go': 'all' } };

it.each(['', 'Mar 07 09:00:00 a kubelet[1]: '])(
  'delivers the same early and late in a file with the prefix %j',
  async (prefix) => {
    const line = (source, message, severity = 'I') => klog('0307 09:00:00', message, { source, severity });
    const lines = [
      line('a.go', 'Loop (ADD, "api"): yes'),
      line('a.go', 'Loop (ADD, "file"): no'),
      line('a.go', '"x<y yes"'),
      line('aa.go', 'x<y no'),
      line('b.go', 'yes'),
      line('c.go', 'yes', 'W'),
      json('a.go', 'Loop (ADD, "api") yes', { v: 2 }),
      json('a.go', 'no', { v: 2 }),
      json('c.go', 'no', { v: 4 }),
      json('c.go', 'yes', { v: 0 }),
      json('c.go', 'yes', { err: line('c.go', 'quoted') }),
    ].map((line) => prefix + line);
    const { messages } = await read(text(Array(100).fill(lines).flat()), { interest });
    expect(messages.filter((message) => !message.endsWith('yes'))).toEqual([]);
    expect(messages).toHaveLength(700);
  },
);

it('reads the severity, the source and the fields of a JSON line', async () => {
  const { records } = await read(
    json('c.go', 'Failed\n', { err: 'busy', pod: { name: 'db', namespace: 'shop' }, podUID: [1] }),
  );
  expect(records).toMatchObject([
    { severity: 'E', source: 'c.go', message: 'Failed', fields: { err: 'busy', pod: 'shop/db', podUID: '[1]' } },
  ]);
});
