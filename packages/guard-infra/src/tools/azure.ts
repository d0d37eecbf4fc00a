import { at, choicesOf, readData, textOf } from '@hooks/targets';
import type { Call } from '../call.ts';
import { named, type Name, type Tool, type Tools } from '../tool.ts';

const GROUPS = '([a-z-]+ ){1,5}?';

async function subscriptionOf(call: Call): Promise<Name | undefined> {
  const file = call.userFile('.azure', 'azureProfile.json', 'AZURE_CONFIG_DIR');
  const given =
    call.flag('--subscription') ?? call.selected(/account set /, '-s --subscription -n --name');
  const entry = choicesOf(at(await readData(call.scope, file), 'subscriptions')).find((each) =>
    given ? textOf(at(each, 'id')) === given.text : at(each, 'isDefault') === true,
  );
  return call.foundIn(file, textOf(at(entry, 'name'))) ?? given;
}

const az: Tool = {
  defaultTarget: 'the default Azure subscription',
  valued: '-g -n -s -d -c -l -o -f -p',
  switches: /^(?:yes|force|dryrun|what-if|debug|verbose|only-show-errors|all|overwrite)$/,
  dryRun: '--dryrun --what-if',
  preview: 'the matching show or list command, or az deployment group what-if',
  read: ['account|config|configure|extension|login|logout|bicep'],
  destroy: [
    'group delete',
    '(vm|vmss|disk|snapshot|aks|acr|acr repository|webapp|functionapp|containerapp|staticwebapp|cosmosdb|redis|network dns zone|stack \\w+) delete',
    '(sql|postgres|mysql|mariadb|cosmosdb)( [a-z-]+)? (db|database|server|flexible-server) delete',
    'storage (account|container|share|table|queue) delete|storage (blob|file) delete-batch',
    'keyvault( secret| key| certificate)? (delete|purge)',
  ],
  sync: [
    'storage blob sync',
    {
      verb: 'deployment \\w+ create',
      when: (call) => /complete/i.test(call.flag('--mode')?.text ?? ''),
    },
  ],
  change: [
    `${GROUPS}(create|update|set|add|remove|delete|restart|start|stop|deallocate|scale|upgrade|deploy|up|swap|config-zip|upload(-batch)?|invoke)`,
  ],
  async place(call) {
    const config = call.userFile('.azure', 'config', 'AZURE_CONFIG_DIR');
    const group =
      call.flag('-g --resource-group') ??
      (call.verb.startsWith('group')
        ? undefined
        : (call.variable('AZURE_DEFAULTS_GROUP') ?? call.ini(config, 'defaults', 'group')));
    const parent = /upload|sync/.test(call.verb) ? '-d --destination' : '-s --source --server';
    return {
      resources: call.flags(
        `-n --name --ids --account-name --vault-name --container-name ${parent}`,
      ),
      names: [named('group', group), named('subscription', await subscriptionOf(call))],
    };
  },
};

export default { az } satisfies Tools;
