import { pathFrom } from '../path.ts';
import type { Follower } from '../follow.ts';
import { joinWords, word } from '../word.ts';

/** `cmd /c …` and `powershell -Command …`, `-File …` or `-EncodedCommand …`. */
export const windowsShell: Follower = async ({ program, args, cwd, fs, input }) => {
  if (program === 'cmd') {
    // Git Bash needs `//c`.
    const at = args.findIndex(({ text }) => /^\/\/?[ck]$/i.test(text));
    const rest = args.slice(at + 1);
    const quoted = rest.map((arg, index) =>
      index > 0 && /^[^"]* [^"]*$/.test(arg.text) ? word(`"${arg.text}"`, arg) : arg,
    );
    return at < 0 ? undefined : { command: joinWords(quoted), dialect: 'cmd' };
  }

  const valued = /^-(?:ex\w*|ep|w\w*|o\w*|inp\w*|v\w*)$/i;
  const at = args.findIndex(
    ({ text }, index) =>
      /^-(?:c(?:om\w*)?|f(?:ile)?|e(?:c|n\w*)?)$/i.test(text) ||
      (!text.startsWith('-') && !valued.test(args[index - 1]?.text ?? '')),
  );
  const flag = /^-(.)/.exec(args[at]?.text ?? '')?.[1]?.toLowerCase();
  const rest = at < 0 ? [] : args.slice(flag ? at + 1 : at);
  const [first] = rest;
  const dialect = 'powershell';
  if (!first || first.text === '-')
    return input && { command: await input.read(), dialect, noInput: true };
  if (flag === 'e')
    return { command: word(Buffer.from(first.text, 'base64').toString('utf16le')), dialect };
  if (flag !== 'f' && !/^\S+\.ps1$/i.test(first.text)) return { command: joinWords(rest), dialect };
  const file = pathFrom(cwd, word(first.text.replaceAll('\\', '/'))).text;
  const via = { kind: 'script', name: first.text, file } as const;
  return { command: word(fs.read(file) ?? ''), dialect, via };
};
