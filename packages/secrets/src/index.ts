export { mayBeArchive, unpack } from './archives.ts';
export { readObjects } from './committed.ts';
export { isAlwaysSecret, isFixture, isSecretFile, isSecretUnlessCommitted } from './files.ts';
export { generatedKind, isInToolFolder, isToolFolder } from './generated-folders.ts';
export { knownSecrets, knownSecretsOf, type KnownSecret, type KnownSecrets } from './known.ts';
export { redactSecrets } from './redact.ts';
export { holdsSecret, reveals, sensitivePartsOf } from './sensitive.ts';
export { findSecretByForm } from './scan.ts';
