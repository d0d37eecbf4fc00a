import { expect, test } from 'vitest';
import { hooksOf } from './snippet.ts';

test("the client waits longer before a call than a pack's own timeout", () => {
  const beforeBash = { timeout: 90, run: () => undefined };
  const hooks = hooksOf({ name: 'slow', summary: '', hooks: { beforeBash } }, {});
  expect(hooks['PreToolUse']).toMatchObject([{ hooks: [{ timeout: 120 }] }]);
});
