import { expect, it } from 'vitest';
import { parseCutJson } from './cut-json.ts';

it('gives a beginning of the message wherever the line is cut', () => {
  const entry = { ts: 1.5, msg: 'a "b" \\ \x1b', pods: [{ name: 'c' }], v: 2 };
  const line = JSON.stringify(entry);
  for (let end = line.indexOf('a') + 1; end < line.length; end++) {
    const { ts, msg } = parseCutJson(line.slice(0, end));
    expect([ts, entry.msg.startsWith(msg)]).toEqual([1.5, true]);
  }
  expect(parseCutJson(`${line},`)).toEqual(entry);
});
