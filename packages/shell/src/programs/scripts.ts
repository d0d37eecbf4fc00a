import { readOptions } from '../bash/options.ts';
import { baseName, pathFrom } from '../path.ts';
import type { Follower, Inner } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, word } from '../word.ts';

export const SHELLS = 'sh bash zsh dash ksh ash';

/** `bash -c text`, `bash file` and `… | bash`. */
export const shell: Follower = async (invocation) => {
  const { options, operands } = readOptions(invocation.args, startingOptions(invocation.program));
  const [first, ...rest] = operands;
  if (options.includes('noexec') || among('--version --help', invocation.args[0]?.text ?? ''))
    return undefined;
  if (options.includes('command')) {
    return (
      first && { command: first, options, parameters: rest.length > 0 ? rest : [invocation.name] }
    );
  }
  if (first && !options.includes('stdin')) return scriptFile(first, rest, invocation, options);
  const { input } = invocation;
  const text = await input?.read();
  const file =
    input?.path ?? (input?.from?.program === 'cat' ? input.from.args[0]?.text : undefined);
  const via =
    file === undefined
      ? undefined
      : ({
          kind: 'script',
          name: baseName(file),
          file: pathFrom(invocation.cwd, word(file)).value,
        } as const);
  return (
    text && {
      command: text,
      options,
      parameters: [invocation.name, ...operands],
      noInput: true,
      via,
    }
  );
};

/** A program named by its path, if it is a shell script of the user's own. */
export const localScript: Follower = (invocation) => {
  const { name, args } = invocation;
  const inner = scriptFile(name, args, invocation, []);
  const text = inner && 'text' in inner.command ? inner.command.text : '';
  if (!inner) return undefined;
  if (!text.startsWith('#!')) return name.text.endsWith('.sh') ? inner : undefined;
  const shebang = text.slice(2, 200).split('\n', 1).join('').trim().split(/\s+/);
  const at = shebang.findIndex((each) => among(SHELLS, baseName(each)));
  return at < 0
    ? undefined
    : {
        ...inner,
        options: readOptions(
          shebang.slice(at + 1).map((each) => word(each)),
          startingOptions(baseName(shebang[at] ?? '')),
        ).options,
      };
};

function startingOptions(program: string): string[] {
  return program === 'zsh' ? ['zsh'] : [];
}

function scriptFile(
  name: Word,
  args: readonly Word[],
  { cwd, fs }: Invocation,
  options: readonly string[],
): Inner | undefined {
  const file = pathFrom(cwd, name).value;
  const text = file && fs.read(file);
  if (!text) return undefined;
  return {
    command: word(text),
    options,
    parameters: [name, ...args],
    via: { kind: 'script', name: name.text, file },
  };
}
