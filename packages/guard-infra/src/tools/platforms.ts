import { ancestorsOf } from '@hooks/core';
import { flyAppOf, herokuAppOf } from '@hooks/targets';
import { named, type Name, type Tool, type Tools } from '../tool.ts';
import { hostIn, isHere, namesSecret } from './shared.ts';

const fly: Tool = {
  defaultTarget: 'the live Fly app',
  valued:
    '-a --app -c --config -t --access-token -r --region -i --image --strategy -e --env --build-arg --dockerfile -o --org',
  dryRun: '--build-only',
  preview: 'fly status',
  destroy: [
    '(apps? )?destroy|apps? (delete|remove|rm)',
    '(m|machines?|v|vol|volumes?) (destroy|delete|remove|rm)',
    'secrets unset',
  ],
  change: [
    'deploy|scale (count|vm|memory)|secrets (set|import|deploy)|apps? restart|(m|machines?) (stop|start|restart|update|kill|run|clone)',
  ],
  place(call) {
    const { verb, rest, scope } = call;
    const isOfApp = /^(?:apps?|destroy)/.test(verb);
    if (verb === 'deploy' && scope.list(rest[0]?.text ?? '').length > 0) scope.enter(rest[0]?.text);
    const app =
      (isOfApp ? rest[0] : undefined) ??
      call.flag('-a --app') ??
      flyAppOf(scope, call.flag('-c --config')?.text);
    return {
      what: isOfApp ? undefined : `${verb.split(' ')[0]} ${rest[0]?.text ?? ''}`.trim(),
      names: [named('app', app)],
      isLive: true,
    };
  },
};

const heroku: Tool = {
  defaultTarget: 'Heroku',
  valued: '-a --app -r --remote -c --confirm',
  preview: 'heroku apps:info',
  destroy: [
    '(apps[: ])?destroy|apps[: ]delete|addons[: ](destroy|remove)|pg[: ]reset|data:pg:destroy',
    { verb: 'config[: ](unset|remove)', when: namesSecret },
  ],
  change: [
    'config[: ](set|add|unset|remove)|((ps|dyno)[: ])?(restart|scale|stop|kill|resize)|(releases[: ])?rollback',
    'maintenance[: ](on|off)|container[: ](release|rm)|pipelines[: ]promote|(addons|domains)[: ](create|add|upgrade|remove|clear)',
  ],
  place(call) {
    const isOfApp = /^(?:apps|destroy)/.test(call.verb);
    const app = (isOfApp ? call.rest[0] : undefined) ?? herokuAppOf(call.scope, call.args);
    if (call.verb.endsWith('promote'))
      return { names: [{ text: 'production', from: "the pipeline's next stage" }] };
    const remote = call.flag('-r --remote');
    const part = call.rest[0]?.text ?? (call.verb.includes('pg') ? 'the database' : undefined);
    return { what: isOfApp ? undefined : part, names: [named('app', app), remote] };
  },
};

const railway: Tool = {
  defaultTarget: 'the linked Railway environment',
  valued: '-e --environment -s --service -p --project -v --volume --set -m --message',
  preview: 'railway status',
  destroy: ['((project|environment|env|volume|service) )?(delete|remove|rm)'],
  change: [
    'up|down|deploy|redeploy|restart|scale|(environment|env) edit|variables? (set|delete)',
    { verb: 'variables?', with: '--set' },
  ],
  async place(call) {
    const { verb, rest, scope } = call;
    if (/^(?:project )?(?:delete|remove|rm)/.test(verb))
      return { names: [named('project', call.flag('-p --project') ?? rest[0])] };
    const chosen = call.selected(/(?:environment|env) (?:link )?(?!edit|new|delete|list)/);
    let environment =
      (verb.startsWith('env') ? rest[0] : undefined) ?? call.flag('-e --environment') ?? chosen;
    for (const folder of ancestorsOf(scope.dir ?? '/'))
      environment ??= await call.setting(
        call.userFile('.railway', 'config.json'),
        'projects',
        folder,
        'environmentName',
      );
    // A new project has only production.
    return {
      what: /^(?:volume|service)/.exec(verb)?.[0].replace(/^/, 'a '),
      names: [named('environment', environment)],
      isLive: !environment,
    };
  },
};

const convex: Tool = {
  defaultTarget: 'the Convex development deployment',
  valued:
    '--preview-name --preview-create --deployment --deployment-name --table --cmd --env-file --url --format',
  dryRun: '--dry-run',
  preview: 'convex deploy --dry-run, or convex export for a backup',
  destroy: [
    { verb: 'import', with: '--replace --replace-all' },
    { verb: 'env (remove|rm|unset)', when: namesSecret },
  ],
  change: ['dev|deploy|import|run|env (set|remove|rm|unset)'],
  place(call) {
    call.scope.load([call.flag('--env-file')?.text ?? '.env.local', '.env']);
    const own = hostIn(call.flag('--url') ?? call.variable('CONVEX_SELF_HOSTED_URL'));
    if (own) return { what: 'data', names: [own], isLocal: isHere(own) };
    // A key is `prod:name|secret`, and only its kind is shown.
    const kindOf = (found: Name | undefined): Name | undefined =>
      found && { ...found, text: /^[a-z]+(?=:)/.exec(found.text)?.[0] ?? 'prod' };
    const production =
      call.verb === 'deploy' || call.args.has('--prod') ? { text: 'production' } : undefined;
    const preview = call.args.has('--preview-name --preview-create')
      ? { text: 'preview' }
      : undefined;
    const deployment =
      kindOf(call.variable('CONVEX_DEPLOY_KEY')) ??
      preview ??
      production ??
      call.flag('--deployment --deployment-name') ??
      call.variable('CONVEX_DEPLOYMENT');
    return {
      what: 'data',
      names: [named('deployment', deployment)],
      isLocal: /^(?:local|anonymous)\b/.test(deployment?.text ?? ''),
    };
  },
};

export default { 'fly flyctl': fly, heroku, railway, convex } satisfies Tools;
