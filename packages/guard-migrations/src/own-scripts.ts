import { parseFlags, type Invocation, type Word } from '@hooks/shell';
import { scriptOf } from './launch.ts';

const MIGRATES = /[mM]igrat(?:e|ions?)(?![a-z])/;

const LOOKS =
  '(?:status|list|show|check|verify|validate|lint|generate|gen|make|new|create|diff|dry(?:-run)?|help|tests?|spec|pending|history|current|version|plan)';

/** `migrate:status`, `new-migration.sh` and `migrate-cart.test.ts` apply nothing. */
const LOOKS_BY_NAME = `(?<![a-z])${LOOKS}[\\W_]?migrat|migrat(?:e|ions?)[\\W_]?${LOOKS}(?![a-z])|[._-](?:tests?|spec)\\.|^tests?[._:-]|Test\\.`;
/** Nor do `migrate.js status` and `migrate.js up --dry-run`. */
const LOOKS_BY_ARGUMENTS = `(?:^(?:-- )?|(?:^| )--?)${LOOKS}(?: |$)`;

const TASK_RUNNERS = /^(?:npm|pnpm|yarn|bun|make|just|task|composer|turbo)$/;
const RUNNER_FLAGS = '-C -w -F -f --filter --workspace --prefix --dir --cwd';

/**
 * For each script of the project that has "migrate" in its name and in which no known tool was
 * seen, the invocation that does its work: the innermost, since wrappers may set its variables.
 */
export function ownMigrations(
  all: readonly Invocation[],
  tools: readonly Invocation[],
): Invocation[] {
  const scripts = all.filter(
    (each) => MIGRATES.test(commandOf(each)[0] ?? '') && !tools.includes(each),
  );
  const enclosing = new Set(
    [...tools, ...scripts].flatMap(({ via }) => via.map((step) => step.invocation)),
  );
  return scripts.flatMap((script) => {
    const [name = '', ...args] = commandOf(script);
    const onlyLooks =
      new RegExp(LOOKS_BY_NAME, 'i').test(name) ||
      new RegExp(LOOKS_BY_ARGUMENTS).test(args.join(' '));
    if (onlyLooks || enclosing.has(script)) return [];
    const inside = all.filter(({ via }) => via.some(({ invocation }) => invocation === script));
    return inside.findLast((each) => scriptOf(each).length > 0) ?? script;
  });
}

/** The script's name without its folders, then its arguments. */
function commandOf(invocation: Invocation): string[] {
  const [script = '', ...rest] = scriptWords(invocation).map(({ text }) => text);
  if (/node_modules|^@/.test(script)) return [];
  return [script.replace(/\/(?:main|index)\.\w+$|\/$/, '').replace(/^.*[\\/]/, ''), ...rest];
}

function scriptWords(invocation: Invocation): readonly Word[] {
  const { program, name, args } = invocation;
  const words = scriptOf(invocation);
  if (words.length > 0) return words;
  if (TASK_RUNNERS.test(program)) {
    const { operands, has } = parseFlags(args, { valued: RUNNER_FLAGS, stopAtOperand: true });
    const task = operands.slice(operands[0]?.text === 'workspace' ? 2 : 0);
    return has('-n --dry-run')
      ? []
      : task.slice(/^run(?:-script)?$/.test(task[0]?.text ?? '') ? 1 : 0);
  }
  if (/^(?:ba|z)?sh$/.test(program)) {
    const { operands, has } = parseFlags(args, { valued: '-o', stopAtOperand: true });
    return has('-c -n') ? [] : operands;
  }
  return name.text.includes('/') || program === 'migrate' ? [name, ...args] : [];
}
