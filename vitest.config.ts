import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,electron,renderer}/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    // The rules keep no module-level state, so files can share a worker.
    isolate: false,
    // Vitest would leave one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
