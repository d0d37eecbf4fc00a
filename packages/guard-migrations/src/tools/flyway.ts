import {
  at,
  expandReferences,
  inEnvironment,
  isFound,
  readData,
  readSettings,
  targetsOf,
  textOf,
  type Value,
} from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'flyway',
  singleDash: true,
  tasks: true,
  destroy: ['clean'],
  rollback: ['undo'],
  apply: ['migrate|baseline|repair'],
  commands: '[a-zA-Z-]+',
  others: [
    'add|auth|check|diff|diff-?[tT]ext|generate|info|init|list-engines|mcp|model|prepare|snapshot|test-?[cC]onnection|validate|version',
  ],
  async targets({ scope, flag }) {
    scope.enter(flag('-workingDirectory')?.text);
    let environment = (
      flag('-environment') ?? scope.variable('flyway_environment', 'FLYWAY_ENVIRONMENT')
    )?.text;
    const listed = (flag('-configFiles') ?? scope.variable('FLYWAY_CONFIG_FILES'))?.text.split(',');
    const usual = scope.find('flyway.toml')
      ? ['flyway.toml', 'flyway.user.toml']
      : ['conf/flyway.conf', 'flyway.conf'];
    let url: Value;
    for (const file of [...usual, ...(listed ?? [])]) {
      if (file.endsWith('.toml')) {
        const config = await readData(scope, file);
        environment ??= textOf(at(config, 'flyway', 'environment'));
        url =
          at(config, 'environments', environment ?? 'default', 'url') ??
          at(config, 'flyway', 'url') ??
          url;
      } else {
        url = readSettings(scope, file).get('flyway.url') ?? url;
      }
    }
    if (isFound(url)) {
      const text = expandReferences(
        url.text.replaceAll('${env.', '${'),
        (name) => scope.variable(name)?.text,
      );
      url = { ...url, text };
    }
    return inEnvironment(
      environment,
      targetsOf(flag('-url') ?? scope.variable('FLYWAY_URL') ?? url),
    );
  },
} satisfies Tool;
