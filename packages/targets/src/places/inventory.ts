import type { Call } from '../commands/call.ts';
import { soundsLikeProduction } from '../words.ts';
import type { Place } from './place.ts';

/** The machines that Ansible would reach: its inventories, what narrows them, and a host or group of production. */
export function inventoryOf(call: Call, pattern = ''): Place {
  const { scope, text, variable } = call;
  const config =
    variable('ANSIBLE_CONFIG')?.text ?? scope.find('ansible.cfg', call.userFile('.ansible.cfg'));
  const given = call.all('-i --inventory --inventory-file');
  const usual = variable('ANSIBLE_INVENTORY') ?? call.ini(config, 'defaults', 'inventory');
  const inventories =
    given.length > 0 ? given : [usual ?? { text: '/etc/ansible/hosts', from: 'the default' }];
  const limit = text('-l --limit') ?? '';
  const patterns = `${pattern},${limit}`.split(/[,:]/);
  const chosen = patterns.filter((each) => !/^(?:!|all$|\*?$)/.test(each));
  const members = inventories.flatMap(({ text: file }) => {
    const listing = scope.list(file).length > 0 ? '' : (scope.read(file) ?? '');
    return membersOf(listing, limit ? chosen.slice(-1) : chosen)
      .filter((name) => soundsLikeProduction(name) && !patterns.includes(`!${name}`))
      .map((name) => call.foundIn(file, name));
  });
  return {
    names: [
      // The folders above the project say nothing about an inventory.
      ...inventories.map((each) => ({
        ...each,
        text: scope.nameOf(each.text).replace(/^~?\/.*\/(?=.*\/)/, ''),
      })),
      ...chosen.map((each) => ({ text: each, from: 'the host pattern' })),
      members[0],
    ],
    isLocal:
      text('-c --connection') === 'local' ||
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
