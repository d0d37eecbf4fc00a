import { at, inEnvironment, isFound, readCode, targetsOf, type Value } from '@hooks/targets';
import { pairsOf, type Call, type Tool } from '../tool.ts';

export default {
  name: 'atlas',
  valued: '-u --url --env -c --config --dev-url --dir --to --var',
  read: ['--dry-run'],
  destroy: ['schema clean'],
  rollback: ['migrate down'],
  apply: ['migrate apply|set', 'schema apply'],
  commands: 'migrate|schema .+',
  others: [
    'migrate checkpoint|diff|edit|hash|import|lint|ls|new|push|rebase|rm|status|test|validate',
    'schema diff|fmt|inspect|lint|plan|push|stats|test|validate',
  ],
  async actions(call) {
    if (
      !/^(?:migrate (?:diff|lint|validate|down)|schema (?:apply|diff))\b/.test(call.words.join(' '))
    )
      return [];
    const url = call.flag('--dev-url') ?? at(await blockOf(call), 'dev');
    if (!isFound(url) || url.text.startsWith('docker')) return [];
    // Atlas refuses a dev database that is not empty, so it is written to but nothing is lost.
    return targetsOf(url).map((target) => ({
      effect: 'apply',
      label: 'with --dev-url',
      on: {
        host: undefined,
        database: undefined,
        environment: undefined,
        inMemory: false,
        ...target,
      },
    }));
  },
  targets: async (call) =>
    inEnvironment(
      call.flag('--env')?.text,
      targetsOf(call.flag('-u --url') ?? at(await blockOf(call), 'url')),
    ),
} satisfies Tool;

async function blockOf(call: Call): Promise<Value> {
  const { scope, flag } = call;
  const environment = flag('--env')?.text;
  if (environment === undefined) return undefined;
  const given = pairsOf(call, '--var');
  const file = flag('-c --config')?.text.replace(/^file:\/\//, '') ?? 'atlas.hcl';
  const blocks = at(await readCode(scope, file, 'hcl', { globals: { var: given } }), 'envs');
  return at(blocks, environment) ?? at(blocks, '');
}
