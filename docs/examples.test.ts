import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { COMMAND } from '../apps/cli/src/testing/run.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = [
  'README.md',
  'samples/README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const scratch = mkdtempSync(join(tmpdir(), 'mountscope-docs-'));
symlinkSync(join(ROOT, 'samples'), join(scratch, 'samples'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The commands that end by themselves and need only the samples or a built-in scenario. */
const examples = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/^```(?:sh|console)\n(.*?)^```/gms), ([, block]) =>
    block.replaceAll('\\\n', '').split('\n'),
  )
    .flat()
    .map((line) =>
      line
        .replace(/^\$ /, '')
        .replace(/^(?:npx |node dist\/)mountscope(?:\.js)?/, 'mountscope')
        .replace(/\s+#.*/, ''),
    )
    .filter(
      (line) =>
        /^mountscope (?:(?:analyze|mounts|export) .*samples\/|(?:simulate|explore) (?!\S+\.ya?ml))/.test(line) &&
        !/--open|\| *(?:jq|less)/.test(line),
    )
    .map((line) => [page, line]),
);

it('has examples to run', () => {
  expect(examples.length).toBeGreaterThan(8);
});

it.each(examples)('%s: %s', (_, line) => {
  const { status, stderr } = spawnSync('sh', ['-c', `mountscope() { "$NODE" "$COMMAND" "$@"; }; ${line}`], {
    cwd: scratch,
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, COMMAND },
    maxBuffer: 1 << 28,
  });
  expect(line.includes('--fail-on') ? [0, 1] : [0], stderr).toContain(status);
});

it.each(PAGES)('%s links only to files that exist', (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
});
