import { parseFlags, type Invocation } from '@hooks/shell';
import { scriptOf } from './launch.ts';

const MIGRATES = /[mM]igrat(?:e|ions?)(?![a-z])/;

const LOOKS =
  'status|list|show|check|verify|validate|lint|generate|gen|make|new|create|diff|dry(?:-run)?|help|tests?|spec|pending|history|current|version|plan';

const TASK_RUNNERS = /^(?:npm|pnpm|yarn|bun|make|just|task|composer|turbo)$/;
const RUNNER_FLAGS = '-C -w -F -f --filter --workspace --prefix --dir --cwd';

/** Whether an invocation runs a script of the project that has "migrate" in its name. */
function namesMigration(invocation: Invocation): boolean {
  const mentions = [invocation.name, ...invocation.args].some(({ text }) => text.includes('igrat'));
  return mentions && MIGRATES.test(commandOf(invocation)[0] ?? '');
}

/**
 * For each such script in which no known tool was seen, the invocation that does its work:
 * the innermost, since wrappers on the way may set its variables.
 */
export function ownMigrations(
  all: readonly Invocation[],
  tools: readonly Invocation[],
): Invocation[] {
  const scripts = all.filter((each) => !tools.includes(each) && namesMigration(each));
  const enclosing = new Set(
    [...tools, ...scripts].flatMap(({ via }) => via.map((step) => step.invocation)),
  );
  return scripts
    .filter((script) => !enclosing.has(script) && !onlyLooks(script))
    .map((script) => {
      const inside = all.filter(({ via }) => via.some(({ invocation }) => invocation === script));
      return inside.findLast((each) => scriptOf(each).length > 0) ?? script;
    });
}

/** `migrate:status`, `new-migration.sh`, `migrate-cart.test.ts` and `migrate.js --dry-run` apply nothing. */
function onlyLooks(script: Invocation): boolean {
  const [name = '', ...args] = commandOf(script);
  const inName = new RegExp(
    `(?<![a-z])(?:${LOOKS})[\\W_]?migrat|migrat(?:e|ions?)[\\W_]?(?:${LOOKS})(?![a-z])|[._-](?:tests?|spec)\\.|^tests?[._:-]|Test\\.`,
    'i',
  );
  const [asFlag, asVerb] = [new RegExp(`^--?(?:${LOOKS})$`), new RegExp(`^(?:${LOOKS})$`)];
  return (
    inName.test(name) ||
    args.some((arg) => asFlag.test(arg)) ||
    asVerb.test(args.find((arg) => arg !== '--') ?? '')
  );
}

/** The script's name without its folders, then its arguments. */
function commandOf(invocation: Invocation): string[] {
  const { program, name, args } = invocation;
  let words = scriptOf(invocation);
  if (TASK_RUNNERS.test(program) && words.length === 0) {
    const { operands, has } = parseFlags(args, { valued: RUNNER_FLAGS, stopAtOperand: true });
    const task = operands.slice(operands[0]?.text === 'workspace' ? 2 : 0);
    const start = /^run(?:-script)?$/.test(task[0]?.text ?? '') ? 1 : 0;
    words = has('-n --dry-run') ? [] : task.slice(start);
  } else if (/^(?:ba|z)?sh$/.test(program)) {
    const { operands, has } = parseFlags(args, { valued: '-o', stopAtOperand: true });
    words = has('-c -n') ? [] : operands;
  } else if (words.length === 0 && (name.text.includes('/') || program === 'migrate')) {
    words = [name, ...args];
  }
  const [script = '', ...rest] = words.map(({ text }) => text);
  if (/node_modules|^@/.test(script)) return [];
  return [script.replace(/\/(?:main|index)\.\w+$|\/$/, '').replace(/^.*[\\/]/, ''), ...rest];
}
