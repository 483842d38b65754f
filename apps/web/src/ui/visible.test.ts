import { expect, it } from 'vitest';
import { visible } from './visible.ts';

it('shows control codes, and lets no mark reorder a line', () => {
  expect(visible('a\u001b[2Jb\u202ec\td')).toBe('a␛[2Jb\ufffdc\td');
});
