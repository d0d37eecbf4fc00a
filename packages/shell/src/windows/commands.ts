import { collect } from '../bash/capture.ts';
import { unknownIn, type Output, type Shell } from '../shell.ts';
import type { Input, Word } from '../types.ts';
import { byEachName, joinWords, splitWord, word } from '../word.ts';
import { CMDLETS } from './cmdlets.ts';
import { Parameters, type Argument } from './parameters.ts';
import { launchAs, windowsVariable, withSlashes } from './paths.ts';

const ALIASES = byEachName({ 'kill spps': 'Stop-Process', 'ps gps': 'Get-Process' });

/** Runs a cmdlet, a .NET method or a program, and gives what it puts out. */
export async function runCommand(
  [head, ...args]: readonly Argument[],
  piped: readonly Word[] | undefined,
  shell: Shell,
): Promise<readonly Word[]> {
  const name = head?.words[0];
  if (!name) return [];
  const lower = name.text.toLowerCase();
  const cmdlet = CMDLETS.get(lower.replace(/^microsoft\.[\w.]+\\/, ''));
  if (cmdlet) {
    const given = new Parameters(args);
    return given.has('whatif') ? [] : cmdlet(given, shell, piped);
  }

  const words = args.flatMap((arg) => arg.words);
  if (/^\[(?:system\.)?io\.path\]::gettemppath/.test(lower))
    return [windowsVariable('TEMP', shell) ?? unknownIn(shell)];
  if (/^robocopy(?:\.exe)?$/.test(lower)) {
    const has = (pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text));
    const folders = words.slice(0, 2).map((folder) => withSlashes(word(`${folder.text}/`, folder)));
    if (!has(/^\/l$/i))
      await launchAs(has(/^\/(?:mir|purge)$/i) ? 'rsync -a --delete' : 'rsync -a', folders, shell);
    return [];
  }
  const method = /^\[(?:system\.)?io\.(?:file|directory)\]::(delete|writeall)/.exec(lower)?.[1];
  if (method) {
    const command = method === 'writeall' ? 'tee' : words[1]?.text === 'True' ? 'rm -r' : 'rm -d';
    await launchAs(command, words.slice(0, 1).map(withSlashes), shell);
    return [];
  }

  const input: Input | undefined = piped && {
    kind: 'pipe',
    read: () => Promise.resolve(joinWords(piped, '\n')),
  };
  // A relative path such as `.\src` means the same to a program as `./src`.
  const native = lower.startsWith('cmd')
    ? words
    : words.map((each) => (/^[\w.-]+(?:\\[\w. *-]*)+$/.test(each.text) ? withSlashes(each) : each));
  const program = lower.endsWith('.ps1')
    ? [word('pwsh'), word('-File'), name]
    : [word(ALIASES.get(lower) ?? withSlashes(name).text, name)];
  const output: Output[] = [];
  await shell.session.launch({ words: [...program, ...native], input }, { ...shell, output });
  const printed = await collect(output);
  return splitWord(printed.value === undefined ? { source: name.text, ...printed } : printed, '\n');
}
