import { join, relative } from 'node:path';
import { attempt, escapeRegExp, fieldOf, isRecord, pathWithin } from '@hooks/core';
import { workspacePatterns } from '@hooks/shell';
import { parse } from 'smol-toml';
import {
  folderAt,
  folderOf,
  isPlainWord,
  type Env,
  type Folder,
  type TestCommand,
} from './folder.ts';
import { GO, NODE, PYTHON, RUST, type Language } from './languages.ts';
import { affectedMembers, memberFolders, type Member } from './members.ts';
import { nodeTests, testScriptOf } from './node.ts';
import { hasTestFiles, pythonTests } from './python.ts';

/** How to test what a change affects in a workspace. */
interface Plan {
  readonly commands: readonly TestCommand[];
  /** The folders whose own command in this language is then needless. */
  readonly replaces: readonly string[];
}

/** `changed` are paths from the workspace's root. Undefined stands for everything. */
type Planner = (root: Folder, changed: readonly string[] | undefined, env: Env) => Plan | undefined;

export const WORKSPACES: readonly (readonly [Language, Planner])[] = [
  [NODE, (root, changed, env) => nxPlan(root, changed, env) ?? nodePlan(root, changed, env)],
  [RUST, cargoPlan],
  [PYTHON, uvPlan],
  [GO, goPlan],
];

/** A root script that does nothing but run the members' `test`. */
const DELEGATES =
  /^(?=.*\b(?:turbo|nx|lerna|pnpm|npm|yarn|bun)\b)(?=.*(?:turbo|nx|lerna|workspaces| -(?:r|ws)\b|--recursive|--filter))(?!.*\b(?:lint|typecheck|build)\b)[^&;|]*[ =]test(?: [^&;|]*)?$/;
const DEPENDENCIES = [
  'dependencies',
  'devDependencies',
  'peerDependencies',
  'optionalDependencies',
];
const MAX_NAMED_FILES = 50;

/** The members of the workspace at `dir` that hold one of these files, or may import one. */
export function membersReaching(dir: string, files: readonly string[]): string[] {
  const root = folderAt(dir);
  return [nodeMembers(root), uvMembers(root) ?? [], goMembers(root)].flatMap((members) => {
    const changed = files
      .filter((file) => members.some(({ folder }) => pathWithin(folder.path, file)))
      .flatMap((file) => pathWithin(dir, file) ?? []);
    return affectedMembers(root, members, changed).map(({ folder }) => folder.path);
  });
}

/** Only nx knows its graph, which comes from imports and plugins. */
function nxPlan(root: Folder, changed: readonly string[] | undefined, env: Env): Plan | undefined {
  const nx = root.has('nx.json') ? toolIn(root, root, 'nx', env) : undefined;
  if (nx === undefined) return undefined;
  const isNamed = changed && changed.length <= MAX_NAMED_FILES && changed.every(isPlainWord);
  const scope = isNamed ? `affected --files=${changed.join(',')}` : 'run-many';
  const command = `${nx} ${scope} --target=test --output-style=static`;
  return {
    commands: [{ command, dir: root.path, name: 'nx affected --target=test' }],
    replaces: [
      ...(DELEGATES.test(testScriptOf(root) ?? '') ? [root] : []),
      ...nodeMembers(root).map(({ folder }) => folder),
    ].map(({ path }) => path),
  };
}

function nodePlan(
  root: Folder,
  changed: readonly string[] | undefined,
  env: Env,
): Plan | undefined {
  const members = nodeMembers(root);
  if (!members.some(({ folder }) => nodeTests(folder))) return undefined;
  const hasTask = /"test"\s*:/.test(root.text('turbo.json') || root.text('turbo.jsonc'));
  const commandOf = ({ folder, name }: Member): string | undefined => {
    const own = testScriptOf(folder) === undefined ? undefined : nodeTests(folder);
    // turbo first builds what the tests need.
    const turbo = own && hasTask && isPlainWord(name) && toolIn(root, folder, 'turbo', env);
    return turbo ? `${turbo} run test --filter=${name} --log-prefix=none` : nodeTests(folder);
  };
  return planOf(root, members, changed, commandOf, DELEGATES.test(testScriptOf(root) ?? ''));
}

function nodeMembers(root: Folder): Member[] {
  const manifestOf = ({ text }: Folder): unknown => attempt(() => JSON.parse(text('package.json')));
  const listed = fieldOf(manifestOf(root), 'workspaces');
  const patterns = workspacePatterns(root.text('pnpm-workspace.yaml'), listed) ?? [];
  const folders = memberFolders(root, patterns, 'package.json');
  return folders
    .filter(({ path }) => path !== root.path)
    .map((folder) => {
      const manifest = manifestOf(folder);
      const lists = DEPENDENCIES.map((key) => fieldOf(manifest, key)).filter(isRecord);
      const name = fieldOf(manifest, 'name');
      const dependsOn = (other: string): boolean =>
        lists.some((list) => Object.hasOwn(list, other));
      return { folder, name: typeof name === 'string' ? name : '', dependsOn };
    });
}

