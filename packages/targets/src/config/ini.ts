import type { ConfigFiles, Found } from '@hooks/shell/config';

/**
 * The settings of an INI or Java properties file that lie in these sections, or outside any. Keys
 * are in lower case.
 */
export function readSettings(
  scope: ConfigFiles,
  file: string | undefined,
  ...sections: string[]
): Map<string, Found> {
  const settings = new Map<string, Found>();
  let applies = true;
  for (const raw of scope.read(file)?.split('\n') ?? []) {
    const line = raw.trim();
    const section = /^\[(.*)\]/.exec(line)?.[1];
    const [, key, value = ''] = /^([\w.-]+)\s*[=:]\s*(.*)/.exec(line) ?? [];
    if (section !== undefined) applies = sections.includes(section);
    if (key === undefined || !applies) continue;
    const text = value.replace(/^(["'])(.*)\1$/, '$2').replace(/\\([:=])/g, '$1');
    settings.set(key.toLowerCase(), { text, from: scope.nameOf(file ?? '') });
  }
  return settings;
}
