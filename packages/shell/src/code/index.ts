export { resultOf } from './calls.ts';
export { evaluate, moduleFrame } from './evaluate.ts';
export type { Frame, Library } from './frame.ts';
export { parserFor } from './syntax/lezer.ts';
export { parseSettings } from './syntax/settings.ts';
export { withoutMarks, type Language, type Parsed, type Syntax } from './syntax/tree.ts';
export {
  at,
  choicesOf,
  concat,
  isFound,
  isReference,
  textOf,
  unknownValue,
  type Callable,
  type Found,
  type Table,
  type Value,
} from './value.ts';
