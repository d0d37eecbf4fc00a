import type { Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { Scope } from '../scope.ts';
import type { Choices, Unwrap, Unwrapped, WrapperName } from './layer.ts';

export async function unwrap(
  name: WrapperName,
  invocation: Invocation,
  choices: Choices,
  projectDir: string,
): Promise<Unwrapped | undefined> {
  const scope = new Scope(invocation, [], portable(projectDir));
  const found = await (await load(name))(invocation, scope, choices);
  return found && { ...found, layer: { ...found.layer, unreadable: scope.unreadable } };
}

async function load(name: WrapperName): Promise<Unwrap> {
  if (name === 'docker') return (await import('./docker.ts')).docker;
  const setsVariables = name === 'dotenv' || name === 'doppler' || name === 'railway';
  return setsVariables
    ? (await import('./variables.ts'))[name]
    : (await import('./remote.ts'))[name];
}
