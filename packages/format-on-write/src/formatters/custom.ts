import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { removeTree } from '@hooks/core';
import type { Context } from '@hooks/core';
import { runShell, type RunResult } from '@hooks/repo';
import { failureOf, runSettings } from '@hooks/tools';
import { draftBeside } from '../files/drafts.ts';
import type { CustomFormatter } from '../options.ts';
import { failed, type Outcome } from '../outcome.ts';

/** The path reaches the shell as a variable, so that no file name is ever read as syntax. */
const FILE = process.platform === 'win32' ? '"%FORMAT_FILE%"' : '"$FORMAT_FILE"';
const PLACEHOLDER = /(["']?)\{file\}\1/g;

/** A command that rewrites a file gets a copy, so that its crash cannot tear the real one. */
export async function formatWithCustom(
  { command, cwd = '.', stdin = false }: CustomFormatter,
  { file, text, root }: { file: string; text: string; root: string },
  context: Context,
): Promise<Outcome> {
  const template = stdin || command.includes('{file}') ? command : `${command} {file}`;
  const run = (path: string, input?: string): Promise<RunResult> =>
    runShell(
      template.replace(PLACEHOLDER, () => FILE),
      { ...runSettings(context, resolve(root, cwd), { variables: { FORMAT_FILE: path } }), input },
    );
  const name = `\`${command}\``;

  if (stdin) {
    const result = await run(file, text);
    const isWhole = result.ok && !result.truncated;
    return isWhole ? { kind: 'formatted', text: result.stdout } : failed(failureOf(name, result));
  }
  const draft = draftBeside(file);
  const copy = join(draft, basename(file));
  try {
    mkdirSync(draft, { mode: 0o700 });
    writeFileSync(copy, text);
    const result = await run(copy);
    if (result.ok) return { kind: 'formatted', text: readFileSync(copy, 'utf8') };
    const inDraft = new RegExp(`${basename(draft)}[\\\\/]`, 'g');
    return failed(failureOf(name, result).replace(inDraft, ''));
  } finally {
    removeTree(draft);
  }
}
