import { gunzipSync } from 'node:zlib';
import { LineStore } from '@mountscope/logs';
import { Analyzer } from '../analyzer.ts';

const TEMPLATE = '<script type="application/octet-stream" id="mountscope-recording"></script>';

export const FORMATS = ['html', 'recording', 'markdown', 'trace'] as const;

/** Reads files, given by their names and contents. */
export async function open(files: Record<string, string | Uint8Array>, options = {}) {
  const text = new LineStore();
  const analyzer = new Analyzer({ now: Date.UTC(2026, 11, 31), text, ...options });
  for (const [name, content] of Object.entries(files)) {
    await analyzer.read({
      name,
      async *bytes() {
        yield Buffer.from(content);
      },
    });
  }
  return { analyzer, text, timeline: analyzer.timeline() };
}

type Opened = Awaited<ReturnType<typeof open>>;

export async function exported({ analyzer, timeline }: Opened, options = {}) {
  const { content } = await analyzer.export({ format: 'recording', template: TEMPLATE, ...options }, timeline);
  return Buffer.from(await content.arrayBuffer());
}

/** Saves it, and opens what was saved. */
export const reopened = async (opened: Opened, options = {}) => open({ saved: await exported(opened, options) });

/** All the text that an export holds. */
export async function unpacked(opened: Opened, format: (typeof FORMATS)[number], options = {}) {
  const bytes = await exported(opened, { format, ...options });
  if (format === 'html')
    return gunzipSync(Buffer.from(/>([^<]+)</.exec(String(bytes))?.[1] ?? '', 'base64')).toString();
  return String(format === 'recording' ? gunzipSync(bytes) : bytes);
}

export const UID = '3b1f6c52-8d0e-4a77-9c41-5e2a90d7f6b8';

/** A kubelet's line for a failed SetUp. */
export function failedSetUp(error: string, { pod = 'ledger-0', volume = 'books', second = 1, pid = 77 } = {}) {
  const unique = `kubernetes.io/csi/san.initech.example^lun-5521-${volume}`;
  const time = `10:00:${String(second).padStart(2, '0')}.000000`;
  return `E0304 ${time} ${pid} nestedpendingoperations.go:348] Operation for "{volumeName:${unique} podName: nodeName:}" failed. No retries permitted until 2026-03-04 ${time} +0000 UTC (durationBeforeRetry 1s). Error: MountVolume.SetUp failed for volume "${volume}" (UniqueName: "${unique}") pod "${pod}" (UID: "${UID}") : ${error}\n`;
}
