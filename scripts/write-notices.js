// Writes the licences of the code that is bundled into dist: all that the workspace's packages depend on.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @typedef {{ name: string, version: string, license?: string, private?: boolean, dependencies?: object }} Manifest */

/** @type {Map<string, string>} */
const notices = new Map();
/** @type {Set<string>} */
const visited = new Set();

/** @type {(name: string, from: string) => string} */
function folderOf(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return folderOf(name, dirname(from));
}

/** @param {string} folder */
function visit(folder) {
  if (visited.has(folder)) return;
  visited.add(folder);
  /** @type {Manifest} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (manifest.name.startsWith('@types/')) return;
  if (!manifest.private) {
    const files = readdirSync(folder).filter((name) => /^(?:licen[cs]e|copying|notice)/i.test(name));
    const texts = files.map((name) => readFileSync(join(folder, name), 'utf8').trim());
    const title = `${manifest.name} ${manifest.version}`;
    notices.set(title, [`${title} (${manifest.license ?? 'see below'})`, ...texts].join('\n\n'));
  }
  for (const name of Object.keys(manifest.dependencies ?? {})) visit(folderOf(name, folder));
}

for (const group of ['apps', 'packages'])
  for (const name of readdirSync(group))
    if (existsSync(join(group, name, 'package.json'))) visit(realpathSync(join(group, name)));

const sections = [...notices.keys()].sort().map((title) => notices.get(title));
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  `${['The files in this folder may include code from these packages.', ...sections].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
);
