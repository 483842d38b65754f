import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EventListBuilder, eventListOf } from './event-list-builder.ts';
import { EVENT_TYPE_NAMES } from './event-types.ts';
import { REPORTERS, TEXT_FIELDS } from './volume-event.ts';

const anyEvent = fc.record({
  type: fc.constantFrom(...EVENT_TYPE_NAMES),
  reporter: fc.constantFrom(...REPORTERS),
  file: fc.nat(),
  line: fc.nat(),
  ...Object.fromEntries(['at', 'retryAt', 'pid', 'backoff', 'count'].map((key) => [key, fc.option(fc.nat())])),
  ...Object.fromEntries(TEXT_FIELDS.map((key) => [key, fc.option(fc.string({ minLength: 1, maxLength: 2 }))])),
});

it('gives back the events that it was given', () => {
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 600, size: 'max' }), (events) => {
      expect([...eventListOf(events)]).toEqual(events);
    }),
    { seed: 2, numRuns: 10 },
  );
});

it('leaves a built list alone when more events come', () => {
  const builder = new EventListBuilder();
  const event = (podName) => ({ type: 'pod.added', at: null, file: 0, line: 1, podName });
  builder.push(event('a'));
  const early = builder.buildWith([event('extra')]);
  builder.push(event('b'));
  expect([early, builder.build()].map((list) => Array.from(list, ({ podName }) => podName))).toEqual([
    ['a', 'extra'],
    ['a', 'b'],
  ]);
});
