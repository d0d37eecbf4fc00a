import { resolve } from 'node:path';
import type TypeScript from 'typescript-5';
import type { WorkerTask } from '../worker.ts';
import { assertSound, type Compiler, type References } from './projects.ts';

/** TypeScript up to 6. Each project's builder checks again only what a change can reach. */
export function warmCompiler(ts: typeof TypeScript): (task: WorkerTask) => Compiler {
  const builders = new Map<string, TypeScript.SemanticDiagnosticsBuilderProgram>();
  const textOf = ({ messageText }: TypeScript.Diagnostic): string =>
    typeof messageText === 'string' ? messageText : messageText.messageText;

  return ({ earlier }) => {
    const readFile = (path: string): string | undefined =>
      resolve(path) in earlier ? (earlier[resolve(path)] ?? undefined) : ts.sys.readFile(path);
    const fileExists = (path: string): boolean =>
      resolve(path) in earlier ? earlier[resolve(path)] !== null : ts.sys.fileExists(path);
    const directoryExists = (path: string): boolean =>
      ts.sys.directoryExists(path) ||
      Object.keys(earlier).some((file) => file.startsWith(resolve(path)));

    function parse(config: string): TypeScript.ParsedCommandLine {
      const source = ts.readJsonConfigFile(config, (path) => ts.sys.readFile(path));
      const parsed = ts.parseJsonSourceFileConfigFileContent(
        source,
        ts.sys,
        resolve(config, '..'),
        {},
        config,
      );
      assertSound(
        config,
        ts
          .getConfigFileParsingDiagnostics(parsed)
          .map((it) => ({ code: it.code, text: textOf(it) })),
      );
      return parsed;
    }

    function check(config: string, references: References): ReturnType<Compiler['check']> {
      const { fileNames, options } = parse(config);
      const last = builders.get(config);
      const isAlike = JSON.stringify(last?.getCompilerOptions()) === JSON.stringify(options);
      const host = Object.assign(ts.createIncrementalCompilerHost(options), {
        readFile,
        fileExists,
        directoryExists,
        useSourceOfProjectReferenceRedirect: () => true,
      });
      const parseFile = host.getSourceFile.bind(host);
      host.getSourceFile = (path, ...rest) => {
        const known = isAlike ? last?.getSourceFile(path) : undefined;
        return known && known.text === readFile(path) ? known : parseFile(path, ...rest);
      };
      const builder = ts.createSemanticDiagnosticsBuilderProgram(
        fileNames.filter(fileExists),
        options,
        host,
        last,
        undefined,
        references,
      );
      builders.set(config, builder);
      return [...builder.getSyntacticDiagnostics(), ...builder.getSemanticDiagnostics()].flatMap(
        (error) => {
          const { file, start = 0, code, category } = error;
          if (!file || category !== ts.DiagnosticCategory.Error) return [];
          const { line } = file.getLineAndCharacterOfPosition(start);
          return {
            file: resolve(file.fileName),
            line: line + 1,
            rule: `TS${code}`,
            message: textOf(error),
          };
        },
      );
    }
    return { parse, check };
  };
}
