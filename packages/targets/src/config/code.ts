import { posix } from 'node:path';
import * as code from '@hooks/shell/code';
import type { Frame, Language, Parsed, Table, Value } from '@hooks/shell/code';
import type { Scope } from '../scope.ts';
import { readData } from './data.ts';
import { findModule } from './imports.ts';
import { configLibrary, type Hooks, type Importer } from './library.ts';

type Reading = Frame['reading'];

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
      ? await code.parserFor(language)
      : (source: string): Parsed => code.parseSettings(source, language, reading.step);
  const modules = new Map<string, Table | undefined>();
  const reading = readingOf(scope, language, hooks, (specifier, importer) => {
    const found = WORTH_FOLLOWING.test(specifier) && findModule(scope, specifier, importer);
    // A module that imports itself, however indirectly, finds nothing.
    if (found && !modules.has(found)) modules.set(found, undefined).set(found, readModule(found));
    return modules.get(found || '');
  });

  function readModule(module: string): Table | undefined {
    const source = scope.read(module);
    if (source === undefined) return undefined;
    const { root, isUnbalanced } = parse(
      module.endsWith('.json') ? `module.exports = ${source}` : source,
      reading.step,
    );
    if (isUnbalanced) scope.giveUp(module, 'does not parse');

    const from = scope.nameOf(module);
    const frame = code.moduleFrame(reading, module, from);
    const commonJs: Table = new Map([['exports', frame.exports]]);
    for (const [name, value] of Object.entries({
      ...hooks.globals,
      ...(language === 'javascript' && { module: commonJs, exports: frame.exports }),
      __file__: { text: module, from },
      __dirname: { text: posix.dirname(module), from },
    }))
      frame.names.set(name, value);
    code.evaluate(root, frame);
    if (language !== 'javascript' && frame.results.length === 0) return frame.names;
    const whole = frame.results.length > 0 ? code.resultOf(frame) : commonJs.get('exports');
    return whole instanceof Map ? whole : new Map([['default', whole ?? code.unknownValue]]);
  }

  return orGiveUp(scope, path, () => readModule(path));
}

/** What a JavaScript, TypeScript or JSON config gives to its tool, if it exists. */
export async function readJavaScript(scope: Scope, file: string | undefined): Promise<Value> {
  if (file?.endsWith('.json')) return readData(scope, file);
  const exports = await readCode(scope, file, 'javascript');
  return resultOfCall(scope, file, exports?.has('default') ? exports.get('default') : exports);
}

/** What a config's function returns, or else the value itself. */
export function resultOfCall(scope: Scope, file: string | undefined, value: Value): Value {
  return typeof value === 'function'
    ? orGiveUp(scope, file ?? '', () => value([], new Map()))
    : value;
}

/** One expression that stands in a file of another kind. */
export function readRuby(scope: Scope, file: string, source: string): Value {
  const reading = readingOf(scope, 'ruby', {}, () => undefined);
  return orGiveUp(scope, file, () => {
    const [first] = code.parseSettings(source, 'ruby', reading.step).root.parts;
    return code.evaluate(first, code.moduleFrame(reading, file, scope.nameOf(file)));
  });
}

function orGiveUp<Result>(scope: Scope, file: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    scope.giveUp(file, 'is too long or too deeply nested to follow');
    return undefined;
  }
}

function readingOf(scope: Scope, language: Language, hooks: Hooks, importer: Importer): Reading {
  let steps = 0;
  const step = (cost = 1): void => {
    if ((steps += cost) > MAX_STEPS) throw new RangeError('too much code');
  };
  const library = configLibrary(scope, hooks, importer);
  return { language, library, step, running: new Set(), itemsSeen: 0 };
}
