import { secretsIn, type SecretFinding } from '@hooks/repo';
import type { KnownSecrets } from '@hooks/secrets';
import { parseFlags, pathFrom, word, type Invocation, type Word } from '@hooks/shell';
import { patchFor } from './unseen.ts';

const VALUED = '-d -f -s -r -a --desc --description --filename --source --remote --add';

/** The folder whose history `gh repo create --push` publishes. */
export function folderPublishedBy({ program, args, cwd }: Invocation): Word | undefined {
  if (program !== 'gh') return undefined;
  const { operands, has, value } = parseFlags(args, { valued: VALUED });
  const isCreating = /^repo (?:create|new)$/.test(commandOf(operands));
  return isCreating && has('--push') ? pathFrom(cwd, value('-s --source') ?? word('.')) : undefined;
}

/** The secrets in the files, or the input, that `gh gist` would upload. */
export async function secretsInGist(
  { program, args, cwd, fs, input }: Invocation,
  known: () => KnownSecrets,
): Promise<SecretFinding[]> {
  if (program !== 'gh') return [];
  const { operands, values } = parseFlags(args, { valued: VALUED });
  if (!/^gist (?:create|new|edit)$/.test(commandOf(operands))) return [];
  const files = [...operands.slice(2), ...values('-a --add')].flatMap((file) => {
    const text = fs.read(pathFrom(cwd, file).text);
    return text === undefined ? [] : patchFor(file.text, '', text);
  });
  const piped = input ? [patchFor('its input', '', (await input.read()).text)] : [];
  return secretsIn([...files, ...piped], { known: known(), root: cwd.text });
}

function commandOf([topic, verb]: readonly Word[]): string {
  return `${topic?.text} ${verb?.text}`;
}
