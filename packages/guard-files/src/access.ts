import type { Invocation } from '@hooks/shell';

/** One path that a call would read or change. */
export interface Access {
  readonly does: 'read' | 'copy' | 'write' | 'move' | 'delete';
  /** As it was named, then where its links lead. Either may be what gives it away. */
  readonly paths: readonly [named: string, real: string];
  /** It reaches what a folder holds. */
  readonly recursive?: boolean;
}

/** Most commands touch no file that we can see, and load nothing further. */
export function mayMatter({ effects, program, args }: Invocation): boolean {
  if (effects.length > 0 || /^(?:rg|ag|ack|[ef]?grep)$/.test(program)) return true;
  if (program === 'git')
    return args.some(({ text }) =>
      /^(?:show|cat-file|blame|rm|mv|restore|checkout|--|--no-index)$/.test(text),
    );
  return args.slice(0, 3).some(({ text }) => /^(?:remove|uninstall|disable)$/.test(text));
}
