export { hostsOf, parseAddress, plain } from './address.ts';
export { orGiveUp, readCode, readExpression, readJavaScript, scriptsNamed } from './config/code.ts';
export { readData } from './config/data.ts';
export { findModule } from './config/imports.ts';
export { readSettings } from './config/ini.ts';
export { lexJavaScript } from './config/lex-javascript.ts';
export { cascadeFor } from './config/library.ts';
export { isGroup, isSymbol, nest, split, type Token } from './config/tokens.ts';
export {
  at,
  choicesOf,
  concat,
  isFound,
  isReference,
  textOf,
  unknownValue,
  type Found,
  type Table,
  type Value,
} from './config/value.ts';
export { configured, conventional, fromParts, targetsOf } from './connection.ts';
export { placeTarget } from './place.ts';
export { expandReferences } from './references.ts';
export { Scope } from './scope.ts';
export { describeTarget, isNamed, type Target } from './target.ts';
export { isLocalHost, tierOf, type TargetOptions, type Tier } from './tier.ts';
export { soundsLikeProduction, soundsLikeTest } from './words.ts';
export { wrappersFor } from './wrappers/index.ts';
export { layersAround, type Layer, type Layers } from './wrappers/layer.ts';
