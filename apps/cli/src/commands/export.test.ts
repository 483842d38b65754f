import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { COMMAND, run, sample } from '../testing/run.ts';

const LOG = sample('wait-for-unmount-1.25');
let folder = '';
const at = (...parts) => join(folder, ...parts);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mountscope-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it('saves a recording that analyze reads as it read the log', () => {
  expect(run(['export', LOG, '-o', at('a.mountscope')]).status).toBe(0);
  expect(run(['analyze', at('a.mountscope'), '--json']).stdout).toBe(run(['analyze', LOG, '--json']).stdout);
});

it('reads a pipe, and takes notes and a choice', () => {
  const args = ['export', '-', '--pod', 'test-pd', '--redact', '--note', '08:24:30=test-pd hangs', '-o', at('a.md')];
  expect(run(args, { input: readFileSync(LOG) }).status).toBe(0);
  expect(readFileSync(at('a.md'), 'utf8')).toMatch(/All volumes are unmounted.*namespace-x1\/pod-x1.*pod-x1 hangs/s);
});

it('never overwrites an input, by any of its names', () => {
  mkdirSync(at('in'));
  copyFileSync(LOG, at('in', 'log.md'));
  symlinkSync(at('in', 'log.md'), at('soft.md'));
  linkSync(at('in', 'log.md'), at('hard.md'));
  for (const input of [at('in'), at('in', 'log.md')]) {
    for (const output of [`${folder}/in/../in/./log.md`, at('soft.md'), at('hard.md')]) {
      expect(run(['export', input, '-o', output])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('one of the inputs'),
      });
    }
  }
  expect(readFileSync(at('in', 'log.md'))).toEqual(readFileSync(LOG));
});

it.skipIf(process.platform === 'win32')('leaves the old file and no other when the write fails half-way', () => {
  writeFileSync(at('a.html'), 'old');
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, COMMAND, 'export', LOG, '-o', at('a.html')];
  expect(spawnSync('sh', limited, { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write'),
  });
  expect([readdirSync(folder), readFileSync(at('a.html'), 'utf8')]).toEqual([['a.html'], 'old']);
});

it.each([
  [['-o', 'a.pdf'], /end it in \.html, \.mountscope, \.md, \.trace\.json/],
  [['-o', 'missing/a.md'], /Cannot write .*no such file or directory/],
  [['-o', 'a.md', '--note', 'hello'], /is not a note/],
  [['-o', 'a.md', '--pod', 'nobody'], /nothing to export/],
])('refuses %j in one sentence, and writes nothing', ([flag, name, ...more], message) => {
  expect(run(['export', LOG, flag, at(name), ...more])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});
