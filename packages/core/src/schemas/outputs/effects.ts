import type * as z from 'zod/mini';
import { requiredText } from '../fields.ts';
import { optionalText, optionalTexts } from '../optional.ts';
import { eventOutput } from './event.ts';

export const cwdChangedOutput = /* @__PURE__ */ eventOutput('CwdChanged', () => ({
  watchPaths: optionalTexts,
}));
export type CwdChangedOutput = z.infer<typeof cwdChangedOutput>;

export const fileChangedOutput = /* @__PURE__ */ eventOutput('FileChanged', () => ({
  watchPaths: optionalTexts,
}));
export type FileChangedOutput = z.infer<typeof fileChangedOutput>;

export const worktreeCreateOutput = /* @__PURE__ */ eventOutput('WorktreeCreate', () => ({
  worktreePath: requiredText,
}));
export type WorktreeCreateOutput = z.infer<typeof worktreeCreateOutput>;

export const messageDisplayOutput = /* @__PURE__ */ eventOutput('MessageDisplay', () => ({
  displayContent: optionalText,
}));
export type MessageDisplayOutput = z.infer<typeof messageDisplayOutput>;
