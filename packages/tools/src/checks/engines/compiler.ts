import { dirname, resolve } from 'node:path';
import type TypeScript from 'typescript-5';
import type { Compiler } from './projects.ts';

/** TypeScript up to 6. Each project's builder checks again only what a change can reach. */
export function warmCompiler(ts: typeof TypeScript): Compiler {
  const builders = new Map<string, TypeScript.SemanticDiagnosticsBuilderProgram>();
  const textOf = ({ messageText }: TypeScript.Diagnostic): string =>
    typeof messageText === 'string' ? messageText : messageText.messageText;
  const parse = (config: string, text?: string | null): TypeScript.ParsedCommandLine => {
    const source = ts.readJsonConfigFile(config, (path) => text ?? ts.sys.readFile(path));
    return ts.parseJsonSourceFileConfigFileContent(source, ts.sys, dirname(config), {}, config);
  };

  return {
    parse(config) {
      const parsed = parse(config);
      const errors = ts.getConfigFileParsingDiagnostics(parsed);
      return { ...parsed, errors: errors.map((it) => ({ code: it.code, text: textOf(it) })) };
    },
    check(config, overlay) {
      const readFile = (path: string): string | undefined =>
        resolve(path) in overlay ? (overlay[resolve(path)] ?? undefined) : ts.sys.readFile(path);
      const fileExists = (path: string): boolean =>
        resolve(path) in overlay ? overlay[resolve(path)] !== null : ts.sys.fileExists(path);
      const { fileNames, options, projectReferences } = parse(config, overlay[config]);
      const host = Object.assign(ts.createIncrementalCompilerHost(options), {
        readFile,
        fileExists,
        directoryExists: (path: string) =>
          ts.sys.directoryExists(path) ||
          Object.keys(overlay).some((file) => file.startsWith(resolve(path))),
        useSourceOfProjectReferenceRedirect: () => true,
      });
      const last = builders.get(config);
      const isAlike = JSON.stringify(last?.getCompilerOptions()) === JSON.stringify(options);
      const parseFile = host.getSourceFile.bind(host);
      host.getSourceFile = (path, ...rest) => {
        const known = isAlike ? last?.getSourceFile(path) : undefined;
        return known && known.text === readFile(path) ? known : parseFile(path, ...rest);
      };
      const roots = fileNames.filter(fileExists);
      const build = ts.createSemanticDiagnosticsBuilderProgram;
      const builder = build(roots, options, host, last, undefined, projectReferences);
      builders.set(config, builder);
      const errors = [...builder.getSyntacticDiagnostics(), ...builder.getSemanticDiagnostics()];
      return errors.flatMap((error) => {
        const { file, start = 0, code, category } = error;
        if (!file || category !== ts.DiagnosticCategory.Error) return [];
        const line = file.getLineAndCharacterOfPosition(start).line + 1;
        return { file: resolve(file.fileName), line, rule: `TS${code}`, message: textOf(error) };
      });
    },
  };
}
