import { extensions } from '@hooks/tools';
import type { Evidence } from './formatters/choose.ts';

/** Formatters change the meaning of these: dialects of Markdown, templates, and data that tests compare. */
const DOCUMENT = extensions('mdx? markdown json\\w? ya?ml toml html? xml svg hbs handlebars');
const WEB_SOURCE = extensions('[cm]?[jt]s [jt]sx css scss less vue');

/** `ifClean`: only if the file is new, or was already in the formatter's style. */
export type Permission = 'always' | 'ifClean' | 'never';

const PERMISSIONS: Readonly<Record<Evidence, { source: Permission; document: Permission }>> = {
  command: { source: 'always', document: 'always' },
  config: { source: 'always', document: 'ifClean' },
  weak: { source: 'ifClean', document: 'never' },
};

export function permissionFor(file: string, evidence: Evidence): Permission {
  return PERMISSIONS[evidence][DOCUMENT.test(file) ? 'document' : 'source'];
}

/** Whether our own Prettier may have the file, in a project that chose no formatter. */
export function isForFallback(file: string): boolean {
  return WEB_SOURCE.test(file);
}
