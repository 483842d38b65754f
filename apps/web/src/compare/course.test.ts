import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Course, partingOf } from './course.ts';

/** `?` is a gap in the log. */
const course = (text: string) =>
  ({
    stages: [...text.matchAll(/(\? )?(\w+)/g)].map(([, gap, state], step) => ({ state, step, afterGap: Boolean(gap) })),
    open: text.endsWith('?'),
  }) as Course;

it.each([
  ['mounted unmounted', 'mounted unmounted', null],
  ['mounted uncertain unmounted', 'mounted unmounted', [1, 1]],
  ['mounted unmounted', 'mounted', [1, 1]],
  ['mounted unmounted', 'mounted ?', null],
  ['mounted uncertain unmounted', '? uncertain unmounted', null],
  ['mounted uncertain mounted unmounted', 'mounted ? mounted unmounted', null],
  ['mounted uncertain mounted unmounted', 'mounted ? mounted uncertain', [3, 2]],
])('parts %s from %s at %j', (one, other, parting) => {
  expect(partingOf(course(one), course(other))).toEqual(parting);
});

it('never parts a course from itself with a stretch left out of the log', () => {
  const states = fc.array(fc.constantFrom('mounted', 'uncertain'), { maxLength: 8 });
  fc.assert(
    fc.property(states, fc.nat(8), (list, from) => {
      const whole = [...list.filter((state, index) => state !== list[index - 1]), 'unmounted'];
      const cut = [...whole.slice(0, -1).slice(0, from), '?', 'unmounted'];
      expect(partingOf(course(whole.join(' ')), course(cut.join(' ')))).toBeNull();
      expect(partingOf(course(cut.join(' ')), course(whole.join(' ')))).toBeNull();
    }),
    { seed: 1 },
  );
});
