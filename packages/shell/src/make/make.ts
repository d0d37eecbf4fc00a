import { glob } from '../files/glob.ts';
import { parseFlags } from '../flags.ts';
import { deeper, UnreadableCommand } from '../limits.ts';
import { pathFrom, resolvePath } from '../path.ts';
import type { Follower, Inner, Session } from '../shell.ts';
import type { Invocation } from '../types.ts';
import { entryOf, UNKNOWN, word } from '../word.ts';
import { expand, isVague, stemOf, type Scope } from './expand.ts';
import { readMakefile, type Makefile, type Rule } from './makefile.ts';

const DEFAULTS = { RM: 'rm -f', MAKE: 'make', SHELL: '/bin/sh', CC: 'cc', CXX: 'c++', AR: 'ar' };

/** The recipes that make would run: prerequisites first, and not those that are up to date. */
export const make: Follower = (invocation, session) => {
  try {
    return recipes(invocation, session);
  } catch (error) {
    if (error instanceof UnreadableCommand) return undefined;
    throw error;
  }
};

function recipes(
  { args, cwd: start, env, fs }: Invocation,
  { budget }: Session,
): Inner[] | undefined {
  const { operands, has, value, values } = parseFlags(args, {
    valued: '-C -f -I -o -W --directory --file --makefile',
  });
  const cwd = values('-C --directory').reduce(pathFrom, start);
  const folder = cwd.value;
  if (
    folder === undefined ||
    has('-n -q -t -v -h --dry-run --just-print --recon --question --touch --version --help')
  )
    return undefined;
  const stat = (name: string): ReturnType<typeof fs.stat> => fs.stat(resolvePath(folder, name));
  const name =
    value('-f --file --makefile')?.text ?? ['GNUmakefile', 'makefile', 'Makefile'].find(stat);
  if (name === undefined) return undefined;
  const file = fs.spelling(resolvePath(folder, name));

  const goals = operands
    .map(({ text }) => text)
    .filter((text) => !text.includes('=') && !/^\d+$/.test(text));
  const given = Object.fromEntries(
    operands
      .filter(({ text }) => text.includes('='))
      .map(({ text }) => [text.replace(/=.*/s, ''), text.slice(text.indexOf('=') + 1)]),
  );
  const builtIn = {
    ...DEFAULTS,
    CURDIR: folder,
    PWD: start.text,
    MAKEFILE_LIST: name,
    MAKECMDGOALS: goals.join(' '),
  };
  const makefile: Makefile = {
    rules: [],
    variables: new Map(),
    exported: new Set(Object.keys(given)),
  };
  const scope: Scope = {
    folder,
    budget,
    lookUp: (key) =>
      entryOf(given, key) ??
      makefile.variables.get(key) ??
      entryOf(builtIn, key) ??
      env.get(key)?.text.replaceAll('$', '$$$$'),
    wildcard: (pattern) =>
      glob(word(pattern), { cwd, fs }, budget, {})
        .map(({ text }) => text)
        .filter(stat),
  };
  const read = (each: string): string | undefined => fs.read(resolvePath(folder, each));
  readMakefile(read(name) ?? '', makefile, { ...scope, read });

  const rulesFor = (target: string): Rule[] =>
    makefile.rules.filter(({ targets }) => targets.includes(target));
  const phony = new Set(rulesFor('.PHONY').flatMap(({ prerequisites }) => prerequisites));
  const exportsAll = makefile.exported.has('*') || rulesFor('.EXPORT_ALL_VARIABLES').length > 0;
  const exported = [
    ...makefile.exported,
    ...[...makefile.variables.keys()].filter((key) => exportsAll || env.get(key)),
  ];
  const remade = new Map<string, boolean>();
  const inners: Inner[] = [];

  function visit(target: string, inherited: Record<string, string>, depth: number): boolean {
    if (remade.has(target)) return remade.get(target) === true;
    remade.set(target, false);
    budget.checkTime();
    const rules = rulesFor(target);
    const [implicit, stem = ''] = rules.some(({ recipe }) => recipe.length > 0)
      ? []
      : patternRule(makefile, target);
    if (implicit) rules.push(implicit);
    const own = {
      ...inherited,
      ...Object.fromEntries(rules.flatMap(({ variable }) => (variable ? [variable] : []))),
    };
    const prerequisites = rules.flatMap((rule) =>
      rule.prerequisites.map((each) => each.replace('%', () => stem)),
    );
    const built = phony.has(target) ? undefined : stat(target)?.modified;
    const newer = prerequisites.filter(
      (each) => visit(each, own, deeper(depth)) || (stat(each)?.modified ?? 0) > (built ?? 0),
    );
    if (built !== undefined && newer.length === 0 && !has('-B --always-make')) return false;

    const automatic = {
      '@': target,
      '<': prerequisites[0] ?? '',
      '^': prerequisites.join(' '),
      '?': newer.join(' '),
      '*': stem,
      '@D': target.replace(/\/?[^/]*$/, '') || '.',
    };
    const local: Scope = {
      ...scope,
      lookUp: (key) => entryOf({ ...own, ...given, ...automatic }, key) ?? scope.lookUp(key),
    };
    const variables = [...exported, ...Object.keys(own)].map((key) => {
      const text = expand(local.lookUp(key) ?? '', local);
      return [key, word(isVague(text) ? UNKNOWN : text, { fromScript: true })] as const;
    });
    const lines = rules
      .flatMap(({ recipe }) => recipe)
      .flatMap((line) => expand(line, local).split('\n'))
      .map((line) => line.replace(/^[\s@+-]+/, ''));
    for (const line of rulesFor('.ONESHELL').length > 0 ? [lines.join('\n')] : lines) {
      inners.push({
        command: word(line, { fromScript: true }),
        cwd,
        env: Object.fromEntries(variables),
        via: { kind: 'make-target', name: target, file },
      });
    }
    remade.set(target, true);
    return true;
  }

  const first =
    makefile.variables.get('.DEFAULT_GOAL') ??
    makefile.rules
      .flatMap(({ targets, variable }) => (variable ? [] : targets))
      .find((target) => !/^\.|%/.test(target));
  for (const goal of goals.length > 0 ? goals : [first ?? '']) visit(goal, {}, 0);
  return inners;
}

function patternRule({ rules }: Makefile, target: string): [Rule, string] | [] {
  for (const rule of rules) {
    const stem = rule.targets
      .filter((each) => each.includes('%') && each !== '%')
      .map((each) => stemOf(each, target))
      .find(Boolean);
    if (stem && rule.recipe.length > 0) return [rule, stem];
  }
  return [];
}
