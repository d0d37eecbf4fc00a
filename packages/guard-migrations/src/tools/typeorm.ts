import { configured, readJavaScript, scriptsNamed } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'typeorm',
  valued: '-d --dataSource -t --transaction',
  destroy: ['schema:drop'],
  rollback: ['migration:revert'],
  apply: ['migration:run', 'schema:sync'],
  commands: '.+',
  others: [
    '(entity|migration|subscriber):create|migration:(generate|show)|schema:log|cache:clear|query|init|version',
  ],
  actions: (call) =>
    call.words[0] === 'query' ? sqlOf(call, { operands: call.words.slice(1) }) : [],
  async targets({ scope, flag }) {
    const given = flag('-d --dataSource')?.text ?? 'ormconfig.json';
    // A data source in dist/ may not be built yet.
    const source = given.replace(/^(?:\.\/)?(?:dist|build)\/(?:src\/)?(.*)\.js$/, 'src/$1.ts');
    const exported = await readJavaScript(scope, scope.find(given, source, ...scriptsNamed(given)));
    if (exported === undefined) return configured(scope, scope.variable('DATABASE_URL'));
    const isNamedExport = exported instanceof Map && !exported.has('type');
    return configured(
      scope,
      isNamedExport ? [...exported.values()].filter((each) => each instanceof Map) : exported,
    );
  },
} satisfies Tool;
