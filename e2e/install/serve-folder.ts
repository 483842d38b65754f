import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { appFiles } from '../../apps/cli/src/serve/app-files.ts';

/** A plain static host that has the folder under `path`, and nothing anywhere else. */
export async function serveFolder(folder: string, path: string) {
  const files = new Map([...appFiles(folder)].map(([address, file]) => [path + address, file]));
  const server = createServer((request, response) => {
    const file = files.get(request.url ?? '');
    if (file) createReadStream(file.path).pipe(response.writeHead(200, { 'content-type': file.type }));
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}/`;
}
