import { endTree, runProcess } from '@hooks/repo';

/** A variable that all the processes of one run inherit. */
export const RUN_MARK = 'HOOK_PACKS_TEST_RUN';

/** Build tools leave these on purpose, to make the next run faster. */
const BUILD_DAEMON = /GradleDaemon|KotlinCompileDaemon|sccache|MSBuild\.dll|VBCSCompiler|watchman/;

/** Ends the servers that a run detached from its process group. */
export async function endLeftovers(mark: string): Promise<void> {
  if (process.platform === 'win32') return;
  const { stdout } = await runProcess('ps', ['axeww', '-o', 'pgid=', '-o', 'command='], {
    brief: true,
  });
  const groups = stdout
    .split('\n')
    .filter((line) => line.includes(` ${RUN_MARK}=${mark}`))
    .filter((line) => !BUILD_DAEMON.test(line.trim().replace(/ [A-Z_]+=.*/, '')))
    .map((line) => Number.parseInt(line, 10));
  await Promise.all([...new Set(groups)].map(endTree));
}
