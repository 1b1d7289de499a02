import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Packages resolve to their source, so the tests need no build.
  resolve: { tsconfigPaths: true },
  test: {
    include: ['**/*.test.ts'],
    // Software drivers take most of a second to compile each kernel.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
