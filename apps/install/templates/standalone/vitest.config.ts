import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Like the build, tests read the libraries in vendor/ from source, so you can change those too.
  ssr: { resolve: { conditions: ['@hooks/source', 'node'] } },
  test: {
    include: ['{src,test}/**/*.test.ts'],
    globalSetup: ['vendor/kit/src/global-setup.ts'],
    server: { deps: { inline: [/@hooks/] } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
