import { isRecord, redactSecrets, shorten, type KnownSecrets } from '@hooks/core';

const MAX_TEXT = 4000;
const MAX_REASON = 300;
const MAX_FIELDS = 12;

/** The input fields that say what a call acts on, for any tool. The others may hold contents. */
const IDENTIFYING =
  /^(?:command|pattern|glob|query|sql|description|subject|status|skill|subagent_type|action|method|server|owner|repo|branch|title|source|destination|cron)$|(?:^|[_-]|[a-z](?=[A-Z]))(?:[Pp]aths?|[Uu]r[il]|[Ii]d|ID|[Nn]ame|[Nn]umber)$/;

const HEREDOC = /(?<!<)<<-? ?\\?(["']?)([A-Za-z_][\w-]*)\1/;

/** Text that only mentions a here-document must not hide the commands after it. */
const QUOTE_OR_COMMENT = /(?<!<<-? ?(?:["'][\w-]{1,80})?)(?:"[^"]*"|'[^']*')|(?:^|\s)#.*/g;

/** Programs that turn a here-document into a file. For others, such as `psql`, it is the command. */
const SAVES_INPUT = /\b(?:tee|sponge|dd|patch|apply_patch|git apply)\b|\bcat\b[^;&|]{0,300}>/;

/** Text as it may be stored. Secrets go first, since a cut could hide what marks one. */
export function excerptOf(text: string, known?: KnownSecrets, length: number = MAX_TEXT): string {
  return shorten(redactSecrets(text, known), length);
}

/** The first line only: what follows is a program's output or a piece of a file. */
export function reasonOf(error: string, known: KnownSecrets): string {
  const [line = ''] = error
    .replace(/<\/?tool_use_error>/g, '')
    .trim()
    .split('\n', 1);
  return excerptOf(line.replace(/^PreToolUse:\S+ hook error: /, ''), known, MAX_REASON);
}

export function inputOf(input: unknown, known: KnownSecrets): Record<string, string> {
  const fields = Object.entries(isRecord(input) ? input : {})
    .filter(([key, value]) => IDENTIFYING.test(key) && [value].flat().every(isPlain))
    .slice(0, MAX_FIELDS)
    .map(([key, value]) => {
      const text = [value].flat().join(' ');
      return [key, excerptOf(key === 'command' ? withoutSavedText(text) : text, known)] as const;
    });
  return Object.fromEntries(fields);
}

function isPlain(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'number';
}

function withoutSavedText(command: string): string {
  const kept: string[] = [];
  let delimiter: string | undefined;
  for (const line of command.split('\n')) {
    if (delimiter !== undefined && line.trim() !== delimiter) continue;
    kept.push(line);
    const code = line.replace(QUOTE_OR_COMMENT, '');
    delimiter = SAVES_INPUT.test(code) ? HEREDOC.exec(code)?.[2] : undefined;
    if (delimiter !== undefined) kept.push('[contents left out]');
  }
  return kept.join('\n');
}
