import { pathMatcher } from '@hooks/core';
import { holdsSecret } from '@hooks/secrets';
import { among, parseFlags, type Effect, type Invocation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { filesIn } from './nearby.ts';
import type { Policy } from './policy.ts';

const UPLOADERS = 'scp rsync aws gcloud gsutil rclone';
/** With these, we cannot tell which files are sent. */
const FILTERS = '-f -F -x --filter --filter-from --include --exclude-from --files-from';
const DEPTH = 3;

/** The secret files that go to another machine inside a folder. */
export function uploadedWith(
  { kind, path }: Effect,
  { program, args }: Invocation,
  policy: Policy,
): string[] {
  if (kind !== 'read' || path === undefined || !among(UPLOADERS, program)) return [];
  const { has, values } = parseFlags(args, { valued: '--exclude' });
  if (program !== 'scp' && has(FILTERS)) return [];
  const patterns = values('--exclude').map(({ text }) => text);
  const isExcluded = pathMatcher(patterns, path).matches;
  return filesIn(path, DEPTH).filter(
    (file) =>
      policy.isSecret(file) && !isExcluded(file) && holdsSecret(disk.read(file) ?? '', file),
  );
}
