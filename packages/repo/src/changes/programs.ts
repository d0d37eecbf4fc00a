// What common programs do to a project's files. One that is not listed may write anywhere.

/**
 * `reads`, `arranges` and `tests` write files only where they are redirected, and `writes` only the
 * files that it names. `arranges` changes folders, or what git knows.
 */
export type Kind = 'reads' | 'arranges' | 'writes' | 'tests' | 'builds';

export const PROGRAMS: readonly (readonly [Kind, RegExp])[] = [
  ['writes', /^(?:chmod|cp|ln|mv|rm|sort|tee|touch|unlink|git (?:mv|rm))(?!\S)/],
  ['writes', /^sed(?= ).* (?:-\w*i|--in-place)/],
  ['reads', /^(?:cat|cd|date|diff|echo|false|grep|head|jq|ls|printf|ps|pwd|rg)(?!\S)/],
  ['reads', /^(?:cut|du|file|nl|sed|sleep|stat|tail|test|tr|true|wc|which)(?!\S)/],
  ['reads', /^find(?!\S)(?!.* -(?:delete|exec|ok|fprint))/],
  ['reads', /^curl(?!\S)(?!.* (?:-\w*[oOcD]|--output|--remote-name))/],
  ['reads', /^git (?:blame|diff|grep|log|ls-files|rev-parse|show|status)(?!\S)(?!.*--output)/],
  ['reads', /^gh \w+ (?:checks|diff|list|status|view|watch)(?!\S)/],
  ['arranges', /^(?:mkdir|rmdir|git (?:add|branch|fetch|push))(?!\S)/],
  [
    'tests',
    /^(?:npm|pnpm|yarn|bun|go|cargo|make|dotnet)(?: run)? (?:test|typecheck)(?::\w+)?(?!\S)(?!.* (?:-u|--?update))/,
  ],
  ['tests', /^(?:mvn|gradle|\.\/mvnw|\.\/gradlew)(?: -\S+)* test(?!\S)/],
  [
    'tests',
    /^(?:python3? -m )?(?:jest|vitest|mocha|playwright test|pytest|unittest|mypy|tsc --noEmit|node --test)(?!\S)(?!.* (?:-u|--\S*update))/,
  ],
  ['builds', /^(?:npm|pnpm|yarn|bun)(?: run)? (?:build|lint|check)(?!\S)(?!.*(?:fix|write))/],
  ['builds', /^(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|bundle) (?:install|i|ci|add|sync)(?!\S)/],
  [
    'builds',
    /^(?:go|cargo|make|dotnet|docker|vite|next) (?:build|check|clippy|vet)(?!\S)(?!.*fix)/,
  ],
  ['builds', /^(?:tsc|eslint|oxlint|ruff check)(?!\S)(?!.*fix)/],
];

export const WRITTEN_BY_TESTS =
  /(?:^|\/)(?:__snapshots__|snapshots|testdata)\/|-snapshots\/|\.(?:snap|lock)$|(?:^|\/)go\.(?:mod|sum)$/;

/** Tracked files that a build or an install is expected to rewrite. */
export const BUILT =
  /(?:^|[/._-])(?:build|built|bundle|dist|gen|generated|lock|min|out|output|pb|vendor|version)(?:[/._-]|$)|\.(?:d\.ts|lockb|map|tsbuildinfo)$|(?:^|\/)(?:package\.json|pnpm-workspace\.yaml|pyproject\.toml|go\.(?:mod|sum))$/i;

/** The name of an MCP tool that says it changes things. */
export const WRITING_TOOL =
  /write|edit|replace|insert|append|create|save|delete|remove|move|rename|apply|patch|format|refactor|generate/i;
