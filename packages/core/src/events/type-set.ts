import { EVENT_TYPE_NAMES, EVENT_TYPES, type EventInfo, type EventType } from './event-types.ts';

/** Some event types, as 1 or 0 for each entry of the `type` column. A replay asks this millions of times. */
export type TypeSet = Uint8Array;

export const typesWhere = (test: (info: EventInfo, type: EventType) => boolean): TypeSet =>
  Uint8Array.from(EVENT_TYPE_NAMES, (type) => Number(test(EVENT_TYPES[type], type)));

export const typeSet = (...types: readonly EventType[]): TypeSet => typesWhere((_, type) => types.includes(type));

export const FACTS: TypeSet = typesWhere(({ scope }) => scope === 'fact');
