import type { Flags } from '@hooks/shell';
import type { Found } from '@hooks/shell/config';
import { readSettings } from './config/ini.ts';
import type { Scope } from './scope.ts';
import { soundsLikeProduction } from './words.ts';

export interface Inventory {
  /** The inventories, the patterns that narrow them, and a chosen host or group of production. */
  readonly names: readonly Found[];
  readonly isLocal: boolean;
}

/** The machines that Ansible would reach with these flags and this host pattern. */
export function inventoryOf(scope: Scope, { values, value }: Flags, pattern: string): Inventory {
  const given = values('-i --inventory --inventory-file').map(({ text }) => ({ text, from: '-i' }));
  const config =
    scope.variable('ANSIBLE_CONFIG')?.text ??
    scope.find('ansible.cfg', `${scope.home}/.ansible.cfg`);
  const usual =
    scope.variable('ANSIBLE_INVENTORY') ?? readSettings(scope, config, 'defaults').get('inventory');
  const inventories =
    given.length > 0 ? given : [usual ?? { text: '/etc/ansible/hosts', from: 'the default' }];
  const limit = value('-l --limit')?.text;
  const chosen = [pattern, limit ?? '']
    .flatMap((each) => each.split(/[,:]/))
    .filter((each) => !/^(?:!|all$|\*?$)/.test(each));
  const files = inventories.flatMap(({ text }) => (scope.list(text).length > 0 ? [] : text));
  const members = files.flatMap((file) =>
    membersOf(scope.read(file) ?? '', limit && chosen.length > 0 ? chosen.slice(-1) : chosen).map(
      (text) => ({ text, from: scope.nameOf(file) }),
    ),
  );
  const production = members.find(
    ({ text }) => soundsLikeProduction(text) && !`${pattern},${limit}`.includes(`!${text}`),
  );
  return {
    names: [
      // The folders above the project say nothing about an inventory.
      ...inventories.map(({ text, from }) => ({
        text: scope.nameOf(text).replace(/^\/.*\/(?=.*\/)/, ''),
        from,
      })),
      ...chosen.map((text) => ({ text, from: 'the host pattern' })),
      ...(production ? [production] : []),
    ],
    isLocal:
      value('-c --connection')?.text === 'local' ||
      (chosen.length > 0 && chosen.every((each) => /^(?:localhost|127\.0\.0\.1)$/.test(each))),
  };
}

/** The groups and hosts of an inventory file: all, or those in the chosen sections of an INI file. */
function membersOf(text: string, chosen: readonly string[]): string[] {
  let group = '';
  return text.split('\n').flatMap((line) => {
    const header = /^\[(.+)\]/.exec(line)?.[1];
    group = header ?? group;
    const name = header ?? /^\s*([\w.-]+)(?::?\s*$|\s+\w+=)/.exec(line)?.[1];
    const isChosen = chosen.length === 0 || chosen.includes(group) || chosen.includes(name ?? '');
    return name && isChosen && !group.endsWith(':vars') ? [name, group] : [];
  });
}
