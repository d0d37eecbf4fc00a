import { resolve } from 'node:path';
import type * as Native from 'typescript/async';
import type * as NativeFs from 'typescript/fs';
import type { WorkerTask } from '../worker.ts';
import { assertSound, type Compiler } from './projects.ts';

const ERROR = 1;

/** TypeScript 7, which checks a project afresh sooner than its predecessors check a change. */
export function nativeCompiler(load: NodeJS.Require): (task: WorkerTask) => Compiler {
  const { API }: typeof Native = load('typescript/async');
  const { createFileSystemLayer }: typeof NativeFs = load('typescript/fs');
  return ({ cwd, earlier }) => {
    const api = new API({ cwd });
    const versions = Object.entries(earlier);
    const texts = versions.flatMap(([file, text]) =>
      text === null ? [] : [[file, text] as const],
    );
    const removedPaths = versions.flatMap(([file, text]) => (text === null ? [file] : []));
    return {
      async parse(config) {
        const parsed = await api.parseConfigFile(config);
        assertSound(config, parsed.errors);
        return parsed;
      },
      async check(real, references) {
        // References can be given only in a config. This one exists in memory alone.
        const config = real.replace(/\.json$/, '.checked.json');
        const text = JSON.stringify({
          extends: real,
          references: references.map(({ path }) => ({ path })),
        });
        const fileSystem = createFileSystemLayer([...texts, [config, text]], { removedPaths });
        const snapshot = await api.createSnapshot({ openProjects: [config], fileSystem });
        const program = snapshot.getConfiguredProject(config)?.program;
        const errors = program
          ? [
              ...(await program.getSyntacticDiagnostics()),
              ...(await program.getSemanticDiagnostics()),
            ]
          : [];
        await snapshot.dispose();
        return errors.flatMap(({ fileName, startPosition, code, category, text }) =>
          fileName && category === ERROR
            ? {
                file: resolve(fileName),
                line: (startPosition?.line ?? 0) + 1,
                rule: `TS${code}`,
                message: text,
              }
            : [],
        );
      },
      close: () => api.close(),
    };
  };
}
