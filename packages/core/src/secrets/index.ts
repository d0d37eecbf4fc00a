export { isSecretFile } from './files.ts';
export { redactSecrets } from './redact.ts';
