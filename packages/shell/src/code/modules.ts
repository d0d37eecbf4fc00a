import { memberOf } from './bindings.ts';
import type { Frame } from './frame.ts';
import { cutAt, isMark, splitAt, withoutMarks, type Syntax } from './syntax/tree.ts';
import type { Table, Value } from './value.ts';

export function importJavaScript({ parts }: Syntax, frame: Frame): undefined {
  if (isMark(parts[1], 'type')) return;
  const specifier = parts.find(({ type }) => type === 'Text')?.text ?? '';
  const module = frame.reading.library.module(specifier, frame);
  for (const [at, { type, text, parts: group }] of parts.entries()) {
    const isDefault =
      !isMark(parts[at - 1], 'as') && module instanceof Map && module.has('default');
    if (type === 'Name') frame.names.set(text, isDefault ? module.get('default') : module);
    else if (type === 'ImportGroup') copyNames(group, module, frame.names, frame);
  }
}

export function importPython({ parts }: Syntax, frame: Frame): undefined {
  const moduleOf = (dotted: readonly Syntax[]): Value =>
    frame.reading.library.module(dotted.map(({ text }) => text).join(''), frame);
  const [[from, ...source], [, ...names]] = cutAt(parts, 'import');
  if (from) {
    const module = moduleOf(source);
    if (!isMark(names[0], '*')) copyNames(names, module, frame.names, frame);
    else if (module instanceof Map) module.forEach((value, name) => frame.names.set(name, value));
    return;
  }
  for (const item of splitAt(names, ',')) {
    const [dotted, [, alias]] = cutAt(item, 'as');
    if (alias) frame.names.set(alias.text, moduleOf(dotted));
  }
}

export function runExport({ parts }: Syntax, frame: Frame): undefined {
  const { exports, names, reading } = frame;
  const [own, [, source]] = cutAt(parts, 'from');
  const [subject] = withoutMarks(own);
  const module = source ? reading.library.module(source.text, frame) : names;
  if (subject?.type === 'ExportGroup') return copyNames(subject.parts, module, exports, frame);
  if (source && module instanceof Map) module.forEach((value, name) => exports.set(name, value));
  const value = frame.evaluate(subject, frame);
  if (isMark(parts[1], 'default', '=')) exports.set('default', value);
  else
    for (const declared of splitAt(subject?.parts ?? [], ',')) {
      const name = withoutMarks(declared)[0]?.text ?? '';
      exports.set(name, names.get(name));
    }
}

/** `a, b as c` */
function copyNames(parts: readonly Syntax[], module: Value, into: Table, frame: Frame): undefined {
  for (const item of splitAt(parts, ',')) {
    const name = item[0]?.text ?? '';
    into.set(item.at(-1)?.text ?? '', memberOf(module, name, frame) ?? { path: name });
  }
}
