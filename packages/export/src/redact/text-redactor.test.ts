import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Aliases } from './aliases.ts';
import { TextRedactor } from './text-redactor.ts';

const around = fc.array(
  fc.constantFrom(...' "\'/\\:=[](){},.-_^@~', 'pod ', 'failed', '\\n', '7', 'kubernetes.io/csi'),
  { maxLength: 6 },
);

it('swaps an unfamiliar word wherever it stands', () => {
  fc.assert(
    fc.property(around, fc.stringMatching(/^[a-z]{0,4}qzx[a-z\d-]{0,6}$/), around, (before, name, after) => {
      const text = [...before, name, ...after].join('');
      expect(new TextRedactor(new Aliases()).text(text, 'log')).not.toContain('qzx');
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it("tells a pod's name from a volume's where they are the same", () => {
  const aliases = new Aliases();
  for (const kind of ['pod', 'volume', 'namespace']) aliases.of(kind, 'cache');
  const line = 'for volume "cache" pod "cache": failed to sync secret cache pod="cache/cache"';
  expect(new TextRedactor(aliases).text(line, 'log')).toBe(
    'for volume "volume-x1" pod "pod-x1": failed to sync secret cache pod="namespace-x1/pod-x1"',
  );
});
