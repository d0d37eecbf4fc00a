packages:
  - apps/*
  - packages/*

# engineStrict would refuse node-notifier, which declares Node 22 but runs on 20.
# apps/e2e/test/engines.test.ts checks every other package instead.
autoInstallPeers: false

# The root manifest has no dependencies, so that npm can run it from a clone or a git URL.
# The tools come from apps/toolchain and apps/checks instead.
publicHoistPattern:
  - '@changesets/cli'
  - '@types/node'
  - fast-check
  - knip
  - oxlint
  - oxlint-tsgolint
  - prettier
  - publint
  - turbo
  - typescript
  - vitest

catalog:
  '@types/picomatch': ^4.0.2
  '@types/node': 20.19.43
  fast-check: 4.11.1
  typescript: 7.1.2
  vitest: 4.1.12
  picomatch: 4.0.7
  prettier: 3.10.3
  rolldown: 1.6.0
  zod: 4.6.7

# Only the SDK's types are read, so its copy of the client is not fetched.
ignoredOptionalDependencies:
  - '@anthropic-ai/claude-agent-sdk-*'
peerDependencyRules:
  ignoreMissing: ['@anthropic-ai/sdk', '@modelcontextprotocol/sdk']

# The client's binary is in its platform package; its install script only links it.
ignoredBuiltDependencies:
  - '@anthropic-ai/claude-code'
  - '@biomejs/biome'
  - dprint

# The plugin and vue-tsc need the JavaScript API that TypeScript 7 lacks, and prettierd needs no parser of its own.
overrides:
  'prettier-plugin-organize-imports>typescript': npm:typescript@5.9.3
  'vue-tsc>typescript': npm:typescript@5.9.3
  '@fsouza/prettierd>@typescript-eslint/typescript-estree': '-'
  '@fsouza/prettierd>@babel/parser': '-'
