import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Like the build, tests read the libraries from source, so one that you unpack can be changed.
  ssr: { resolve: { conditions: ['@hooks/source', 'node'] } },
  test: {
    include: ['{src,test}/**/*.test.ts'],
    globalSetup: ['node_modules/@hooks/kit/dist/global-setup.js'],
    server: { deps: { inline: [/@hooks/] } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
