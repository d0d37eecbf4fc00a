import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests read the libraries from source, so only end-to-end tests need a build.
const conditions = ['@hooks/source', 'node'];
const kit = fileURLToPath(new URL('packages/kit/src/index.ts', import.meta.url));

const ALL = '{apps,packages}/*/{src,test}/**/*.test.ts';
/** Tests with real clients or outside tools, and the long ones. */
const SLOW = ['apps/{e2e,bench}/test/**/*.test.ts', '{apps,packages}/*/test/**/*.slow.test.ts'];

export default defineConfig({
  // The kit bundles the libraries, whose own tests therefore cannot depend on the kit.
  resolve: { alias: [{ find: /^@hooks\/kit$/, replacement: kit }] },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: [ALL], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    globalSetup: ['packages/kit/src/global-setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
