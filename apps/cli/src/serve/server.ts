import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { ReadingOptions } from '../options.ts';
import type { AppFile } from './app-files.ts';
import type { ServedInput } from './served-input.ts';

interface Site {
  readonly app: ReadonlyMap<string, AppFile>;
  readonly inputs: readonly ServedInput[];
  readonly options: ReadingOptions;
}

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Serves the page and its inputs, to this machine's own browser and nothing else. Port 0 takes a free one. */
export async function startServer(site: Site, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    answer(site, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

async function answer(
  { app, inputs, options }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, type: string, body: string) =>
    void response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
  if (!isOurs(request)) return send(403, 'text/plain', 'mountscope answers only its own page, on 127.0.0.1.\n');
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return send(405, 'text/plain', 'Only GET and HEAD are allowed.\n');

  const [address = ''] = (request.url ?? '').split('?');
  if (address === '/inputs') {
    const listed = inputs.map(({ name, size, fromFolder }, id) => ({
      name,
      size,
      live: size === null,
      fromFolder,
      url: `./inputs/${id}`,
    }));
    return send(200, 'application/json', JSON.stringify({ options, inputs: listed }));
  }
  const input = inputs[Number(/^\/inputs\/(\d+)$/.exec(address)?.[1])];
  if (input) return sendInput(input, request, response);
  const file = app.get(address);
  if (!file) return send(404, 'text/plain', 'Not found.\n');
  await pipeline(createReadStream(file.path), response.writeHead(200, { ...HEADERS, 'content-type': file.type }));
}

/** A foreign Host is a name that was pointed at 127.0.0.1. Any port will do, so that an SSH tunnel works. */
function isOurs({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function sendInput(input: ServedInput, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { size } = input;
  const headers = { ...HEADERS, 'content-type': 'application/octet-stream' };
  const [asked, from, to] = (size === null ? null : /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '')) ?? [];
  const range = { start: Number(from ?? 0), end: Math.min(Number(to || Infinity), (size ?? Infinity) - 1) };
  const length = range.end - range.start + 1;
  if (asked && length <= 0)
    return void response.writeHead(416, { ...headers, 'content-range': `bytes */${size}` }).end();
  response.writeHead(asked ? 206 : 200, {
    ...headers,
    ...(size !== null && { 'accept-ranges': 'bytes', 'content-length': length }),
    ...(asked && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  if (request.method === 'HEAD' || length === 0) return void response.end();
  response.flushHeaders();
  const closed = new AbortController();
  response.on('close', () => closed.abort());
  await pipeline(input.bytes(range, closed.signal), response);
}
