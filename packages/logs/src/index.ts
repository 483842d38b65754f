export type { Input } from './input.ts';
export { InputError } from './input-error.ts';
export { LogReader, type ReadOptions, readDocuments } from './log-reader.ts';
export type { Document, Interest, LogRecord, Severity } from './log-record.ts';
export type { LogFile, PassedOver, ReadResult } from './read-result.ts';
