import { resolve } from 'node:path';
import type * as Native from 'typescript/async';
import type * as NativeFs from 'typescript/fs';
import type { Compiler } from './projects.ts';

const ERROR = 1;

/** TypeScript 7, which checks a project afresh sooner than its predecessors check a change. */
export function nativeCompiler(load: NodeJS.Require, cwd: string): Compiler {
  const { API }: typeof Native = load('typescript/async');
  const { createFileSystemLayer }: typeof NativeFs = load('typescript/fs');
  const api = new API({ cwd });
  return {
    parse: (config) => api.parseConfigFile(config),
    async check(config, overlay) {
      const texts = Object.entries(overlay).filter((it): it is [string, string] => it[1] !== null);
      const removedPaths = Object.keys(overlay).filter((file) => overlay[file] === null);
      const fileSystem = createFileSystemLayer(texts, { removedPaths });
      const snapshot = await api.createSnapshot({ openProjects: [config], fileSystem });
      const program = snapshot.getConfiguredProject(config)?.program;
      const syntactic = (await program?.getSyntacticDiagnostics()) ?? [];
      const errors = [...syntactic, ...((await program?.getSemanticDiagnostics()) ?? [])];
      await snapshot.dispose();
      return errors.flatMap(({ fileName, startPosition, code, category, text }) => {
        if (!fileName || category !== ERROR) return [];
        const line = (startPosition?.line ?? 0) + 1;
        return { file: resolve(fileName), line, rule: `TS${code}`, message: text };
      });
    },
    close: () => api.close(),
  };
}
