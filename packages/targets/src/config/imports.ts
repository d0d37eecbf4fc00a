import type { Scope } from '../scope.ts';
import type { Frame } from './frame.ts';
import { memberOf, moduleOf } from './library.ts';
import { indexOf, isGroup, isSymbol, split, type Token } from './tokens.ts';
import type { Value } from './value.ts';

/** Binds the names of a JavaScript or Python import. */
export function runImport(tokens: readonly Token[], frame: Frame): void {
  const { language } = frame.reading;
  if (language === 'python') importPython(tokens, frame);
  if (language === 'javascript' && !isSymbol(tokens[1], 'type')) importJavaScript(tokens, frame);
}

/** The file of a module that belongs to the project. */
export function findModule(scope: Scope, specifier: string, importer: string): string | undefined {
  if (importer.endsWith('.py')) {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.slice(dots).replaceAll('.', '/');
    const roots = dots > 0 ? [importer + '/..'.repeat(dots)] : ['.', 'src'];
    return scope.find(
      ...roots.flatMap((root) => [`${root}/${path}.py`, `${root}/${path}/__init__.py`]),
    );
  }
  const aliased = /^[@~]\/(.*)/.exec(specifier)?.[1];
  const relative = specifier.startsWith('.') ? [`${importer}/../${specifier}`] : [];
  const stems = (aliased ? [`src/${aliased}`, aliased] : relative).map((stem) =>
    stem.replace(/\.(?:[cm]?[jt]s|json)$/, ''),
  );
  const endings = ['.ts', '.js', '.mjs', '.cjs', '.mts', '.json', '/index.ts', '/index.js'];
  return scope.find(...stems.flatMap((stem) => endings.map((ending) => stem + ending)));
}

function importJavaScript(tokens: readonly Token[], frame: Frame): void {
  const module = moduleOf(tokens.find(({ kind }) => kind === 'string')?.text ?? '', frame);
  const end = indexOf(tokens, 'from');
  for (const clause of split(tokens.slice(1, Math.max(end, 0)), ',')) {
    const [first] = clause;
    if (isGroup(first, '{')) {
      bindEach(first?.items ?? [], module, frame);
    } else {
      const whole = isSymbol(first, '*') || !(module instanceof Map) || !module.has('default');
      frame.names.set(clause.at(-1)?.text ?? '', whole ? module : module.get('default'));
    }
  }
}

function importPython(tokens: readonly Token[], frame: Frame): void {
  const start = tokens.findIndex((token) => isSymbol(token, 'import'));
  const dotted = (part: readonly Token[]): string => part.map(({ text }) => text).join('');
  const names = tokens.slice(start + 1);
  if (start === 0) {
    if (isSymbol(names.at(-2), 'as')) {
      frame.names.set(names.at(-1)?.text ?? '', moduleOf(dotted(names.slice(0, -2)), frame));
    }
    return;
  }
  const module = moduleOf(dotted(tokens.slice(1, start)), frame);
  if (!isSymbol(names[0], '*')) bindEach(names[0]?.items ?? names, module, frame);
  else if (module instanceof Map) module.forEach((value, name) => frame.names.set(name, value));
}

/** `a, b as c` */
function bindEach(tokens: readonly Token[], module: Value, frame: Frame): void {
  for (const item of split(tokens, ',')) {
    const name = item[0]?.text ?? '';
    frame.names.set(item.at(-1)?.text ?? '', memberOf(module, name, frame) ?? { path: name });
  }
}
