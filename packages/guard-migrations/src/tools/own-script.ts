import { conventional, inEnvironment, targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

/** Variables by which people choose an environment, whatever the tool. */
export const STAGES =
  'NODE_ENV APP_ENV RAILS_ENV MIX_ENV DJANGO_ENV FLASK_ENV ENVIRONMENT ENV STAGE'.split(' ');

export const ownScript: Tool = {
  valued: '--env --stage --url --database-url',
  actions: {
    '': () => [{ effect: 'apply', label: "The project's migration script", isRepeatable: true }],
  },
  targets({ scope, flag, variable }) {
    const environment = (flag('--env --stage') ?? variable(...STAGES))?.text;
    if (environment) scope.load([`.env.${environment}`]);
    const url = flag('--url --database-url');
    return inEnvironment(environment, url ? targetsOf(url) : conventional(scope));
  },
};
