import { execFileSync, spawnSync } from 'node:child_process';
import { createSandbox, runBash } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import pack from '../../../../packages/guard-infra/src/index.ts';

// The real tools only run commands that read their own files. The harmful ones are text for the pack.
const has = (program) => !spawnSync(program, ['--help']).error;
const maybe = (...texts) => fc.constantFrom('', ...texts);

const kubeconfig = (current, namespace) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': current,
    clusters: [{ name: 'c', cluster: { server: 'https://cluster.invalid' } }],
    contexts: ['one', 'two', 'three'].map((name) => ({
      name,
      context: { cluster: 'c', namespace: `${namespace}-${name}` },
    })),
  });

test.skipIf(!has('kubectl'))("the context and namespace that we name are kubectl's", async () => {
  const files = {
    '../../.kube/config': kubeconfig('one', 'home'),
    'a.yaml': kubeconfig('two', 'a'),
    'b.yaml': kubeconfig('three', 'b'),
    'unset.yaml': kubeconfig('', 'unset'),
  };
  const choices = fc.tuple(
    maybe(
      'kubectl config use-context three >/dev/null;',
      'kubectl config set-context --current --namespace set >/dev/null;',
    ),
    maybe('export KUBECONFIG=b.yaml;'),
    maybe(
      'KUBECONFIG=a.yaml',
      'KUBECONFIG=unset.yaml:b.yaml:a.yaml',
      'KUBECONFIG=gone:a.yaml',
      'KUBECONFIG=',
    ),
    maybe('--kubeconfig a.yaml', '--kubeconfig=b.yaml'),
    maybe('--context two', '--context=one --context three'),
  );
  for (const [before, exported, inline, ...flags] of fc.sample(choices, {
    seed: 21,
    numRuns: 40,
  })) {
    const box = createSandbox({ files });
    const start = `${before} ${exported} ${inline} kubectl ${flags.join(' ')}`;
    const ours = await runBash(pack, `${start} delete secret a`, { box });
    const view = `${start} config view --minify -o 'jsonpath={.current-context} {.contexts[0].context.namespace}'`;
    const run = (text) =>
      execFileSync('sh', ['-c', text], { cwd: box.project, env: box.env }).toString();
    const [context, namespace] = run(view).split(' ');
    expect(ours?.text, start).toMatch(
      new RegExp(` in ${context} \\(.*, namespace ${namespace}\\.`),
    );
  }
});

test.skipIf(!has('tofu'))("the workspace that we name is OpenTofu's", async () => {
  const states = ['', 'infra/'].flatMap((dir) => [
    `${dir}main.tf`,
    `${dir}terraform.tfstate.d/picked/.keep`,
  ]);
  const files = {
    ...Object.fromEntries(states.map((path) => [path, ''])),
    '.terraform/environment': 'top',
    'data/environment': 'top-data\n',
    'infra/.terraform/environment': 'inner',
    'infra/data/environment': 'inner-data',
  };
  const choices = fc.tuple(
    maybe(
      'tofu workspace select picked >/dev/null;',
      'tofu -chdir=infra workspace select picked >/dev/null;',
    ),
    maybe('cd infra;'),
    maybe('', 'export TF_WORKSPACE=exported;'),
    maybe('', 'TF_WORKSPACE=inline', 'TF_WORKSPACE='),
    maybe('TF_DATA_DIR=data', 'TF_DATA_DIR=absent'),
    fc.boolean(),
  );
  for (const [select, cd, exported, inline, data, moves] of fc.sample(choices, {
    seed: 21,
    numRuns: 30,
  })) {
    const box = createSandbox({ files });
    const start = `${select} ${cd} ${exported} ${inline} ${data} tofu ${moves && !cd ? '-chdir=infra' : ''}`;
    const ours = await runBash(pack, `${start} destroy`, { box });
    const theirs = execFileSync('sh', ['-c', `${start} workspace show`], {
      cwd: box.project,
      env: box.env,
      stdio: 'pipe',
    });
    expect(/workspace (\S+) \(/.exec(ours?.text ?? '')?.[1] ?? 'default', start).toBe(
      theirs.toString().trim(),
    );
  }
});
