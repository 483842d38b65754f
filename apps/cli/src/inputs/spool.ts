import { EventEmitter, once } from 'node:events';
import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps what comes through a pipe, so that the page can read it from the start, again and while it grows. */
export class Spool {
  private size = 0;
  private ended = false;
  private readonly changes = new EventEmitter().setMaxListeners(0);

  private constructor(private readonly file: FileHandle) {}

  /** The file has no name from the start, so no one else can open it and nothing is left behind. */
  static async of(source: AsyncIterable<Uint8Array>, onError: (error: unknown) => void): Promise<Spool> {
    const folder = await mkdtemp(join(tmpdir(), 'mountscope-'));
    const spool = new Spool(await open(join(folder, 'pipe'), 'w+', 0o600));
    await rm(folder, { recursive: true }).catch(() => undefined);
    spool.fill(source).catch(onError);
    return spool;
  }

  async *bytes(signal: AbortSignal): AsyncGenerator<Uint8Array> {
    for (let position = 0; position < this.size || !this.ended; ) {
      if (position === this.size) await once(this.changes, 'change', { signal });
      else {
        const length = Math.min(1 << 20, this.size - position);
        const { buffer, bytesRead } = await this.file.read(Buffer.allocUnsafe(length), { position });
        position += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    }
  }

  private async fill(source: AsyncIterable<Uint8Array>): Promise<void> {
    try {
      for await (const chunk of source) {
        await this.file.writeFile(chunk);
        this.size += chunk.length;
        this.changes.emit('change');
      }
    } finally {
      this.ended = true;
      this.changes.emit('change');
    }
  }
}
