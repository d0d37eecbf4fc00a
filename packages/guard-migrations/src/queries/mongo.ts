import { UNKNOWN } from '@hooks/shell';
import { parserFor, withoutMarks, type Syntax } from '@hooks/shell/code';
import { plain } from '@hooks/targets';
import type { Action } from '../policy.ts';

const DESTROYS = /^(?:dropDatabase|drop|dropAllUsers)$/;
const DESTROYS_UNFILTERED = /^(?:deleteMany|updateMany|remove)$/;
const WRITES =
  /^(?:(?:insert|update|delete|replace)(?:One|Many)?|find(?:One)?And[A-Z]\w+|(?:create|drop|ensure)(?:Index(?:es)?|Collection|User|View)|bulkWrite|save|renameCollection|load)$/;

/** What a mongosh script does, apart from reading. */
export async function mongoActions(script: string): Promise<Action[]> {
  const actions: Action[] = [];
  let database: string | undefined;
  const add = (effect: Action['effect'], label: string): void => {
    actions.push({
      effect,
      label,
      on: database ? { database, defaultName: database === 'test' } : undefined,
    });
  };

  function walk({ type, parts }: Syntax): void {
    parts.forEach(walk);
    const [callee, list] = withoutMarks(parts);
    if (type === 'Table') {
      for (const { text } of parts.filter((_, at) => parts[at + 1]?.text === ':')) {
        if (/^(?:\$out|\$merge)$/.test(text)) add('apply', text);
        if (DESTROYS.test(text)) add('destroy', text);
      }
    }
    if (type !== 'Call') return;
    const name = (callee?.parts.at(-1) ?? callee)?.text ?? '';
    const [first] = list?.parts ?? [];
    const isUnfiltered = !first || (first.type === 'Table' && first.parts.length === 0);
    if (name === 'use' || name === 'getSiblingDB') database = plain(first?.text);
    else if (DESTROYS.test(name)) add('destroy', `${name}()`);
    else if (DESTROYS_UNFILTERED.test(name))
      add(isUnfiltered ? 'destroy' : 'apply', `${name}(${isUnfiltered ? '{}' : ''})`);
    // A text has a `replace` too.
    else if (WRITES.test(name) && name !== 'replace') add('apply', `${name}()`);
  }

  const parse = await parserFor('javascript');
  walk(
    parse(script.replace(/(?<=(?:^|;)[ \t]*)use +([\w-]+)/gm, "use('$1');"), () => undefined).root,
  );
  if (script.trim() === UNKNOWN) add('apply', 'A script that cannot be seen');
  return actions;
}
