/** Harmless commands of the kinds that agents run most, each with a piece of its output. They really run. */
const COMMANDS = [
  ['git status', 'On branch'],
  ["sed -n '1,40p' src/part-0/file-7.ts", 'value = 7'],
  ['ls -la src/part-1 | head -20', 'file-100.ts'],
  ['grep -n "value\\|total" src/part-2/file-201.ts | head -50', 'value = 201'],
  ['git log --oneline -5 && echo "---" && git diff --stat', 'Start'],
  ['cat package.json', 'scripts'],
  ['ls .prettierrc* 2>/dev/null || echo "no config"', 'no config'],
  ['grep -rn "value = 42;" src/part-0 --include="*.ts"', 'file-42.ts'],
  ['sh scripts/check.sh 2>&1 | tail -15', 'all good'],
  ['find src/part-3 -name "file-30*.ts" | sort | head', 'file-300.ts'],
  ['git show --no-patch --format=fuller HEAD', 'AuthorDate'],
  ['wc -l src/part-0/file-1.ts src/part-0/file-2.ts', 'total'],
  ['mkdir -p build && echo "ready" > build/status.txt && cat build/status.txt', 'ready'],
  ['which git 2>/dev/null || echo "git not found"', '/git'],
  ['(cd src/part-0 && head -3 file-3.ts)', 'value = 3'],
  ['for f in src/part-0/file-1?.ts; do echo "== $f"; done | tail -3', 'file-19.ts'],
  ['git branch --show-current', 'feature'],
  ['sh scripts/check.sh --all 2>&1 | grep -E "(good|failed)" | head -20', 'all good'],
  ['git add -A && git status --short && echo "staged"', 'staged'],
] as const;

/** What they need, beside a few hundred files under `src`. */
export const PROJECT_FILES = {
  '.gitignore': '.env\nnode_modules/\ndist/\nbuild/\n',
  '.env': 'API_TOKEN=q7Vd2mXk9LpR4tZs8WbN\n',
  'package.json': JSON.stringify({ scripts: { test: 'sh scripts/check.sh' } }),
  'scripts/check.sh': 'echo "all good"\n',
  'notes.txt': 'Step 0.\n',
};

/** One a run, in turn. */
export function commandFor(run: number): readonly [command: string, output: string] {
  return COMMANDS[run % COMMANDS.length] ?? COMMANDS[0];
}
