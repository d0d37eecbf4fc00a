import { defineConfig } from 'vitest/config';

// Tests read the libraries from source, so only end-to-end tests need a build.
const conditions = ['@hooks/source', 'node'];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    globalSetup: ['packages/kit/src/global-setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
