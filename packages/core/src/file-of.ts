import type { CallOf, FileTool } from './tool-calls.ts';

/** The path that a file tool works on. A search with no path works on the current folder. */
export function fileOf(call: CallOf<FileTool> & { readonly cwd: string }): string {
  if (call.tool_name === 'Grep') return call.tool_input.path ?? call.cwd;
  return call.tool_name === 'NotebookEdit'
    ? call.tool_input.notebook_path
    : call.tool_input.file_path;
}
