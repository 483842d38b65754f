import { hasMagic } from './byte-stream.ts';

interface Encoding {
  readonly name: string;
  recognises(head: Uint8Array): boolean;
  /** To UTF-8 with line feeds. */
  convert(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}

const [LF, CR] = [10, 13];

function utf16(label: string, mark: string, highByte: number): Encoding {
  return {
    name: 'UTF-16',
    recognises: (head) =>
      hasMagic(head, mark) ||
      (head.length >= 16 && head.subarray(0, 16).every((byte, i) => (byte === 0) === (i % 2 === highByte))),
    async *convert(chunks) {
      const decoder = new TextDecoder(label);
      const encoder = new TextEncoder();
      for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
    },
  };
}

/** Anything else is read as UTF-8, where a stray byte becomes U+FFFD. */
export const ENCODINGS: readonly Encoding[] = [
  utf16('utf-16le', '\xff\xfe', 1),
  utf16('utf-16be', '\xfe\xff', 0),
  {
    name: 'CR line ends',
    recognises: (head) => !head.includes(LF) && head.subarray(0, -2).includes(CR),
    async *convert(chunks) {
      for await (const chunk of chunks) yield chunk.map((byte) => (byte === CR ? LF : byte));
    },
  },
];
