import { join } from 'node:path';
import { bashPayload, createSandbox, runProgram, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, builtHook, claude, installPacks } from '../support/index.ts';

function project() {
  const box = createSandbox({ git: true, files: { '.gitignore': '.claude\n' } });
  const remote = join(box.home, 'remote.git');
  box.git('init', '-q', '--bare', remote);
  box.git('remote', 'add', 'origin', remote);
  box.git('push', '-qu', 'origin', 'main');
  installPacks(box, 'guard-push');
  const onRemote = () =>
    box.git('-C', remote, 'for-each-ref', '--format=%(refname:short) %(subject)');
  return { box, onRemote };
}

test('main is left alone and the model is told why, while a new branch is pushed', async () => {
  const { box, onRemote } = project();
  box.git('commit', '-q', '--amend', '--allow-empty', '-m', 'Rewritten');
  const { requests } = await claude(box, {
    turns: [
      bash('git push --force'),
      bash('git push'),
      bash('git switch -c fix && git push -u origin $(git branch --show-current)'),
    ],
  });
  const told = requests.map(toldToModel).join('\n');
  expect(told).toContain('This would force-push main on origin');
  expect(told).toContain('This pushes straight to main on origin');
  expect(onRemote()).toBe('fix Rewritten\nmain Start');
});

test('a solo developer pushes to main, but not a key that the same command commits', async () => {
  const { box, onRemote } = project();
  const token = `ghp${'_'}${'Zq3xK9mTb7Rw2LpV8n'.repeat(2)}`;
  box.write({
    '.claude/hook-packs.json': JSON.stringify({ 'guard-push': { allowPush: ['main'] } }),
    'cart.js': 'total();\n',
    'login.js': `login('${token}');\n`,
  });
  const { requests } = await claude(box, {
    turns: [
      bash('git add -A && git commit -m Everything && git push'),
      bash('git add cart.js && git commit -m Cart && git push'),
    ],
  });
  expect(requests.map(toldToModel).join('\n')).toContain('login.js:1 (a GitHub token)');
  expect(JSON.stringify(requests)).not.toContain(token);
  expect(onRemote()).toBe('main Cart');
});

test('an ordinary command starts no program', async () => {
  const { box } = project();
  box.write({
    'spy.cjs': `process.on('exit', () => console.error(process.moduleLoadList.join()));`,
  });
  const spawns = async (command: string) => {
    const argv = [process.execPath, '-r', './spy.cjs', builtHook('guard-push')];
    const { stderr } = await runProgram(box, argv, {
      stdin: JSON.stringify(bashPayload(box, command)),
    });
    return stderr.includes('child_process');
  };
  expect(await spawns('git add -A && git commit -m "Fix the cart"')).toBe(false);
  expect(await spawns('git push')).toBe(true);
});
