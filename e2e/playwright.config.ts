import { defineConfig } from '@playwright/test';
import { findBrowser } from './find-browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  // No test measures time; the limits only end a hang.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findBrowser() },
  },
});
