import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { chooseFiles, expect, lanes, sampleText, test } from '../fixtures.ts';
import { commitWorkingTree, createProject, ROOT, run, scratchFolder } from './consumer.ts';
import { serveFolder } from './serve-folder.ts';

/** Each way of installing builds the product once. */
const BUILD_TIME = 900_000;
test.describe.configure({ mode: 'serial', timeout: BUILD_TIME });

const examples = (language: string): string[] =>
  Array.from(
    readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ([, code = '']) => code,
  );

let scratch: string;
let repository: string;
test.beforeAll(() => {
  scratch = scratchFolder();
  repository = join(scratch, 'mountscope.git');
  commitWorkingTree(repository);
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectMainJob(page: Page, project: string, bin: string): Promise<void> {
  const command = join(bin, 'mountscope');
  expect(run(project, command, 'analyze', 'kubelet.log')).toContain('WaitForUnmount returned early');
  expect(run(project, join(bin, 'kubectl-mountscope'), '--help')).toContain('Usage: kubectl mountscope ');
  run(project, command, 'export', 'kubelet.log', '-o', 'incident.html');
  const server = spawn(command, ['kubelet.log', '--no-open'], { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    await page.goto(String((await once(server.stdout, 'data'))[0]).trim());
    await expect(page.getByText('WaitForUnmount returned early').first()).toBeVisible();
  } finally {
    server.kill();
  }
}

test.describe('from the tarball', () => {
  let project: string;
  let installed: string;
  test.beforeAll(() => {
    test.setTimeout(BUILD_TIME);
    const clone = join(scratch, 'clone');
    run(scratch, 'git', 'clone', '--quiet', repository, clone);
    mkdirSync(join(clone, 'dist'));
    writeFileSync(join(clone, 'dist/stale.js'), '');
    const tarball = join(clone, run(clone, 'npm', 'pack').trim().split('\n').at(-1) ?? '');
    project = createProject(join(scratch, 'from-tarball'));
    run(project, 'npm', 'install', '--offline', tarball);
    rmSync(clone, { recursive: true });
    installed = join(project, 'node_modules/mountscope');
  });

  test('it does its main job', ({ page }) => expectMainJob(page, project, join(project, 'node_modules/.bin')));

  test('it brings its schemas and notices, and no dependency or stale file', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['mountscope']);
    expect(existsSync(join(installed, 'dist/stale.js'))).toBe(false);
    for (const name of ['report', 'scenario'])
      run(project, 'node', '--eval', `require('mountscope/schemas/${name}.schema.json').properties.version.const`);
    const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['xstate', 'commander', 'react', 'd3-scale'])
      expect(notices).toMatch(new RegExp(`^${name} \\d.*\n\n[^]{0,200}Copyright`, 'm'));
  });

  test('the page works under a sub-path of a static host', async ({ page }) => {
    const missing: string[] = [];
    page.on('response', (response) => response.ok() || missing.push(response.url()));
    await page.goto(`${await serveFolder(join(installed, 'dist/web'), '/tools/k8s')}#/sample/wait-for-unmount-1.25`);
    await expect(lanes(page).first()).toBeVisible();
    await expect(page.getByText('WaitForUnmount returned early').first()).toBeVisible();
    expect(missing).toEqual([]);
  });

  test("the manual's page runs the library in a browser, with no bundler", async ({ page }) => {
    writeFileSync(join(project, 'index.html'), examples('html').join(''));
    await page.goto(await serveFolder(project, ''));
    await chooseFiles(page, { 'kubelet.log': sampleText('wait-for-unmount-1.25') });
    await expect(page.locator('pre')).toContainText('WaitForUnmount');
  });

  test("the manual's examples run, and type-check with the published types", () => {
    for (const name of ['xstate', '@types'])
      symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name));
    const [failing = '', ...others] = examples('js');
    expect(others.length).toBeGreaterThan(3);
    writeFileSync(join(project, 'pods.yaml'), sampleText('wait-for-unmount-1.25', 'objects.json'));
    for (const [index, code] of [failing, ...others].entries())
      for (const ending of ['js', 'ts']) writeFileSync(join(project, `example-${index}.${ending}`), code);

    for (const [index, code] of others.entries()) {
      const printed = run(project, 'node', `example-${index + 1}.js`);
      const promised = Array.from(code.matchAll(/console\.log\(.*\/\/ (.*)/g), ([, text]) => `${text}\n`);
      expect(printed).toBe(promised.join(''));
    }
    expect(() => run(project, 'node', 'example-0.js')).toThrow(/AssertionError[\s\S]*WaitForUnmount/);
    writeFileSync(join(project, 'kubelet.log'), sampleText('healthy-1.34'));
    run(project, 'node', 'example-0.js');

    // If the types had come out as `any`, there would be no error to expect.
    const wrong =
      "import { simulate } from 'mountscope';\n// @ts-expect-error\nsimulate('').report.mounts[0].state = 'on';";
    writeFileSync(join(project, 'wrong.ts'), wrong);
    for (const [module, moduleResolution] of [
      ['nodenext', 'nodenext'],
      ['esnext', 'bundler'],
    ]) {
      const compilerOptions = {
        module,
        moduleResolution,
        strict: true,
        skipLibCheck: false,
        noEmit: true,
        types: ['node'],
      };
      writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
      run(project, join(ROOT, 'node_modules/.bin/tsc'));
    }
  });
});

test('from a git URL, it does its main job', async ({ page }) => {
  const project = createProject(join(scratch, 'from-git'));
  run(project, 'npm', 'install', `git+${pathToFileURL(repository)}`);
  await expectMainJob(page, project, join(project, 'node_modules/.bin'));
});

test('from a git URL and globally, it does its main job', async ({ page }) => {
  const prefix = createProject(join(scratch, 'global'));
  run(prefix, 'npm', 'install', '--global', `--prefix=${prefix}`, `git+${pathToFileURL(repository)}`);
  await expectMainJob(page, prefix, join(prefix, 'bin'));
});
