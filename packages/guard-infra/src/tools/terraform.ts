import { normalize } from 'node:path';
import { parseFlags, pathFrom, splitWord, word, type Invocation, type Word } from '@hooks/shell';
import { at, choicesOf, readData, textOf } from '@hooks/targets';
import type { Call } from '../call.ts';
import { named, type Name, type Tool, type Tools } from '../tool.ts';
import { awsAccountOf } from './aws.ts';
import { environmentsIn, folderOf } from './shared.ts';

const PROVIDER_VARIABLES =
  'GOOGLE_PROJECT GOOGLE_CLOUD_PROJECT CLOUDSDK_CORE_PROJECT KUBE_CTX TF_VAR_env TF_VAR_environment TF_VAR_stage TF_VAR_project TF_VAR_project_id';

/** With TF_CLI_ARGS, one dash for each flag, and without Terragrunt's `run`. */
function terraformArguments({ args, env, program }: Invocation): Word[] {
  const added = ['TF_CLI_ARGS', ...args.map(({ text }) => `TF_CLI_ARGS_${text}`)].flatMap((name) =>
    splitWord(env.get(name) ?? word(''), /\s+/).map(({ text }) => text.replace(/["']/g, '')),
  );
  const own = args.flatMap(({ text }) => {
    if (program !== 'terragrunt') return text;
    if (/^(?:run-all|stack)$/.test(text)) return '-all';
    return /^(?:run|--)$/.test(text)
      ? []
      : text.replace(/^(apply|destroy)-all$|^--terragrunt(?=-)/, '$1');
  });
  return [...added, ...own].map((text) => word(text.replace(/^--(?=\w)/, '-')));
}

function folderOfRun({ args, cwd }: Invocation, flag: string): Word {
  return pathFrom(
    cwd,
    parseFlags(args, { valued: flag, singleDash: true }).value(flag) ?? word('.'),
  );
}

function dataFolderOf(run: Invocation): string {
  return pathFrom(folderOfRun(run, '-chdir'), run.env.get('TF_DATA_DIR') ?? word('.terraform'))
    .text;
}

/** The saved plan comes from a `plan -destroy` on the same line. */
function isDestroyPlan({ scope, rest }: Call): boolean {
  return scope.earlier.some(({ args }) => {
    const { has, value } = parseFlags(args, { valued: '-out', singleDash: true });
    return has('-destroy') && has('-out') && value('-out')?.text === rest[0]?.text;
  });
}

async function isAnsweredByPipe({ scope }: Call): Promise<boolean> {
  const { input } = scope.invocation;
  return input?.from?.program === 'yes' || (await input?.read())?.text.trim() === 'yes';
}

const terraform: Tool = {
  defaultTarget: 'the default workspace',
  singleDash: true,
  valued:
    '-var -var-file -target -exclude -replace -state -state-out -backup -parallelism -lock-timeout -working-dir -config -log-level -tf-path -queue-include-dir -queue-exclude-dir -include-dir -exclude-dir -filter',
  args: terraformArguments,
  preview: 'plan -out=FILE, or plan -destroy',
  destroy: [
    'destroy',
    { verb: 'apply', with: '-destroy' },
    { verb: 'apply', when: isDestroyPlan },
    'workspace delete',
    'backend delete',
  ],
  unreviewed: [
    { verb: 'apply$', with: '-auto-approve' },
    { verb: 'apply$', with: '-all -a', without: '-no-auto-approve' },
    { verb: 'apply$', when: isAnsweredByPipe },
  ],
  change: ['apply|import|refresh|(un)?taint|force-unlock|state (mv|rm|push|replace-provider)'],
  place(call) {
    const { scope, verb, rest } = call;
    scope.enter(
      (
        call.flag('-chdir -working-dir') ??
        call.variable('TG_WORKING_DIR', 'TERRAGRUNT_WORKING_DIR')
      )?.text,
    );
    const data = call.variable('TF_DATA_DIR')?.text ?? '.terraform';
    const workspace =
      verb === 'workspace delete'
        ? rest[0]
        : (call.variable('TF_WORKSPACE') ??
          call.selected(/workspace (?:select|new) /, '', dataFolderOf) ??
          call.search(`${data}/environment`));
    const account = awsAccountOf(call);
    return {
      what: verb === 'workspace delete' ? undefined : 'the resources',
      isLocal: account.isLocal || call.program === 'tflocal',
      names: [
        named('workspace', workspace),
        folderOf(call),
        ...call
          .flags('-var-file')
          .map((file) => ({ ...file, text: scope.nameOf(file.text).replace(/^\/.*\//, '') })),
        ...environmentsIn(call.flags('-var')),
        named('plan', verb === 'apply' ? rest[0] : undefined),
        ...account.names,
        ...PROVIDER_VARIABLES.split(' ').map((name) => call.variable(name)),
      ],
    };
  },
};

/** Pulumi keeps the selection under a hash of the project file's path, for each backend. */
async function selectedStacks(call: Call): Promise<(Name | undefined)[]> {
  const project = call.scope.findUp('Pulumi.yaml', 'Pulumi.yml', 'Pulumi.json');
  const name = await call.setting(project, 'name');
  if (!project || !name) return [];
  const hash = process
    .getBuiltinModule('node:crypto')
    .createHash('sha1')
    .update(normalize(project))
    .digest('hex');
  const file = call.userFile(
    '.pulumi',
    `workspaces/${name.text}-${hash}-workspace.json`,
    'PULUMI_HOME',
  );
  const settings = await readData(call.scope, file);
  const byBackend = at(settings, 'stacks');
  const stacks =
    byBackend instanceof Map ? [...byBackend.values()] : choicesOf(at(settings, 'stack'));
  return stacks.map((stack) => ({ text: textOf(stack) ?? '', from: 'the selected stack' }));
}

const pulumi: Tool = {
  defaultTarget: 'the selected stack',
  valued:
    '-s --stack -C --cwd -c --config -m --message -p --parallel -t --target --plan --color --config-file',
  dryRun: '--preview-only',
  preview: 'pulumi preview, or pulumi destroy --preview-only',
  destroy: ['destroy|down|dn|stack (rm|remove|delete)'],
  unreviewed: [{ verb: 'up|update', with: '-y --yes -f --skip-preview', without: '--plan' }],
  change: [
    'up|update|refresh|import|cancel|watch|stack (import|rename)|state (delete|remove|rm|move|rename|unprotect|edit)',
  ],
  async place(call) {
    call.scope.enter(call.flag('-C --cwd')?.text);
    const stack =
      (/^stack (?:rm|remove|delete)/.test(call.verb) ? call.rest[0] : undefined) ??
      call.flag('-s --stack') ??
      call.variable('PULUMI_STACK') ??
      call.selected(
        /stack (?:select|init) /,
        '-s --stack',
        (run) => folderOfRun(run, '-C --cwd').text,
      );
    const stacks = stack ? [stack] : await selectedStacks(call);
    // Of `org/project/stack`, only the last part names an environment.
    const names = stacks.map(
      (each) => each && { ...each, kind: 'stack', text: each.text.replace(/.*\//, '') },
    );
    return { what: 'the resources', names: [...names, ...awsAccountOf(call).names] };
  },
};

export default { 'terraform tofu terragrunt tflocal': terraform, pulumi } satisfies Tools;
