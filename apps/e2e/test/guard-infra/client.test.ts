import { chmodSync } from 'node:fs';
import { bashPayload, createSandbox, runHandlers, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

test('the real client reads from production, and changes only the other cluster', async () => {
  const box = createSandbox({
    git: true,
    files: {
      '../../.kube/config': 'current-context: prod-eu\n',
      // It stands in for the tool, so that nothing connects anywhere.
      'bin/kubectl': '#!/bin/sh\necho "$1" >> ran.txt\n',
    },
  });
  chmodSync(box.path('bin/kubectl'), 0o755);
  installPacks(box, 'guard-infra');

  const { requests } = await claude(box, {
    turns: [
      bash('bin/kubectl get pods'),
      bash('bin/kubectl delete ns shop'),
      bash('bin/kubectl scale deploy/api --replicas 0'),
      bash('bin/kubectl apply -f api.yaml --context staging'),
    ],
  });

  expect(box.read('ran.txt')).toBe('get\napply\n');
  expect(requests.map(toldToModel).join('\n')).toContain(
    'deletes namespace shop in prod-eu (current-context in ~/.kube/config)',
  );
});

test('a command that guard-migrations knows too draws one question', async () => {
  const compose =
    'services:\n  db:\n    image: postgres\n    volumes: [data:/a]\nvolumes:\n  data:\n';
  const box = createSandbox({ git: true, files: { 'compose.yaml': compose } });
  installPacks(box, 'guard-infra', 'guard-migrations');
  const answers = await runHandlers(box, bashPayload(box, 'docker compose down -v'));
  expect(answers).toMatchObject([
    { output: { hookSpecificOutput: { permissionDecision: 'ask' } } },
  ]);
  expect(
    JSON.stringify(answers[0]?.output).match(/deletes volume|Removing the volume/g),
  ).toHaveLength(1);
});
