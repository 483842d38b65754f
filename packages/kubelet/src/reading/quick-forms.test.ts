import { createReadStream, readdirSync } from 'node:fs';
import { LogReader } from '@mountscope/logs';
import { expect, it } from 'vitest';
import { INTEREST } from '../index.ts';
import { readMessage } from './message.ts';
import { readQuickly } from './quick-forms.ts';

const SAMPLES = new URL('../../../../samples/', import.meta.url);
const plain = (reading) => JSON.parse(JSON.stringify(reading, (_, value) => value ?? undefined));

it('gives what the general reader gives, on every line of the recordings that it takes', async () => {
  const taken = new Set();
  const onRecord = (record) => {
    const quick = readQuickly(record.source, record.text);
    if (quick) expect(plain(quick), record.text).toEqual(plain(readMessage(record)));
    taken.add(quick?.events[0].type);
  };
  const reader = new LogReader({ interest: INTEREST, onRecord, onDocument() {} });
  for (const name of readdirSync(SAMPLES).filter((folder) => !folder.endsWith('.md'))) {
    await reader.read({ name, bytes: () => createReadStream(new URL(`${name}/kubelet.log.gz`, SAMPLES)) });
  }
  expect([...taken]).toEqual(
    expect.arrayContaining(['setUp.succeeded', 'volume.detached', 'desired.added', 'pod.added']),
  );
});
