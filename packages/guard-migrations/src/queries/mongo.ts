import { UNKNOWN } from '@hooks/shell';
import { isGroup, isSymbol, lexJavaScript, nest, plain, split, type Token } from '@hooks/targets';
import type { Action } from '../policy.ts';

const DESTROYS = /^(?:dropDatabase|drop|dropAllUsers)$/;
const DESTROYS_UNFILTERED = /^(?:deleteMany|updateMany|remove)$/;
const WRITES =
  /^(?:(?:insert|update|delete|replace)(?:One|Many)?|find(?:One)?And[A-Z]\w+|(?:create|drop|ensure)(?:Index(?:es)?|Collection|User|View)|bulkWrite|save|renameCollection|load)$/;

/** What a mongosh script does, apart from reading. */
export function mongoActions(script: string): Action[] {
  const actions: Action[] = [];
  let database: string | undefined;
  const add = (effect: Action['effect'], label: string): void => {
    actions.push({
      effect,
      label,
      on: database ? { database, defaultName: database === 'test' } : undefined,
    });
  };

  function walk(tokens: readonly Token[]): void {
    tokens.forEach((token, index) => {
      const { kind, text, items } = token;
      const next = tokens[index + 1];
      const [first] = isGroup(next, '(') ? split(next?.items ?? [], ',') : [];
      if (items) return walk(items);
      if (isSymbol(token, 'use', 'getSiblingDB')) database = plain((first?.[0] ?? next)?.text);
      if (isSymbol(next, ':') && /^(?:\$out|\$merge)$/.test(text)) add('apply', text);
      if (isSymbol(next, ':') && DESTROYS.test(text)) add('destroy', text);
      if (kind !== 'name' || !isGroup(next, '(')) return;
      const isUnfiltered =
        !first || (isGroup(first[0], '{') && split(first[0]?.items ?? [], ',').length === 0);
      if (DESTROYS.test(text)) add('destroy', `${text}()`);
      else if (DESTROYS_UNFILTERED.test(text))
        add(isUnfiltered ? 'destroy' : 'apply', `${text}(${isUnfiltered ? '{}' : ''})`);
      // A text has a `replace` too.
      else if (WRITES.test(text) && text !== 'replace') add('apply', `${text}()`);
    });
  }

  walk(nest(lexJavaScript(script)));
  if (script.trim() === UNKNOWN) add('apply', 'A script that cannot be seen');
  return actions;
}
