import { posix } from 'node:path';
import { attempt } from '@hooks/core';
import type { Scope } from '../scope.ts';
import { evaluate } from './expression.ts';
import type { Frame, Hooks, Reading } from './frame.ts';
import { findModule } from './imports.ts';
import { lexJavaScript } from './lex-javascript.ts';
import { braceIndents, lexScript } from './lex-script.ts';
import { runBlock } from './statement.ts';
import { isBalanced, nest, split, type Language, type Token } from './tokens.ts';
import { unknownValue, type Table, type Value } from './value.ts';

const MAX_STEPS = 200_000;

/** Imports that may lead to a connection. Following the others would read the whole app. */
const WORTH_FOLLOWING =
  /env|conf|settings|d(?:ata)?_?b|source|base|common|local|dev|prod|stag|const|orm|knex|^\.+$/i;

/**
 * What a config written in code defines: its exports, or its top-level names. Nothing is run:
 * the text is followed as far as it consists of literals, variables and well-known functions.
 */
export function readCode(
  scope: Scope,
  file: string | undefined,
  language: Language,
  hooks: Hooks = {},
): Table | undefined {
  const path = scope.pathOf(file);
  if (path === undefined) return undefined;
  return orGiveUp(scope, path, () => readModule(path, readingOf(scope, language, hooks)));
}

/** What a JavaScript or TypeScript config gives to its tool, if it exists. */
export function readJavaScript(scope: Scope, file: string | undefined): Value {
  const exports = readCode(scope, file, 'javascript');
  const main = exports?.has('default') ? exports.get('default') : exports;
  if (typeof main !== 'function') return main;
  return orGiveUp(scope, file ?? '', () => main([], new Map()));
}

/** One expression that stands in a file of another kind. */
export function readExpression(
  scope: Scope,
  file: string,
  source: string,
  language: Language,
): Value {
  return orGiveUp(scope, file, () => {
    const frame = frameOf(file, readingOf(scope, language, {}));
    return evaluate(split(tokensOf(source, frame), ';')[0] ?? [], frame);
  });
}

export function scriptsNamed(...stems: string[]): string[] {
  return stems.flatMap((stem) =>
    ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((end) => `${stem}.${end}`),
  );
}

export function orGiveUp<Result>(
  scope: Scope,
  file: string,
  read: () => Result,
): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    scope.giveUp(file, 'is too long or too deeply nested to follow');
    return undefined;
  }
}

function readingOf(scope: Scope, language: Language, hooks: Hooks): Reading {
  const modules = new Map<string, Table | undefined>();
  const reading: Reading = {
    ...hooks,
    scope,
    language,
    runBlock,
    steps: MAX_STEPS,
    importModule(specifier, importer) {
      const path = WORTH_FOLLOWING.test(specifier)
        ? findModule(scope, specifier, importer)
        : undefined;
      if (path === undefined) return undefined;
      if (!modules.has(path)) modules.set(path, undefined).set(path, readModule(path, reading));
      return modules.get(path);
    },
  };
  return reading;
}

function readModule(file: string, reading: Reading): Table | undefined {
  const source = reading.scope.read(file);
  if (source === undefined) return undefined;
  const frame = frameOf(file, reading);
  const commonJs: Table = new Map([['exports', frame.exports]]);
  if (reading.language === 'javascript')
    frame.names.set('module', commonJs).set('exports', frame.exports);
  if (file.endsWith('.json') && !isJson(source)) reading.scope.giveUp(file, 'is not valid JSON');
  const code = file.endsWith('.json') ? `return ${source.trim()}` : source;
  const returned = runBlock(tokensOf(code, frame), frame);
  if (!returned && reading.language !== 'javascript') return frame.names;
  const whole = returned ? returned.value : commonJs.get('exports');
  return whole instanceof Map ? whole : new Map([['default', whole ?? unknownValue]]);
}

function frameOf(file: string, reading: Reading): Frame {
  const from = reading.scope.nameOf(file);
  const names: Table = new Map(Object.entries(reading.globals ?? {}));
  names.set('__file__', { text: file, from }).set('__dirname', { text: posix.dirname(file), from });
  return { reading, file, from, names, exports: new Map() };
}

function tokensOf(source: string, { reading: { language, scope }, file }: Frame): Token[] {
  const flat = [
    ...(language === 'javascript' ? lexJavaScript(source) : lexScript(source, language)),
  ];
  // PHP's heredocs and Elixir's sigils may hold brackets that the lexer takes for code.
  if (/javascript|python|hcl/.test(language) && !isBalanced(flat))
    scope.giveUp(file, 'does not parse');
  return language === 'python' ? braceIndents(nest(flat)) : nest(flat);
}

function isJson(text: string): boolean {
  return attempt(() => JSON.parse(text)) !== undefined;
}
