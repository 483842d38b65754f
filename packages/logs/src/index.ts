export type { Decompressor, Decompressors } from './bytes/decompressors.ts';
export type { Input } from './input.ts';
export { InputError } from './input-error.ts';
export { LogReader } from './log-reader.ts';
export type { Document, Interest, LogRecord, Severity } from './log-record.ts';
export { readDocuments } from './read-documents.ts';
export type { ReadOptions } from './read-options.ts';
export type { LogFile, PassedOver, ReadResult } from './read-result.ts';
export { type LineMatch, LineStore, type SearchOptions } from './store/line-store.ts';