function cargoPlan(root: Folder, changed: readonly string[] | undefined): Plan | undefined {
  const members = tomlMembers(root, 'Cargo.toml', ['workspace'], 'package');
  const commandOf = ({ name }: Member): string => `cargo test --no-fail-fast --package ${name}`;
  return members && planOf(root, members, changed, commandOf, true);
}

function uvPlan(root: Folder, changed: readonly string[] | undefined, env: Env): Plan | undefined {
  const members = uvMembers(root);
  const commandOf = ({ folder }: Member): string | undefined =>
    folder.path === root.path
      ? undefined
      : pythonTests(folder, env, 'uv run --all-packages python');
  const isReplaced =
    !hasTestFiles(root) &&
    members?.every((each) => each.folder.path === root.path || commandOf(each));
  return members && planOf(root, members, changed, commandOf, isReplaced === true);
}

function uvMembers(root: Folder): Member[] | undefined {
  return tomlMembers(root, 'pyproject.toml', ['tool', 'uv', 'workspace'], 'project');
}

function goPlan(root: Folder, changed: readonly string[] | undefined): Plan | undefined {
  const members = goMembers(root);
  const hasRoot = members.some(({ folder }) => folder.path === root.path);
  return planOf(root, members, changed, () => 'go test ./...', hasRoot);
}

/** A module may import another without requiring it. */
function goMembers(root: Folder): Member[] {
  const text = root.text('go.work').replace(/\/\/.*/g, '');
  const used = [...text.matchAll(/^\s*use\s*(?:\(([^)]*)\)|(.+))/gm)].flatMap(
    ([, block, single]) => (block ?? single ?? '').match(/[^\s"]+/g) ?? [],
  );
  return memberFolders(root, used, 'go.mod').map((folder) => {
    const manifest = folder.text('go.mod');
    let imports: string | undefined;
    const dependsOn = (other: string): boolean =>
      new RegExp(`[\\s"]${escapeRegExp(other)}[\\s"/]`).test(
        (imports ??= manifest + goImportsIn(folder)),
      );
    return { folder, name: /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1] ?? '', dependsOn };
  });
}

function goImportsIn({ text, files }: Folder): string {
  const sources = files(Infinity).filter((path) => path.endsWith('.go'));
  return sources
    .flatMap((path) => text(path).match(/^import\s*(?:\([^]*?^\)|.*)/gm) ?? [])
    .join('\n');
}

/** A dependency is any mention of a member's name, as the ways to write one are many. */
function tomlMembers(
  root: Folder,
  file: string,
  table: string[],
  own: string,
): Member[] | undefined {
  const valueIn = (folder: Folder, ...keys: string[]): unknown =>
    keys.reduce<unknown>(
      fieldOf,
      attempt(() => parse(folder.text(file))),
    );
  const listOf = (key: string): string[] => [valueIn(root, ...table, key) ?? []].flat().map(String);
  if (listOf('members').length === 0) return undefined;
  const patterns = ['.', ...listOf('members'), ...listOf('exclude').map((path) => `!${path}`)];
  return memberFolders(root, patterns, file).flatMap((folder) => {
    const name = valueIn(folder, own, 'name');
    if (typeof name !== 'string' || !isPlainWord(name)) return [];
    const text = folder.text(file).replaceAll('_', '-');
    const dependsOn = (other: string): boolean =>
      new RegExp(`(?<![\\w-])${escapeRegExp(other.replaceAll('_', '-'))}(?![\\w-])`, 'i').test(
        text,
      );
    return [{ folder, name, dependsOn }];
  });
}

function planOf(
  root: Folder,
  members: readonly Member[],
  changed: readonly string[] | undefined,
  commandOf: (member: Member) => string | undefined,
  replacesRoot: boolean,
): Plan {
  const commands = affectedMembers(root, members, changed).flatMap((member) => {
    const command = commandOf(member);
    return command === undefined ? [] : [{ command, dir: member.folder.path }];
  });
  const inner = members.map(({ folder }) => folder.path).filter((path) => path !== root.path);
  return { commands, replaces: replacesRoot ? [root.path, ...inner] : inner };
}

/** How to start one of the workspace's npm tools from a folder in it. */
function toolIn(root: Folder, from: Folder, name: string, env: Env): string | undefined {
  const local = join('node_modules', '.bin', name);
  if (root.has(local)) return relative(from.path, join(root.path, local));
  return folderOf(name, env) && name;
}
