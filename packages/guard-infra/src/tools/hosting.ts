import { at, readData, textOf } from '@hooks/targets';
import { named, type Tool, type Tools } from '../tool.ts';
import { namesSecret } from './shared.ts';

const PRODUCTION = { kind: 'environment', text: 'production' };

const vercel: Tool = {
  defaultTarget: 'Vercel',
  valued:
    '--target -t --token -S --scope --cwd -A --local-config -e --env -b --build-env -m --meta --project --value --timeout',
  preview: 'vercel ls, or a deploy without --prod',
  read: [
    'build|dev|ls|list|logs?|inspect|pull|(rollback|promote) status|\\w+ (ls|list|inspect|pull|run)',
  ],
  destroy: [
    {
      verb: 'remove|rm',
      without: '-s --safe',
      when: ({ rest }) => rest.some(({ text }) => !/^dpl_|\./.test(text)),
    },
    '(projects?|domains?) (rm|remove)',
    { verb: 'env (rm|remove)', when: namesSecret },
  ],
  change: [
    'deploy|promote|rollback|redeploy|remove|rm|(alias|ln)( set| rm| remove)?|(env|dns|domains) (add|update|rm|remove)',
    {
      verb: '',
      when: ({ rest, scope }) => rest.length === 0 || scope.list(rest[0]?.text ?? '').length > 0,
      without: '-v --version',
    },
    { verb: '', with: '--prod --target' },
  ],
  place(call) {
    const { verb, rest, scope, args } = call;
    if (verb.startsWith('env'))
      return { what: `variable ${rest[0]?.text}`, names: [named('environment', rest[1])] };
    if (!/^(?:deploy|promote|rollback|redeploy|)$/.test(verb))
      return { names: /^(?:alias|ln)/.test(verb) ? rest.slice(-1) : rest.slice(0, 1) };
    scope.enter(call.flag('--cwd')?.text);
    if (/^(?:deploy)?$/.test(verb)) scope.enter(rest[0]?.text);
    const isLinked =
      (scope.findUp('.vercel/project.json', '.vercel/repo.json') ??
        call.variable('VERCEL_PROJECT_ID') ??
        call.flag('--project')) !== undefined;
    const target =
      args.has('--prod') || /promote|rollback/.test(verb)
        ? PRODUCTION
        : named('environment', call.flag('--target'));
    const first =
      isLinked || verb === 'redeploy'
        ? undefined
        : { ...PRODUCTION, from: "a new project's first deploy" };
    return { names: [target ?? first] };
  },
};

const netlify: Tool = {
  defaultTarget: 'Netlify',
  valued: '-c --context -s --site -d --dir -a --auth --alias -m --message --scope --filter',
  preview: 'netlify status, or a deploy without --prod',
  destroy: ['sites:delete', { verb: 'env:(unset|delete|remove)', when: namesSecret }],
  change: ['deploy|env:(set|unset|delete|remove|import|clone)'],
  place(call) {
    if (call.verb === 'sites:delete') return { names: [named('site', call.rest[0])] };
    if (call.verb === 'deploy')
      return { names: [call.args.has('-p --prod --prod-if-unlocked') ? PRODUCTION : undefined] };
    const contexts = [
      ...call.flags('-c --context'),
      ...call.rest.slice(call.verb === 'env:set' ? 2 : 1),
    ];
    const isAll = !call.args.has('-c --context') || contexts.some(({ text }) => text === 'all');
    return {
      what: `variable ${call.rest[0]?.text}`,
      names: isAll ? [{ ...PRODUCTION, from: 'among all contexts' }] : contexts,
    };
  },
};

