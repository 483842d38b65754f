import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readField, startOfFields } from './fields.ts';

const field = (body, key) => readField(body, startOfFields(body), key);

it.each([
  ['"m" a="x \\"y\\"\\n\\x1b" b=1', 'x "y"\n\x1b'],
  ['"m" b="a=no" a=17 c=2', '17'],
  ['"m" a=["x y","] b="] c=2', '["x y","] b="]'],
  ['"m" a={Name:x b=2} c=2', '{Name:x b=2}'],
  ['"m" a={"name":"db","namespace":"shop"}', 'shop/db'],
  ['"m" b=<\n\ta=no\n > a=<\n\tone\n\ttwo\n >', 'one\ntwo'],
  ['"m" a= b=1', ''],
  ['"m" aa=1', null],
  ['"/var/lib/x" is unmounted a=1', null],
])('reads a from %j', (body, value) => {
  expect(field(body, 'a')).toBe(value);
});

it('gives back any quoted values', () => {
  const property = fc.property(fc.string(), fc.string({ unit: 'binary' }), fc.string(), (message, a, b) => {
    const body = `${JSON.stringify(message)} a=${JSON.stringify(a)} b=${JSON.stringify(b)}`;
    expect([field(body, 'a'), field(body, 'b')]).toEqual([a, b]);
  });
  fc.assert(property, { seed: 1 });
});
