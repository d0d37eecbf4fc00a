export { readServices, type Service } from './compose-file.ts';
export { ConfigFiles, VALUE_LIMIT, type Found } from './files.ts';
export { expandReferences } from './references.ts';
export { parseYaml } from './yaml.ts';
