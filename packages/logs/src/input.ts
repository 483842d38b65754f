/** As much of a `Blob` as is needed to read a range again, which a server can answer too. */
export interface Slices {
  slice(start: number, end: number): Pick<Blob, 'arrayBuffer'>;
}

/** A file, a pipe or a paste. */
export interface Input {
  readonly name: string;
  readonly size?: number;
  /** A chunk is valid only until the next one is asked for, so a source may reuse its buffers. */
  bytes(): AsyncIterable<Uint8Array>;
  /** The same bytes, when the source can be read again. */
  readonly blob?: Slices;
  /** A pipe or a followed file: complete lines are delivered without waiting for more bytes. */
  readonly live?: boolean;
  /** Found in a folder and not named by the user: passed over, not refused, when it cannot be read. */
  readonly fromFolder?: boolean;
}
