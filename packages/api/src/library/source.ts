/**
 * The content of a log, an archive, Events, manifests or a saved recording; never a path. A Node stream is an
 * `AsyncIterable`, and a `File` is a `Blob`.
 */
export type Source =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

export interface NamedSource {
  /** What the report calls it. A `File` and a Node file stream have a name already. */
  readonly name: string;
  readonly data: Source;
}
