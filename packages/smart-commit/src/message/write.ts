import { headCommit, runProcess, type Checkout, type FilePatch } from '@hooks/repo';
import { openGit } from '../git.ts';
import type { Options } from '../options.ts';
import { checkReply, isChinese } from './check.ts';
import { plainMessage } from './plain.ts';
import { promptFor, SYSTEM_PROMPT } from './prompt.ts';

/** No tools, no hooks, no project files and no saved transcript. */
const BARE_CLIENT = ['-p', '--safe-mode', '--tools', '', '--no-session-persistence'];

/** A Conventional Commit for these patches. `fault` says why the model did not write it. */
export async function writeMessage(
  checkout: Checkout,
  patches: readonly FilePatch[],
  options: Options,
): Promise<{ message: string; fault?: string }> {
  const { model, language, modelTimeoutSeconds } = options;
  const history = await recentSubjects(checkout);
  const mustBeChinese = /^(?:zh\b|chinese|中文)/i.test(language ?? '');
  const usesChinese =
    language === undefined && history.filter(isChinese).length > history.length / 2;
  const plain = plainMessage(patches, mustBeChinese || usesChinese ? 'zh' : 'en');
  if (model === false) return { message: plain };

  const reply = await runProcess(
    'claude',
    [...BARE_CLIENT, '--model', model, '--system-prompt', SYSTEM_PROMPT],
    {
      cwd: checkout.root,
      input: promptFor(patches, history, options),
      timeoutMs: modelTimeoutSeconds * 1000,
      maxBytes: 64 * 1024,
    },
  );
  const message = reply.ok ? checkReply(reply.stdout, { history, mustBeChinese }) : undefined;
  if (message !== undefined) return { message };
  const faults = {
    notStarted: '`claude` is not on the PATH',
    timedOut: `the model took over ${modelTimeoutSeconds} s`,
    killed: '`claude -p` was killed',
    exited: reply.ok
      ? "the model's reply was off format"
      : `\`claude -p\` exited with ${reply.exitCode}`,
  };
  return { message: plain, fault: faults[reply.ending] };
}

async function recentSubjects(checkout: Checkout): Promise<string[]> {
  if (headCommit(checkout) === undefined) return [];
  const log = await openGit(checkout).raw(
    'log',
    '-15',
    '--no-merges',
    '--no-show-signature',
    '--format=%s',
  );
  return log.split('\n').filter(Boolean);
}
