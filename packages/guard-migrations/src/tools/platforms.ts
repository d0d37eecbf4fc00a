import { plain, targetsOf } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

/** Subcommands that open a SQL shell, with SQL on its input or after the database's name. */
const SHELLS = /^(?:(?:postgres|pg|mpg) connect|connect|db shell|shell)\b/;

/** Fly, Railway, Turso, PlanetScale and Neon, whose commands do not clash. */
export default {
  name: '',
  client: true,
  valued: '-a --app -d --database -e --environment --project-id --branch --org',
  destroy: ['db|mpg|redis destroy', 'databases?|projects? delete', 'branch(es)? reset|restore'],
  actions(call) {
    if (!SHELLS.test(call.words.join(' '))) return [];
    const isTurso = call.invocation.program === 'turso';
    return sqlOf(call, isTurso ? { operands: call.words.slice(3), dialect: 'sqlite' } : {});
  },
  targets({ words, values, invocation: { program }, scope, operands }) {
    if (words[2]?.includes('://')) return targetsOf(scope.argument(operands[2]));
    const given = values('-a --app -d --database -e --environment --project-id --branch').map(
      ({ text }) => text,
    );
    const names = [
      ...words.slice(program === 'pscale' && words[0] === 'shell' ? 1 : 2, 3),
      ...given,
    ];
    return [{ remote: program, names: names.flatMap((name) => plain(name) ?? []) }];
  },
} satisfies Tool;
