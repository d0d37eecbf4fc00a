export { hostsOf, parseAddress, plain } from './address.ts';
export { kubeContextOf, type KubeContext, type KubeFlags } from './clusters.ts';
export { orGiveUp, readCode, readJavaScript, scriptsNamed } from './config/code.ts';
export { readData } from './config/data.ts';
export { readSettings } from './config/ini.ts';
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
} from '@hooks/shell/code';
export { configured, conventional, fromParts, targetsOf } from './connection.ts';
export { preloadedBy } from './env-files.ts';
export { djangoTargets } from './frameworks/django.ts';
export { laravelTargets } from './frameworks/laravel.ts';
export { railsTargets } from './frameworks/rails.ts';
export { inventoryOf } from './inventory.ts';
export { composeNames } from './layers.ts';
export { dockerEngineOf, flyAppOf, herokuAppOf, sshHostOf, type SshHost } from './machines.ts';
export { mcpCallOf, type McpCall } from './mcp.ts';
export { databaseOptions, type DatabaseOptions } from './options.ts';
export { placeTarget } from './place.ts';
export { expandReferences } from '@hooks/shell/config';
export type { Layer, Scope } from './scope.ts';
export { scopeOf } from './scope-of.ts';
export { describeTarget, inEnvironment, isNamed, lossAt, type Target } from './target.ts';
export { testDatabasesOf, type TestDatabase } from './tests/command.ts';
export { testRunnerOf } from './tests/runners.ts';
export { isMarkedForTests, testRunOf } from './tests/test-run.ts';
export { isLocalHost, tierOf, type TargetOptions, type Tier } from './tier.ts';
export { soundsLikeProduction, soundsLikeStaging, soundsLikeTest } from './words.ts';
