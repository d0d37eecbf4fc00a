import type { GitOperation, Invocation } from '@hooks/shell';

/** Variables that turn off a hook manager. */
const HOOKS_OFF = { HUSKY: /^0$/, LEFTHOOK: /^(?:0|false)$/ };

/** How git's hooks are skipped, as it was written. */
export function hookSkip(
  { has, config }: GitOperation<'push' | 'commit'>,
  { env }: Invocation,
): string | undefined {
  if (has('no-verify')) return '--no-verify';
  for (const [name, off] of Object.entries(HOOKS_OFF)) {
    const variable = env.get(name);
    const isOff = variable && variable.origin !== 'inherited' && off.test(variable.text);
    if (isOff) return `${name}=${variable.text}`;
  }
  return config.find(({ text }) => /^core\.hookspath=(?:\/dev\/null|nul)?$/i.test(text))?.text;
}
