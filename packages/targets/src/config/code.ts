import { posix } from 'node:path';
import { attempt } from '@hooks/core';
import {
  evaluate,
  moduleFrame,
  parserFor,
  parseSettings,
  resultOf,
  unknownValue,
  type Frame,
  type Language,
  type Parsed,
  type Table,
  type Value,
} from '@hooks/shell/code';
import type { Scope } from '../scope.ts';
import { findModule } from './imports.ts';
import { configLibrary, type Hooks } from './library.ts';

type Step = (cost?: number) => void;

const MAX_STEPS = 1_000_000;

/** Imports that may lead to a connection. Following the others would read the whole app. */
const WORTH_FOLLOWING =
  /env|conf|settings|d(?:ata)?_?b|source|base|common|local|dev|prod|stag|const|orm|knex|^\.+$/i;

/**
 * What a config written in code defines: its exports, or its top-level names. Nothing is run:
 * the text is followed as far as it consists of literals, variables and well-known functions.
 */
export async function readCode(
  scope: Scope,
  file: string | undefined,
  language: Language,
  hooks: Hooks = {},
): Promise<Table | undefined> {
  const path = scope.pathOf(file);
  if (path === undefined || scope.read(path) === undefined) return undefined;
  const parse =
    language === 'javascript' || language === 'python'
      ? await parserFor(language)
      : (source: string, step: Step): Parsed => parseSettings(source, language, step);
  const modules = new Map<string, Table | undefined>();
  const reading = readingOf(scope, language, hooks, (specifier, importer) => {
    const found = WORTH_FOLLOWING.test(specifier)
      ? findModule(scope, specifier, importer)
      : undefined;
    if (found === undefined) return undefined;
    if (!modules.has(found)) modules.set(found, undefined).set(found, readModule(found));
    return modules.get(found);
  });

  function readModule(module: string): Table | undefined {
    const source = scope.read(module);
    if (source === undefined) return undefined;
    const isJson = module.endsWith('.json');
    if (isJson && attempt(() => JSON.parse(source)) === undefined)
      scope.giveUp(module, 'is not valid JSON');
    const { root, isUnbalanced } = parse(
      isJson ? `module.exports = ${source}` : source,
      reading.step,
    );
    if (isUnbalanced) scope.giveUp(module, 'does not parse');

    const from = scope.nameOf(module);
    const frame = moduleFrame(reading, module, from);
    const commonJs: Table = new Map([['exports', frame.exports]]);
    for (const [name, value] of Object.entries({
      ...hooks.globals,
      ...(language === 'javascript' && { module: commonJs, exports: frame.exports }),
      __file__: { text: module, from },
      __dirname: { text: posix.dirname(module), from },
    }))
      frame.names.set(name, value);
    evaluate(root, frame);
    if (language !== 'javascript' && frame.results.length === 0) return frame.names;
    const whole = frame.results.length > 0 ? resultOf(frame) : commonJs.get('exports');
    return whole instanceof Map ? whole : new Map([['default', whole ?? unknownValue]]);
  }

  return orGiveUp(scope, path, () => readModule(path));
}

/** What a JavaScript or TypeScript config gives to its tool, if it exists. */
export async function readJavaScript(scope: Scope, file: string | undefined): Promise<Value> {
  const exports = await readCode(scope, file, 'javascript');
  const main = exports?.has('default') ? exports.get('default') : exports;
  if (typeof main !== 'function') return main;
  return orGiveUp(scope, file ?? '', () => main([], new Map()));
}

/** One expression that stands in a file of another kind. */
export function readExpression(
  scope: Scope,
  file: string,
  source: string,
  language: 'ruby',
): Value {
  const reading = readingOf(scope, language, {}, () => undefined);
  return orGiveUp(scope, file, () => {
    const [first] = parseSettings(source, language, reading.step).root.parts;
    return evaluate(first, moduleFrame(reading, file, scope.nameOf(file)));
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

function readingOf(
  scope: Scope,
  language: Language,
  hooks: Hooks,
  importModule: Parameters<typeof configLibrary>[2],
): Frame['reading'] {
  let steps = 0;
  const step: Step = (cost = 1) => {
    if ((steps += cost) > MAX_STEPS) throw new RangeError('too much code');
  };
  return {
    language,
    library: configLibrary(scope, hooks, importModule),
    step,
    running: new Set(),
    itemsSeen: 0,
  };
}
