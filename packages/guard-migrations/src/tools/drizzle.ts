import { at, configured, fromParts, readJavaScript, scriptsNamed, targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'drizzle-kit',
  valued: '--config --url --host --database --dialect --schema',
  read: ['push --explain'],
  destroy: ['push(:\\w+)? --force'],
  apply: ['migrate|push(:\\w+)?'],
  commands: '.+',
  others: ['(generate|check|up|introspect|pull|drop|studio|export)(:\\w+)?'],
  async targets({ scope, flag, has }) {
    if (has('--url')) return targetsOf(flag('--url'));
    if (has('--host')) return [fromParts(flag('--host'), flag('--database'))];
    // This comes before the config runs, so it beats a file that the config loads without `override`.
    scope.load([scope.variable('DOTENV_CONFIG_PATH')?.text ?? '.env']);
    const file =
      flag('--config')?.text ??
      scope.find(...scriptsNamed('drizzle.config'), 'drizzle.config.json');
    const config = await readJavaScript(scope, file);
    const credentials = at(config, 'dbCredentials');
    if (
      credentials instanceof Map &&
      (credentials.has('databaseId') || credentials.has('resourceArn'))
    ) {
      return [{ remote: 'a hosted service', from: scope.nameOf(file ?? '') }];
    }
    return configured(scope, config ? credentials : scope.variable('DATABASE_URL'));
  },
} satisfies Tool;
