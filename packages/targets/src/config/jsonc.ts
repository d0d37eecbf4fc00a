// A dynamic import of the package itself would bundle its editor and formatter too.
export { parse } from 'jsonc-parser';
