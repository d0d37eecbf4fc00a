import { among, display, parseFlags, type Invocation } from '@hooks/shell';

export interface Merge {
  /** Its number, address or branch. Without one, it is the current branch's. */
  readonly request: string | undefined;
  readonly repository: string | undefined;
  readonly skipsRules?: boolean;
}

const VALUED =
  '-R --repo -A --author-email -b --body -F --body-file -t --subject --match-head-commit -X --method -f --field --raw-field -H --header -q --jq --message --squash-message --sha';
const MERGE_PATH = /repos\/(.+)\/pulls\/([^/]+)\/merge$/;
const MERGE_TOOL =
  /_(?:(?:merge|accept)[_-]?(?:(?:pull|merge)[_-]?request|[pm]r)|pull_request_merge)$/i;

/** The pull request that `gh` or `glab` would merge. */
export function mergeBy({ program, args, cwd }: Invocation): Merge | undefined {
  if (!among('gh glab', program)) return undefined;
  const { operands, has, value } = parseFlags(args, {
    valued: program === 'glab' ? `${VALUED} -m` : VALUED,
  });
  const [topic, verb = '', request] = operands.map(display);
  if (has('-h --help --disable-auto')) return undefined;
  if (topic === 'api') {
    const [, repository, number] = MERGE_PATH.exec(verb) ?? [];
    const merges = number
      ? value('-X --method')?.text.toUpperCase() === 'PUT'
      : args.some(({ text }) => /\bmutation\b[^]*\bmergePullRequest\s*\(/.test(text));
    return merges ? { request: number, repository } : undefined;
  }
  if (!among('pr mr', topic ?? '') || !among('merge accept', verb)) return undefined;
  const repository = (value('-R --repo') ?? cwd).value;
  return { request, repository, skipsRules: has('--admin') };
}

/** The pull request that an MCP tool would merge. */
export function mergeByTool(tool: string, input: Record<string, unknown>): Merge | undefined {
  if (!MERGE_TOOL.test(tool)) return undefined;
  const fields = (names: RegExp): string | undefined =>
    Object.entries(input)
      .filter(([name, value]) => names.test(name) && among('string number', typeof value))
      .map(([, value]) => String(value))
      .join('/') || undefined;
  return {
    request: fields(/number$|iid$|^index$/i),
    repository: fields(/^(?:owner|repo|project)/),
  };
}
