export { type CollectedPart, EventCollector } from './event-collector.ts';
export { manifestEvents } from './manifest-events.ts';
export { INTEREST } from './messages/interest.ts';
export { hasWording, writeLog } from './writing/write-log.ts';
