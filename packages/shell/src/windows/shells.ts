import { pathFrom } from '../path.ts';
import type { Follower } from '../shell.ts';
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
  if (flag === 'e') return { command: word(decode(first.text)), dialect };
  if (flag !== 'f' && !/^\S+\.ps1$/i.test(first.text)) return { command: joinWords(rest), dialect };
  const file = pathFrom(cwd, word(first.text.replaceAll('\\', '/'))).text;
  return {
    command: word(fs.read(file) ?? ''),
    dialect,
    parameters: [word(file), ...rest.slice(1)],
    via: { kind: 'script', name: first.text, file },
  };
};

function decode(base64: string): string {
  try {
    return new TextDecoder('utf-16le').decode(
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    );
  } catch {
    // PowerShell would refuse it too.
    return '';
  }
}
