import { join } from 'node:path';
import { createSandbox, runBash, type Files, type Sandbox } from '@hooks/kit';
import pack from '../src/index.ts';

export const TOKEN = `ghp${'_'}${'Zq3xK9mTb7Rw2LpV8nYc4HdJ6sFg5A1e'.repeat(2).slice(0, 36)}`;

export function commit(box: Sandbox, files: Files) {
  box.write(files);
  box.git('add', '-f', '--', ...Object.keys(files));
  box.git('commit', '-qm', 'Change');
}

/** A project with a bare remote beside it. `feature` is checked out, one commit ahead. */
export function project(files: Files = {}, name?: string) {
  const box = createSandbox({
    git: true,
    files: { 'README.md': '# Shop\n', 'src/cart.js': 'total();\n', ...files },
    ...(name && { name }),
  });
  const remote = join(box.home, 'remote.git');
  box.git('init', '-q', '--bare', '--template=', remote);
  box.git('remote', 'add', 'origin', remote);
  box.git('push', '-q', 'origin', 'main:develop', 'main:release/1.0', 'main:theirs');
  box.git('push', '-qu', 'origin', 'main');
  box.git('remote', 'set-head', 'origin', 'main');
  box.git('switch', '-qc', 'feature');
  box.git('push', '-qu', 'origin', 'feature');
  commit(box, { 'src/tax.js': 'tax();\n' });
  return box;
}

/** The command is only text for the guard. It is never run. */
export async function verdictOn(box: Sandbox, command: string, options?: Record<string, unknown>) {
  const verdict = await runBash(pack, command, { box, ...(options && { options }) });
  if (verdict?.text.includes('could not')) throw new Error(verdict.text);
  return verdict?.kind ?? 'pass';
}

export async function reasonFor(box: Sandbox, command: string) {
  return (await runBash(pack, command, { box }))?.text;
}

/** A table with a verdict and a command on each line. */
export function cases([text = '']: TemplateStringsArray) {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => [line.slice(0, 4).trim(), line.slice(5)] as const);
}
