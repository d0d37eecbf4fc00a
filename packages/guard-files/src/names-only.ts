import { redactSecrets } from '@hooks/core';
import { among, parseFlags, type Invocation } from '@hooks/shell';

/** Programs that tell no more of their input than its size or a digest. */
export const SUMMARISERS = 'wc md5 md5sum sha1sum sha256sum shasum cksum';
/** Programs that pass lines on as they are. */
const FILTERS = 'cat grep egrep sort uniq head tail';

const NAME_CHARACTERS = String.raw`(?:\[\^=\]|\[(?:A-Z|a-z|0-9|_|\[:(?:alnum|alpha|upper):\])+\]|\\w)`;
const NAME_PATTERN = new RegExp(String.raw`^\^(?:(?:${NAME_CHARACTERS}|\w)(?:\*|\\?\+)?)+=?$`);

/** Whether the pipeline that starts at `first` prints only the names in a .env, or a count. */
export function hidesValues(
  first: Invocation,
  pipedInto: ReadonlyMap<Invocation | undefined, Invocation>,
): boolean {
  const read = first.effects.filter(({ kind }) => kind === 'read');
  for (let each: Invocation | undefined = first; each; each = pipedInto.get(each)) {
    const { program, args, effects } = each;
    const { has } = parseFlags(args);
    if (among(SUMMARISERS, program) || (program === 'grep' && has('-q -c'))) return true;
    if (dropsValues(each)) {
      return (
        read.length > 0 &&
        read.every(({ path }) => path !== undefined && holdsOnlyAssignments(first.fs.read(path)))
      );
    }
    const writes = effects.some(({ kind }) => kind !== 'read');
    if (!among(FILTERS, program) || has('-o -c') || writes) return false;
  }
  return false;
}

/** Whether it is the `< .env` of a loop that takes only the names, as `IFS== read name _` does. */
export function feedsOnlyNames(
  { program, effects, fs }: Invocation,
  all: readonly Invocation[],
): boolean {
  const [{ kind, path } = {}, ...others] = effects;
  if (program !== '' || kind !== 'read' || !path || others.length > 0) return false;
  const fed = all.filter((each) => each.input?.path === path && each.program !== '');
  return (
    fed.length > 0 &&
    fed.every((each) => takesName(each) || among('echo printf test [ [[ continue', each.program)) &&
    holdsOnlyAssignments(fs.read(path))
  );
}

function takesName({ program, args, env }: Invocation): boolean {
  const line = [program, ...args.map(({ text }) => text)].join(' ');
  return env.get('IFS')?.text === '=' && /^read (?:-r )?\w+ _$/.test(line);
}

/** Whether a program prints of each `NAME=value` line only the name, as `cut -d= -f1` does. */
function dropsValues({ program, args }: Invocation): boolean {
  const { flags, operands, has, value } = parseFlags(args, { valued: '-d -f -F' });
  const only = (names: string): boolean => flags.every(({ name }) => among(names, name));
  const script = operands[0]?.text ?? '';
  if (program === 'cut')
    return only('-d -f -s') && value('-d')?.text === '=' && value('-f')?.text === '1';
  if (program === 'sed')
    return only('-E -r') && /^s([/|#])=\.[*+]\$?\1[^&\\/|#]*\1g?$/.test(script);
  if (program === 'grep') return only('-o -E -P -h -n') && has('-o') && NAME_PATTERN.test(script);
  return (
    program === 'awk' &&
    only('-F') &&
    value('-F')?.text === '=' &&
    /^\s*(?:!?\/[^/]*\/\s*)?\{\s*print \$1;?\s*\}\s*$/.test(script)
  );
}

/** False for a key, or a value of several lines: these have no `=` to be cut at. */
function holdsOnlyAssignments(text: string | undefined): boolean {
  if (text === undefined) return false;
  return text.split('\n').every((line) => {
    const [name = ''] = line.split('=', 1);
    if (/^\s*(?:#|$)/.test(line)) return redactSecrets(name) === name;
    return (
      line.includes('=') &&
      /^\s*(?:export\s+)?[\w.-]+\s*$/.test(name) &&
      !/^\w{32,}=+\s*$/.test(line)
    );
  });
}
