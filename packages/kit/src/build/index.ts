export { buildPack } from './build.ts';
export { packageJsonIn, writeJson, type PackageJson } from './json-file.ts';
export { noticesOf } from './notices.ts';
export { FAST_START, inputFrom, modulesIn } from './rolldown.ts';
