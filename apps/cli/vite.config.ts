import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { mountscope: 'src/main.ts' },
      output: { banner: '#!/usr/bin/env node', codeSplitting: false },
    },
  },
});
