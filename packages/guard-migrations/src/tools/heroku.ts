import { herokuAppOf, plain } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'heroku',
  client: true,
  valued: '-a --app -r --remote -c --command -f --file --confirm',
  destroy: [
    'pg:(reset|copy|backups:restore)',
    'pg:backups restore',
    'addons:(destroy|remove) [\\w:-]*(postgres|redis|DATABASE)[\\w:-]*',
  ],
  apply: ['pg:push'],
  actions: (call) =>
    /^(?:pg:)?psql$/.test(call.words[0] ?? '')
      ? sqlOf(call, { text: '-c --command', file: '-f --file' })
      : [],
  targets(call) {
    const app = plain(herokuAppOf(call.scope, call)?.text);
    return [{ remote: app ? `Heroku app ${app}` : 'Heroku' }];
  },
} satisfies Tool;
