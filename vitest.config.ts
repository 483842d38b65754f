import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,bench,docs}/**/*.test.{ts,tsx}'],
    // No test measures time; the limit only ends a hang.
    testTimeout: 120_000,
  },
});
