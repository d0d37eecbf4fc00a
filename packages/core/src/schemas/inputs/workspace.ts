import type * as z from 'zod/mini';
import { maybeText, maybeTexts, oneOf, requiredText, text } from '../fields.ts';
import { eventInput } from './event.ts';

export const configChangeInput = /* @__PURE__ */ eventInput('ConfigChange', () => ({
  source: oneOf<
    'user_settings' | 'project_settings' | 'local_settings' | 'policy_settings' | 'skills'
  >(),
  file_path: maybeText,
}));
export type ConfigChangeInput = z.infer<typeof configChangeInput>;

export const instructionsLoadedInput = /* @__PURE__ */ eventInput('InstructionsLoaded', () => ({
  file_path: requiredText,
  memory_type: oneOf<'User' | 'Project' | 'Local' | 'Managed'>(),
  load_reason: oneOf<
    'session_start' | 'nested_traversal' | 'path_glob_match' | 'include' | 'compact'
  >(),
  globs: maybeTexts,
  trigger_file_path: maybeText,
  parent_file_path: maybeText,
}));
export type InstructionsLoadedInput = z.infer<typeof instructionsLoadedInput>;

export const worktreeCreateInput = /* @__PURE__ */ eventInput('WorktreeCreate', () => ({
  name: requiredText,
}));
export type WorktreeCreateInput = z.infer<typeof worktreeCreateInput>;

export const worktreeRemoveInput = /* @__PURE__ */ eventInput('WorktreeRemove', () => ({
  worktree_path: requiredText,
}));
export type WorktreeRemoveInput = z.infer<typeof worktreeRemoveInput>;

export const cwdChangedInput = /* @__PURE__ */ eventInput('CwdChanged', () => ({
  old_cwd: text,
  new_cwd: requiredText,
}));
export type CwdChangedInput = z.infer<typeof cwdChangedInput>;

export const fileChangedInput = /* @__PURE__ */ eventInput('FileChanged', () => ({
  file_path: requiredText,
  event: oneOf<'change' | 'add' | 'unlink'>(),
}));
export type FileChangedInput = z.infer<typeof fileChangedInput>;

export const directoryAddedInput = /* @__PURE__ */ eventInput('DirectoryAdded', () => ({
  directory: requiredText,
  source: oneOf<'slash_command' | 'register_repo_root'>(),
}));
export type DirectoryAddedInput = z.infer<typeof directoryAddedInput>;
