import type { Folder } from '../files/folders.ts';
import { extensions, has, type Formatter, type Sign } from './formatter.ts';

const RUFF_CONFIG = /^\.?ruff\.toml$/;

export const black: Formatter = {
  name: 'Black',
  files: extensions('pyi?'),
  signs: [has('pyproject.toml', /^\s*\[tool\.black\]/m), preCommitHook('black')],
  hints: [requirement('black')],
  command: {
    program: 'black',
    args: async (file, folders) => [
      ...(await blackExcludes(folders)),
      '--quiet',
      '--stdin-filename',
      file,
      '-',
    ],
    syntaxError: /(?<message>Cannot parse)[^:\n]*: (?<line>\d+):/,
  },
};

export const ruff: Formatter = {
  name: 'Ruff',
  files: extensions('pyi? ipynb'),
  signs: [
    has('pyproject.toml', /^\s*\[tool\.ruff\.format\]/m),
    has(RUFF_CONFIG, /^\s*\[format\]/m),
    preCommitHook('ruff-format'),
  ],
  // Many projects lint with Ruff and format with Black.
  hints: [has(RUFF_CONFIG), has('pyproject.toml', /^\s*\[tool\.ruff\b/m), requirement('ruff')],
  command: {
    program: 'ruff',
    args: (file) => ['format', '--no-cache', '--force-exclude', '--stdin-filename', file],
    syntaxError: /Failed to parse (?<file>.+?):(?:cell \d+:)?(?<line>\d+):\d+: (?<message>.+)/,
    setsLineEnds: [has(/^(?:pyproject|\.?ruff)\.toml$/, /^\s*line-ending\s*=/m)],
  },
};

function requirement(name: string): Sign {
  return (folder) =>
    has(
      /^pyproject\.toml$|^Pipfile$|requirements.*\.(?:txt|in)$/,
      new RegExp(`(?:^|["'])${name}(?:\\[\\w+\\])? *(?:[=<>~"']|\\r?$)`, 'm'),
    )(folder);
}

/** A hook with arguments of its own formats in a style that we would not match. */
function preCommitHook(id: string): Sign {
  return (folder) =>
    has(
      '.pre-commit-config.yaml',
      new RegExp(`id: *${id} *\\r?$(?!(?:\\n +\\w.*\\r?)*\\n +args:)`, 'm'),
    )(folder);
}

/** Black applies only `force-exclude` to a file that is named. */
async function blackExcludes(folders: Folder[]): Promise<string[]> {
  const config = folders
    .map((folder) => folder.read('pyproject.toml'))
    .find((text) => text.includes('[tool.black]'));
  if (!config?.includes('exclude')) return [];
  const { parse } = await import('smol-toml');
  const { tool } = parse(config) as { tool?: { black?: Record<string, unknown> } };
  const patterns = Object.entries(tool?.black ?? {}).flatMap(([key, value]) =>
    key.endsWith('exclude') && typeof value === 'string' && value !== '' ? [value] : [],
  );
  // Black reads a pattern of several lines as verbose, which must hold for that one alone.
  const groups = patterns.map((pattern) =>
    /\n|^\(\?x\)/.test(pattern) ? `(?x:${pattern.replace('(?x)', '')}\n)` : `(?:${pattern})`,
  );
  return groups.length > 0 ? [`--force-exclude=${groups.join('|')}`] : [];
}
