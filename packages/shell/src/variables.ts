import type { Call, Shell, Slot } from './shell.ts';
import type { Environment, Word } from './types.ts';
import { entryOf, word } from './word.ts';

type Scope = Pick<Shell, 'variables' | 'inherited'>;

export function slotOf({ variables, inherited }: Scope, name: string): Slot | undefined {
  const own = variables.get(name);
  if (own) return own;
  const text = entryOf(inherited, name);
  return text === undefined ? undefined : { values: [word(text)], origin: 'inherited' };
}

export function setSlot(shell: Shell, name: string, slot: Slot): void {
  shell.variables = new Map(shell.variables).set(name, slot);
}

/** A variable that was exported stays so. */
export function assign(
  shell: Shell,
  name: string,
  values: readonly Word[],
  shape?: Pick<Slot, 'keys' | 'isArray'>,
): void {
  const exported = slotOf(shell, name)?.origin !== undefined || shell.options.includes('allexport');
  setSlot(shell, name, { ...shape, values, origin: exported ? 'exported' : undefined });
}

/** The variables with those of `A=1 command` added. */
export function withInline(
  variables: Shell['variables'],
  assigned: Call['assigned'],
): Shell['variables'] {
  if (!assigned?.length) return variables;
  const all = new Map(variables);
  for (const [name, value] of assigned) {
    all.set(name, value ? { values: [value], origin: 'inline' } : { values: [] });
  }
  return all;
}

export function environmentOf(scope: Scope): Environment {
  const get: Environment['get'] = (name) => {
    const slot = slotOf(scope, name);
    return slot?.origin && slot.values[0] && { ...slot.values[0], origin: slot.origin };
  };
  return {
    get,
    names: () =>
      [...new Set([...Object.keys(scope.inherited), ...scope.variables.keys()])].filter(get),
  };
}
