const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** What a tool makes a folder for. Only `output` is a name that a person may also give to source. */
type GeneratedKind = 'cache' | 'tool' | 'output';

/** Caches that mean the same wherever they are. */
const CACHE_FOLDERS = names(`
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis .pytype .pyre .ipynb_checkpoints
  .parcel-cache .sass-cache .rpt2_cache .rollup.cache .zig-cache zig-cache .ccls-cache __MACOSX`);

/** Folders that a tool fills, and where nobody keeps anything of their own. */
const TOOL_FOLDERS = names(`
  node_modules bower_components jspm_packages .pnpm-store .npm .next .nuxt .output .svelte-kit
  .astro .angular .docusaurus .vite .vite-temp .turbo .nx .swc .expo .webpack .serverless .open-next
  .react-router .vinxi .nitro .contentlayer .nyc_output .jest-cache .vitest .stryker-tmp
  .tshy .tshy-build .tap .wireit
  storybook-static playwright-report blob-report test-results allure-results allure-report htmlcov
  .venv venv .tox .nox .eggs __pypackages__ site-packages .benchmarks .gradle .kotlin .cxx
  .externalNativeBuild .dart_tool .build DerivedData Pods xcuserdata CMakeFiles .terraform
  .terragrunt-cache cdk.out .aws-sam .stack-work dist-newstyle elm-stuff _build _site .jekyll-cache
  zig-out .bloop .metals .elixir_ls autom4te.cache .phpunit.cache TestResults`);
const TOOL_FOLDER_PATTERN = /\.(?:egg-info|dist-info|dSYM)$|^cmake-build-|^\.venv[-_.\d]/;

/** Names of output that a person may also choose, for a folder of source. */
const OUTPUT_FOLDERS = names(`
  dist build out target coverage cache .cache tmp .tmp temp .temp staticfiles`);
const OUTPUT_FOLDER_PATTERN =
  /^(?:dist|build|out|coverage)[-_](?:ssr|esm|cjs|es|types|electron|debug|release|tsc|e2e|unit|tests?|report|dev|prod)$/;

/** The kind of generated folder that a name stands for, if any. */
export function generatedKind(name: string): GeneratedKind | undefined {
  if (CACHE_FOLDERS.has(name)) return 'cache';
  if (TOOL_FOLDERS.has(name) || TOOL_FOLDER_PATTERN.test(name)) return 'tool';
  return OUTPUT_FOLDERS.has(name) || OUTPUT_FOLDER_PATTERN.test(name) ? 'output' : undefined;
}

/** Whether nobody keeps anything of their own in a folder of this name. */
export function isToolFolder(name: string): boolean {
  return (generatedKind(name) ?? 'output') !== 'output';
}

/** Whether a path, with forward slashes, leads through such a folder. */
export function isInToolFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isToolFolder);
}
