import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createSandbox, payloadFor, runHook } from '@hooks/kit';
import { client, installPacks } from '../support/index.ts';

export const THREE = ['format-on-write', 'stop-until-tests-pass', 'smart-commit'];

/** A repository on the personal branch, with these packs and a bare remote. */
export function project(packs, files = {}) {
  const box = createSandbox({ git: true, files });
  installPacks(box, ...packs);
  box.git('add', '-A');
  box.git('commit', '-m', 'chore: add hooks');
  const remotePath = join(box.home, 'remote.git');
  box.git('clone', '--bare', '.', remotePath);
  box.git('remote', 'add', 'origin', remotePath);
  box.git('fetch');
  box.git('switch', '-c', 'dev_develop');

  const bin = join(box.home, 'bin');
  mkdirSync(bin);
  symlinkSync(client, join(bin, 'claude'));
  box.env.PATH = bin + delimiter + box.env.PATH;
  return {
    box,
    remote: (...args) => box.git('-C', remotePath, ...args),
    fire: (pack, event, fields, setup?) =>
      runHook(
        box,
        box.path(`.claude/hooks/${pack}/hook.cjs`),
        payloadFor(box, event, fields),
        setup,
      ),
    gitHook: (name, body) => {
      box.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${body}\n` });
      chmodSync(box.path(`.git/hooks/${name}`), 0o755);
    },
  };
}

/** With this, no model is asked. */
export const NO_MODEL = {
  '.claude/hook-packs.json': JSON.stringify({ 'smart-commit': { model: false } }),
};
