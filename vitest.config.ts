import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests read the libraries from source, so only end-to-end tests need a build.
const conditions = ['@hooks/source', 'node'];
const kit = fileURLToPath(new URL('packages/kit/src/index.ts', import.meta.url));

export default defineConfig({
  // The kit bundles the libraries, whose own tests therefore cannot depend on the kit.
  resolve: { alias: [{ find: /^@hooks\/kit$/, replacement: kit }] },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    globalSetup: ['packages/kit/src/global-setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
