import { defineConfig, type UserConfig } from 'vite';

const LIBRARY = { entry: 'index', external: [] };
/** The machines run on the user's own XState, which is why they are a file of their own. */
const MACHINES = { entry: 'machines', external: ['xstate'] };

export default defineConfig(({ mode }): UserConfig => {
  const { entry, external } = mode === 'machines' ? MACHINES : LIBRARY;
  return {
    logLevel: 'warn',
    build: {
      target: 'es2023',
      outDir: '../../dist/library',
      emptyOutDir: false,
      minify: false,
      lib: { entry: `src/library/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: { external, output: { codeSplitting: false } },
    },
  };
});
