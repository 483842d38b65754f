import { expect, it } from 'vitest';
import { klog, read, text } from '../testing/read.ts';

const MESSAGES = [
  'Operation failed for volume "data" of the pod that has been waiting since this morning: the device is still busy',
  'Could not remove /var/lib/kubelet/pods/0f17a300-7e62-4a0a-9df9-fd789c653938/volumes/kubernetes.io~csi/data/mount because it is not empty',
];
const LINES = MESSAGES.map((message) => klog('0307 09:00:00', message, { severity: 'E' }));

it.each([
  ['in mid-word', /.{1,70}/g, (row) => row],
  ['in mid-word, without trailing spaces', /.{1,61}/g, (row) => row.trimEnd()],
  ['between words', /(?=\S).{1,72}(?= |$)|\S+/g, (row) => row],
])('undoes wrapping %s', async (_, row, spoil) => {
  expect((await read(text(LINES.flatMap((line) => line.match(row)).map(spoil)))).messages).toEqual(MESSAGES);
});

it('joins a path that a single break split, also in an indented paste', async () => {
  const at = LINES[1].indexOf('fd789');
  expect((await read(text(`    ${LINES[1].slice(0, at)}`, `    ${LINES[1].slice(at)}`))).messages).toEqual([
    MESSAGES[1],
  ]);
});

it('splits event rows and JSON lines that lost their line ends', async () => {
  const rows = ['9s  Normal  Pulled  pod/a  Image is present', '8s  Warning  FailedMount  pod/a  It failed'];
  const json = ['one', 'two'].map((msg) => JSON.stringify({ ts: 1741338902123, msg, v: 0 }));
  expect((await read(rows.join(' '))).messages).toEqual(rows);
  expect((await read(json.join(' '))).messages).toEqual(['one', 'two']);
});
