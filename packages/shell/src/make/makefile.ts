import { deeper } from '../limits.ts';
import { among, UNKNOWN } from '../word.ts';
import { expand, isVague, namesIn, topLevel, type Scope } from './expand.ts';

export interface Rule {
  readonly targets: readonly string[];
  readonly prerequisites: readonly string[];
  readonly recipe: string[];
  /** As in `deploy: ENV = production`. */
  readonly variables?: Readonly<Record<string, string>>;
}

export interface Makefile {
  readonly rules: Rule[];
  readonly variables: Map<string, string>;
  /** The names exported, or `*` for all. */
  readonly exported: Set<string>;
}

const LINE = /^ *define\s[^]*?(?:^\s*endef\b|$(?![^]))|.+/gm;
const ASSIGNMENT = /^((?:export|override)\s+)*([^\s:=?+!#]+)\s*(:{0,3}=|[?+!]=)\s*(.*)$/s;

/** Adds a file's rules and variables. Where a conditional cannot be decided, both sides count. */
export function readMakefile(text: string, into: Makefile, scope: Scope, depth = 0): void {
  // A `define` and its body count as one line.
  const lines =
    text
      .replaceAll('\r\n', '\n')
      .replace(/\\\n\s*/g, ' ')
      .match(LINE) ?? [];
  const conditions: { active: boolean | undefined; taken: boolean }[] = [];
  let rule: Rule | undefined;

  for (const raw of lines) {
    const skipping = conditions.some(({ active }) => active === false);
    if (raw.startsWith('\t') && rule) {
      if (!skipping) rule.recipe.push(raw.slice(1));
      continue;
    }
    const line = raw.replace(/(?<!\\)#.*/, '').trim();
    const [keyword = ''] = line.split(/[\s(]/, 1);
    const rest = line.slice(keyword.length).trim();

    if (among('ifeq ifneq ifdef ifndef', keyword)) {
      const active = decide(line, scope);
      conditions.push({ active, taken: active === true });
    } else if (keyword === 'else') {
      const last = conditions.pop();
      const own = rest ? decide(rest, scope) : last?.active === false || undefined;
      const active = !last?.taken && own;
      conditions.push({ active, taken: last?.taken === true || active === true });
    } else if (keyword === 'endif') conditions.pop();
    else if (skipping || line === '') continue;
    else if (keyword === 'define') {
      const [head = '', ...body] = raw.split('\n').slice(0, -1);
      into.variables.set(/define\s+([^\s:?+=]*)/.exec(head)?.[1] ?? '', body.join('\n'));
    } else if (ASSIGNMENT.test(line)) {
      const isUncertain = conditions.some(({ active }) => active === undefined);
      define(line, into, scope, isUncertain);
    } else if (among('include -include sinclude', keyword)) {
      const names = namesIn(expand(rest, scope)).flatMap((pattern) => scope.wildcard(pattern));
      for (const name of names) readMakefile(scope.read(name), into, scope, deeper(depth));
    } else if (keyword === 'export') {
      for (const name of rest && !rest.includes('$') ? namesIn(rest) : ['*'])
        into.exported.add(name);
    } else {
      rule = ruleIn(line, scope);
      if (rule) into.rules.push(rule);
    }
  }
}

function define(line: string, into: Makefile, scope: Scope, uncertain: boolean): void {
  const [, modifier, name = '', operator = '', text = ''] = ASSIGNMENT.exec(line) ?? [];
  const old = scope.lookUp(name);
  if (modifier?.startsWith('export')) into.exported.add(name);
  if (operator === '?=' && old !== undefined) return;
  let value = text;
  if (uncertain && into.variables.has(name)) value = UNKNOWN;
  else if (operator === '+=') value = `${old ?? ''} ${text}`.trim();
  else if (operator === '!=') value = `$(shell ${text})`;
  else if (operator.startsWith(':')) value = expand(text, scope).replaceAll('$', '$$$$');
  into.variables.set(name, value);
}

function ruleIn(line: string, scope: Scope): Rule | undefined {
  const colon = topLevel(line, 0, ':');
  if (colon === line.length) return undefined;
  const targets = namesIn(expand(line.slice(0, colon), scope));
  const rest = line.slice(colon).replace(/^::?\s*/, '');
  const [, , name, , text = ''] = ASSIGNMENT.exec(rest) ?? [];
  if (name) return { targets, prerequisites: [], recipe: [], variables: { [name]: text } };
  const end = topLevel(rest, 0, ';');
  const prerequisites = namesIn(expand(rest.slice(0, end), scope)).filter((each) => each !== '|');
  return { targets, prerequisites, recipe: end < rest.length ? [rest.slice(end + 1)] : [] };
}

function decide(line: string, scope: Scope): boolean | undefined {
  const [, negated, kind, rest = ''] = /^if(n?)(eq|def)\s*(.*)/.exec(line) ?? [];
  if (kind === 'def') return Boolean(scope.lookUp(expand(rest, scope))) === !negated;
  const comma = topLevel(rest, 1, ',');
  const sides = rest.startsWith('(')
    ? [rest.slice(1, comma), rest.slice(comma + 1, -1)]
    : rest.slice(1, -1).split(/["']\s+["']/);
  const [left = '', right = ''] = sides.map((side) => expand(side, scope).trim());
  return isVague(left + right) ? undefined : (left === right) === !negated;
}
