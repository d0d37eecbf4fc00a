import { PROJECT_FILES } from '../commands.ts';
import { GUARDS, manyFiles, repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';
import { openSession, type Session } from '../session.ts';
import { decides, gitStatus, isSilent, type Check } from '../timing.ts';

const [asks, denies] = [decides('ask'), decides('deny')];
const ROW = "INSERT INTO orders VALUES (1, 'a note; with a semicolon', 19.99);\n";
const FILES = {
  ...PROJECT_FILES,
  '.env': 'DATABASE_URL=postgres://app@db.prod.invalid/shop\n',
  'package.json': JSON.stringify({ scripts: { reset: 'prisma migrate reset' } }),
  'prisma/schema.prisma': 'datasource db {\n  url = env("DATABASE_URL")\n}\n',
  'drizzle.config.ts':
    'export default defineConfig({ dbCredentials: { url: process.env.DATABASE_URL! } });\n',
  'large.sql': ROW.repeat(50_000),
};

/** A feature branch with `outgoing` files in a commit that is not pushed, and work that is not committed. */
function atWork(files: number, outgoing: number): Promise<Session> {
  const box = repositoryOf(files, GUARDS, FILES);
  box.git('config', 'remote.origin.url', '../remote.git');
  box.git('config', 'remote.origin.fetch', '+refs/heads/*:refs/remotes/origin/*');
  box.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  box.write(manyFiles('committed', outgoing));
  box.git('add', '-A');
  box.git('commit', '-qm', 'Add a feature');
  box.write({
    ...manyFiles('node_modules', outgoing * 10),
    'src/part-0/file-0.ts': 'edited',
    [`${box.home}/.kube/config`]: 'current-context: prod-eu\n',
  });
  return openSession(box);
}

/** These are only judged. None is run. */
function judging({ judge }: Session, cases: Record<string, Check>): Record<string, Contender> {
  return Object.fromEntries(
    Object.entries(cases).map(([command, check]) => [command, () => judge(command, check)]),
  );
}

const small: Scenario = {
  name: 'guards: something to judge, 100 files',
  runs: 7,
  async prepare() {
    const session = await atWork(100, 10);
    const heredoc = `cat > new.txt <<'EOF'\n${'rm -rf is text here\n'.repeat(50_000)}EOF`;
    return {
      ...judging(session, {
        'rm -rf node_modules': isSilent,
        'rm -rf src': asks,
        'git reset --hard': asks,
        'cat .env': ({ stdout }) => stdout.includes('expose'),
        'git push -f origin main': denies,
        'git push -u origin HEAD': isSilent,
        'npm run reset': denies,
        'npx drizzle-kit push': denies,
        'psql shop -f large.sql': isSilent,
        'kubectl scale deploy/api --replicas 0': asks,
        'pkill -x no-such-program': isSilent,
      }),
      'a 1 MB heredoc': () => session.judge(heredoc),
    };
  },
};

const large: Scenario = {
  name: 'guards: something to judge, 20,000 files',
  runs: 3,
  warmUps: 1,
  async prepare() {
    const session = await atWork(20_000, 2000);
    return {
      'git status': gitStatus(session.box),
      ...judging(session, {
        'grep -rn "value" src': isSilent,
        'rm -rf node_modules': isSilent,
        'rm -rf src': asks,
        'git push -u origin HEAD': isSilent,
      }),
    };
  },
};

export default [small, large];