const wrangler: Tool = {
  defaultTarget: 'Cloudflare',
  valued:
    '-e --env -c --config --cwd --name --branch --project-name --binding --namespace-id --outdir --var -f --file --path -m --message',
  dryRun: '--dry-run --local',
  preview: 'wrangler deploy --dry-run, or the matching list command',
  destroy: [
    'delete',
    '((versions|pages) )?secret delete',
    '(r2 bucket|kv[ :](namespace|bulk)|d1|queues|vectorize|pages project|secrets-store (store|secret)) delete|queues purge',
  ],
  change: [
    'deploy|publish|rollback|(versions|triggers) deploy|(pages )?secret (put|bulk)',
    '(kv[ :](key|bulk)|r2 object) (put|delete)|pages (deploy|publish|deployment create)',
  ],
  async place(call) {
    const { scope, verb, rest, args } = call;
    scope.enter(call.flag('--cwd')?.text);
    scope.load(['.env.local', '.env']);
    const environment = named(
      'environment',
      call.flag('-e --env') ?? call.variable('CLOUDFLARE_ENV'),
    );
    if (/^pages (?:deploy|publish)/.test(verb)) {
      const branch =
        call.flag('--branch') ?? call.search(scope.findUp('.git/HEAD'), /refs\/heads\/(.+)/);
      return {
        names: [
          /^(?:main|master|production|prod)$/.test(branch?.text ?? 'main')
            ? { ...PRODUCTION, from: `branch ${branch?.text ?? 'main'}` }
            : undefined,
        ],
      };
    }
    if (/^(?:r2|kv|d1|queues|vectorize|pages|secrets-)/.test(verb)) {
      const resource = /^kv[ :](?:key|bulk)|secret/.test(verb) ? undefined : rest[0];
      const names = [
        resource && { text: resource.text.replace(/\/.*/, '') },
        call.flag('--binding --project-name'),
        environment,
      ];
      return {
        names,
        isLive:
          verb.startsWith('kv') && args.has('--remote') && !environment && !args.has('--preview'),
      };
    }
    const file =
      call.flag('-c --config')?.text ??
      scope.findUp('wrangler.json', 'wrangler.jsonc', 'wrangler.toml');
    const path = environment ? ['env', environment.text, 'name'] : ['name'];
    const worker =
      call.flag('--name') ??
      (verb === 'delete' ? rest[0] : undefined) ??
      (await call.setting(file, ...path));
    return {
      what: verb.includes('secret') ? 'a secret' : undefined,
      names: [named('Worker', worker), environment],
      isLive: !environment,
    };
  },
};

const firebase: Tool = {
  defaultTarget: 'the live Firebase project',
  valued:
    '-P --project --only --except -c --config -m --message --token --account --database --instance',
  dryRun: '--dry-run',
  preview: 'firebase deploy --dry-run, or firebase use',
  read: [{ verb: 'hosting:clone', when: ({ rest }) => !rest[1]?.text.endsWith(':live') }],
  destroy: [
    { verb: 'firestore:delete', with: '-r --recursive --all-collections --shallow' },
    'firestore:(bulkdelete|(databases|backups):delete)|database:remove|hosting:sites:delete|functions:secrets:destroy|apphosting:backends:delete',
  ],
  change: [
    'deploy|hosting:(clone|disable)|firestore:delete|database:(set|update|push|import)|functions:(delete|(secrets|config):(set|unset))|auth:import|remoteconfig:rollback',
  ],
  async place(call) {
    const { scope, verb } = call;
    scope.enterProject('firebase.json', '.firebaserc');
    const aliases = at(await readData(scope, '.firebaserc'), 'projects');
    const [only, ...others] = aliases instanceof Map ? aliases.keys() : [];
    const store = call.userFile('.config', 'configstore/firebase-tools.json', 'XDG_CONFIG_HOME');
    const chosen =
      call.flag('-P --project') ??
      call.selected(/use /) ??
      (await call.setting(store, 'activeProjects', scope.dir ?? ''));
    const alias = chosen?.text ?? (others.length === 0 ? only : undefined) ?? 'default';
    const emulator = {
      firestore: 'FIRESTORE_EMULATOR_HOST',
      database: 'FIREBASE_DATABASE_EMULATOR_HOST',
    }[verb.split(':')[0] ?? ''];
    return {
      what: 'data',
      names: [
        named('project', call.foundIn('.firebaserc', textOf(at(aliases, alias)))),
        chosen ?? (alias === 'default' ? undefined : { text: alias }),
      ],
      isLive: true,
      isLocal: call.variable(emulator ?? '') !== undefined,
    };
  },
};

export default {
  'vercel vc': vercel,
  'netlify ntl netlify-cli': netlify,
  wrangler,
  'firebase firebase-tools': firebase,
} satisfies Tools;
