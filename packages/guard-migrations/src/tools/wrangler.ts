import { at, choicesOf, plain, readData, textOf } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'wrangler',
  valued:
    '-e --env -c --config --cwd --command --file --persist-to --bookmark --timestamp --env-file',
  destroy: ['d1 delete', 'd1 time-travel restore'],
  apply: ['d1 migrations apply'],
  commands: 'd1 .+',
  others: [
    'd1 create|execute|export|info|insights|list',
    'd1 migrations|time-travel create|list|info',
  ],
  actions: (call) =>
    call.words[0] === 'd1' && call.words[1] === 'execute'
      ? sqlOf(call, { text: '--command', file: '--file', dialect: 'sqlite' })
      : [],
  async targets({ scope, flag, has, words }) {
    scope.enter(flag('--cwd')?.text);
    scope.load(['.env.local', '.env']);
    const environment = (flag('-e --env') ?? scope.variable('CLOUDFLARE_ENV'))?.text;
    const file =
      flag('-c --config')?.text ?? scope.findUp('wrangler.json', 'wrangler.jsonc', 'wrangler.toml');
    const config = await readData(scope, file);
    const given = words[/^(?:execute|delete)$/.test(words[1] ?? '') ? 2 : 3];
    const databases = choicesOf(
      at(environment ? at(config, 'env', environment) : config, 'd1_databases'),
    );
    const bound = textOf(
      at(
        databases.find((each) => textOf(at(each, 'binding')) === given),
        'database_name',
      ),
    );
    const isRemote = has('--remote') || /^(?:delete|time-travel)$/.test(words[1] ?? '');
    const from = bound && file ? scope.nameOf(file) : 'the command';
    return [
      {
        database: plain(bound ?? given),
        remote: isRemote ? 'Cloudflare D1' : undefined,
        environment,
        from,
      },
    ];
  },
} satisfies Tool;
