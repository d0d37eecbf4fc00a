import { join, relative } from 'node:path';
import { folderOf, isPlainWord, type Env, type Folder, type TestCommand } from './folder.ts';
import { GO, NODE, PYTHON, RUST, type Language } from './languages.ts';
import { affectedAmong, CARGO, GO_WORK, membersOf, NPM, UV } from './members.ts';
import type { Layout, Member } from './members.ts';
import { nodeTests, testScriptOf } from './node.ts';
import { hasTestFiles, pythonTests } from './python.ts';

/** How to test what a change affects in a workspace. */
interface Plan {
  readonly language: Language;
  readonly commands: readonly TestCommand[];
  /** The folders whose own command in this language is then needless. */
  readonly replaces: readonly string[];
}

interface Workspace {
  readonly language: Language;
  readonly layout: Layout;
  readonly commandOf: (member: Member, root: Folder, env: Env) => string | undefined;
  /** Whether the members' commands test all that the root's own would. */
  readonly coversRoot: (root: Folder, untested: readonly Member[], isMember: boolean) => boolean;
}

/** A root script that does nothing but run the members' `test`. */
const DELEGATES =
  /^(?=.*\b(?:turbo|nx|lerna|pnpm|npm|yarn|bun)\b)(?=.*(?:turbo|nx|lerna|workspaces| -(?:r|ws)\b|--recursive|--filter))(?!.*\b(?:lint|typecheck|build)\b)[^&;|]*[ =]test(?: [^&;|]*)?$/;
const MAX_NAMED_FILES = 50;

const WORKSPACES: readonly Workspace[] = [
  {
    language: NODE,
    layout: NPM,
    commandOf({ folder, name }, root, env) {
      const hasTask = /"test"\s*:/.test(root.text('turbo.json') || root.text('turbo.jsonc'));
      // turbo first builds what the tests need.
      const turbo =
        hasTask && testScriptOf(folder) && isPlainWord(name) && toolIn(root, folder, 'turbo', env);
      return turbo ? `${turbo} run test --filter=${name} --log-prefix=none` : nodeTests(folder);
    },
    coversRoot: (root) => DELEGATES.test(testScriptOf(root) ?? ''),
  },
  {
    language: RUST,
    layout: CARGO,
    commandOf: ({ name }) =>
      isPlainWord(name) ? `cargo test --no-fail-fast --package ${name}` : undefined,
    coversRoot: () => true,
  },
  {
    language: PYTHON,
    layout: UV,
    commandOf: ({ folder }, root, env) =>
      folder.path === root.path
        ? undefined
        : pythonTests(folder, env, 'uv run --all-packages python'),
    coversRoot: (root, untested) => !hasTestFiles(root) && untested.length === 0,
  },
  {
    language: GO,
    layout: GO_WORK,
    commandOf: () => 'go test ./...',
    coversRoot: (_, __, isMember) => isMember,
  },
];

/** `changed` are paths from the workspace's root. Undefined stands for everything. */
export function plansIn(root: Folder, changed: readonly string[] | undefined, env: Env): Plan[] {
  return WORKSPACES.flatMap(({ language, layout, commandOf, coversRoot }) => {
    const members = membersOf(root, layout);
    const inner = members.filter(({ folder }) => folder.path !== root.path);
    const tested = members.filter((member) => commandOf(member, root, env));
    const nx = language === NODE ? nxCommand(root, changed, env) : undefined;
    if (!nx && tested.length === 0) return [];
    const commands =
      nx ??
      affectedAmong(members, root, layout, changed).flatMap((member) => {
        const command = commandOf(member, root, env);
        return command ? { command, dir: member.folder.path } : [];
      });
    const untested = inner.filter((member) => !tested.includes(member));
    const own = coversRoot(root, untested, inner.length < members.length) ? [root.path] : [];
    return { language, commands, replaces: [...own, ...inner.map(({ folder }) => folder.path)] };
  });
}

/** Only nx knows its graph, which comes from imports and plugins. */
function nxCommand(
  root: Folder,
  changed: readonly string[] | undefined,
  env: Env,
): TestCommand[] | undefined {
  const nx = root.has('nx.json') && toolIn(root, root, 'nx', env);
  const isNamed = changed && changed.length <= MAX_NAMED_FILES && changed.every(isPlainWord);
  const scope = isNamed ? `affected --files=${changed.join(',')}` : 'run-many';
  const command = `${nx} ${scope} --target=test --output-style=static`;
  return nx ? [{ command, dir: root.path, name: 'nx affected --target=test' }] : undefined;
}

/** How to start one of the workspace's npm tools from a folder in it. */
function toolIn(root: Folder, from: Folder, name: string, env: Env): string | undefined {
  const local = join('node_modules', '.bin', name);
  if (root.has(local)) return relative(from.path, join(root.path, local));
  return folderOf(name, env) && name;
}
