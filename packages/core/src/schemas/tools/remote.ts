import type * as z from 'zod/mini';
import {
  maybeCount,
  maybeDictionary,
  maybeFlag,
  maybeOneOf,
  maybeText,
  maybeTexts,
  object,
  oneOf,
  requiredText,
  text,
} from '../fields.ts';

export const webFetchInput = /* @__PURE__ */ object(() => ({
  url: requiredText,
  prompt: text,
  offset: maybeCount,
}));
export type WebFetchInput = z.infer<typeof webFetchInput>;

export const webSearchInput = /* @__PURE__ */ object(() => ({
  query: text,
  allowed_domains: maybeTexts,
  blocked_domains: maybeTexts,
}));
export type WebSearchInput = z.infer<typeof webSearchInput>;

export const listMcpResourcesInput = /* @__PURE__ */ object(() => ({ server: maybeText }));
export type ListMcpResourcesInput = z.infer<typeof listMcpResourcesInput>;

export const readMcpResourceInput = /* @__PURE__ */ object(() => ({
  server: requiredText,
  uri: requiredText,
}));
export type ReadMcpResourceInput = z.infer<typeof readMcpResourceInput>;

export const readMcpResourceDirInput = readMcpResourceInput;
export type ReadMcpResourceDirInput = z.infer<typeof readMcpResourceDirInput>;

export const refreshMcpToolsInput = /* @__PURE__ */ object(() => ({ server: maybeText }));
export type RefreshMcpToolsInput = z.infer<typeof refreshMcpToolsInput>;

export const remoteTriggerInput = /* @__PURE__ */ object(() => ({
  action: oneOf<
    | 'list'
    | 'get'
    | 'create'
    | 'update'
    | 'run'
    | 'create_webhook_trigger'
    | 'list_runs'
    | 'get_run_log'
  >(),
  trigger_id: maybeText,
  session_id: maybeText,
  cursor: maybeText,
  body: maybeDictionary,
}));
export type RemoteTriggerInput = z.infer<typeof remoteTriggerInput>;

export const projectsInput = /* @__PURE__ */ object(() => ({
  method: oneOf<
    | 'project_info'
    | 'project_read'
    | 'project_search'
    | 'project_write'
    | 'project_delete'
    | 'project_memory_list'
    | 'project_memory_read'
  >(),
  path: maybeText,
  content: maybeText,
  local_path: maybeText,
  query: maybeText,
  present_to_user: maybeFlag,
  n: maybeCount,
}));
export type ProjectsInput = z.infer<typeof projectsInput>;

export const artifactInput = /* @__PURE__ */ object(() => ({
  action: maybeOneOf<
    | 'publish'
    | 'list'
    | 'read'
    | 'list_types'
    | 'watch'
    | 'unwatch'
    | 'status'
    | 'upload_asset'
    | 'list_assets'
    | 'read_asset'
    | 'delete_asset'
    | 'pin'
    | 'unpin'
  >(),
  file_path: maybeText,
  favicon: maybeText,
  icon: maybeText,
  page_token: maybeText,
  search: maybeText,
  title: maybeText,
  description: maybeText,
  label: maybeText,
  url: maybeText,
  prompt: maybeText,
  out_dir: maybeText,
  asset_id: maybeText,
  after: maybeText,
  contract: maybeText,
  file_paths: maybeTexts,
  limit: maybeCount,
  scope: maybeOneOf<'mine' | 'shared' | 'all'>(),
  origin: maybeOneOf<'person'>(),
  force: maybeFlag,
  pin: maybeFlag,
  capabilities: maybeDictionary,
}));
export type ArtifactInput = z.infer<typeof artifactInput>;
