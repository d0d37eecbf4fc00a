import { named, type Name, type Tool, type Tools } from '../tool.ts';
import { awsAccountOf } from './aws.ts';
import { environmentsIn } from './shared.ts';

const cdk: Tool = {
  defaultTarget: 'the default AWS profile',
  valued:
    '--profile --region --build -p --plugin --toolkit-stack-name --change-set-name --progress -a --app -c --context -r --role-arn --require-approval --parameters -O --outputs-file -o --output --concurrency -m --method -t --tags',
  dryRun: '--no-execute',
  preview: 'cdk diff',
  destroy: ['destroy'],
  change: ['deploy|watch|rollback|import|bootstrap|gc|orphan|refactor'],
  place(call) {
    const { names, isLocal } = awsAccountOf(call);
    const stacks = call.rest.map((stack) => named('stack', stack));
    return {
      what: stacks.length > 0 ? '' : 'the stacks',
      resources: stacks,
      names: [...environmentsIn(call.flags('-c --context')), ...names],
      isLocal: isLocal || call.program === 'cdklocal',
    };
  },
};

const sam: Tool = {
  defaultTarget: 'a stack of the default AWS profile',
  valued: '--stack-name --config-env --config-file --profile --region',
  dryRun: '--no-execute-changeset',
  preview: 'sam deploy --no-execute-changeset, or sam list resources',
  destroy: ['delete'],
  change: ['deploy|sync|publish|remote invoke'],
  async place(call) {
    const file =
      call.flag('--config-file')?.text ??
      call.scope.find('samconfig.toml', 'samconfig.yaml', 'samconfig.yml');
    const section = call.flag('--config-env');
    const setting = async (key: string): Promise<Name | undefined> => {
      for (const command of [call.verb, 'global', 'deploy']) {
        const found = await call.setting(
          file,
          section?.text ?? 'default',
          command,
          'parameters',
          key,
        );
        if (found) return found;
      }
      return undefined;
    };
    const { names, isLocal } = awsAccountOf(
      call,
      call.flag('--profile') ?? (await setting('profile')),
    );
    const stack = call.flag('--stack-name') ?? (await setting('stack_name'));
    return {
      names: [named('stack', stack), section, ...names],
      isLocal: isLocal || call.program === 'samlocal',
    };
  },
};

const serverless: Tool = {
  defaultTarget: 'stage dev',
  valued: '-s --stage -c --config -r --region --aws-profile -f --function --param',
  preview: 'serverless info',
  read: ['deploy list'],
  destroy: ['remove'],
  change: ['deploy|rollback'],
  async place(call) {
    const file =
      call.flag('-c --config')?.text ??
      call.scope.find('serverless.yml', 'serverless.yaml', 'serverless.json');
    // Of `${opt:stage, 'dev'}`, the fallback is left once the flag is missing.
    const written = call.flag('-s --stage') ?? (await call.setting(file, 'provider', 'stage'));
    const [, variable = '', fallback] =
      /^\$\{(?:.*env:(\w+))?(?:.*,\s*["']([^"']+))?/.exec(written?.text ?? '') ?? [];
    const stage = call.variable(variable) ?? (fallback ? call.foundIn(file, fallback) : written);
    const { names, isLocal } = awsAccountOf(call, call.flag('--aws-profile'));
    return { names: [named('stage', stage), ...names], isLocal };
  },
};

const sst: Tool = {
  defaultTarget: 'the personal stage',
  valued: '--stage --config --target --profile',
  preview: 'sst diff',
  destroy: ['remove|secrets? remove'],
  change: ['deploy|dev|refresh|unlock|secrets? (set|load)|state (remove|edit|repair)'],
  place(call) {
    call.scope.load(['.env']);
    const stage = call.flag('--stage') ?? call.variable('SST_STAGE') ?? call.search('.sst/stage');
    return { names: [named('stage', stage), ...awsAccountOf(call).names] };
  },
};

export default {
  'cdk aws-cdk cdklocal': cdk,
  'sam samlocal': sam,
  'serverless sls': serverless,
  sst,
} satisfies Tools;
