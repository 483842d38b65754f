import { readdirSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The built page lies beside the built command. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ './web', import.meta.url));

export interface AppFile {
  readonly path: string;
  readonly type: string;
}

/** The page's files by their addresses. A request is looked up here, and never becomes a path. */
export function appFiles(folder: string): Map<string, AppFile> {
  const files = new Map<string, AppFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    const address = name === 'index.html' ? ['/', '/index.html'] : [`/${name.replaceAll(sep, '/')}`];
    if (statSync(path).isFile())
      for (const each of address) files.set(each, { path, type: TYPES[extname(name)] ?? 'application/octet-stream' });
  }
  return files;
}
