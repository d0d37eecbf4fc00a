import type * as z from 'zod/mini';
import {
  maybeCount,
  maybeFlag,
  maybeOneOf,
  maybeText,
  object,
  oneOf,
  requiredText,
  text,
} from '../fields.ts';

export const readInput = /* @__PURE__ */ object(() => ({
  file_path: requiredText,
  offset: maybeCount,
  limit: maybeCount,
  pages: maybeText,
  allow_large: maybeFlag,
}));
export type ReadInput = z.infer<typeof readInput>;

export const editInput = /* @__PURE__ */ object(() => ({
  file_path: requiredText,
  old_string: text,
  new_string: text,
  replace_all: maybeFlag,
}));
export type EditInput = z.infer<typeof editInput>;

export const writeInput = /* @__PURE__ */ object(() => ({
  file_path: requiredText,
  content: text,
}));
export type WriteInput = z.infer<typeof writeInput>;

export const notebookEditInput = /* @__PURE__ */ object(() => ({
  notebook_path: requiredText,
  new_source: text,
  cell_id: maybeText,
  cell_type: maybeOneOf<'code' | 'markdown'>(),
  edit_mode: maybeOneOf<'replace' | 'insert' | 'delete'>(),
}));
export type NotebookEditInput = z.infer<typeof notebookEditInput>;

export const globInput = /* @__PURE__ */ object(() => ({ pattern: requiredText, path: maybeText }));
export type GlobInput = z.infer<typeof globInput>;

export const grepInput = /* @__PURE__ */ object(() => ({
  pattern: requiredText,
  path: maybeText,
  glob: maybeText,
  type: maybeText,
  output_mode: maybeOneOf<'content' | 'files_with_matches' | 'count'>(),
  '-A': maybeCount,
  '-B': maybeCount,
  '-C': maybeCount,
  '-i': maybeFlag,
  '-n': maybeFlag,
  '-o': maybeFlag,
  context: maybeCount,
  head_limit: maybeCount,
  offset: maybeCount,
  multiline: maybeFlag,
}));
export type GrepInput = z.infer<typeof grepInput>;

export const enterWorktreeInput = /* @__PURE__ */ object(() => ({
  name: maybeText,
  path: maybeText,
}));
export type EnterWorktreeInput = z.infer<typeof enterWorktreeInput>;

export const exitWorktreeInput = /* @__PURE__ */ object(() => ({
  action: oneOf<'keep' | 'remove'>(),
  discard_changes: maybeFlag,
}));
export type ExitWorktreeInput = z.infer<typeof exitWorktreeInput>;
