import { attempt, fieldOf } from '@hooks/core';
import type { Folder } from './folder.ts';

/** Something in a folder that shows that the project has set up a tool. */
export type Sign = (folder: Folder) => boolean;

export function extensions(list: string): RegExp {
  return new RegExp(`\\.(?:${list.replaceAll(' ', '|')})$`);
}

/** A file of this name, or with a name like this, that holds the given text if there is one. */
export function has(name: string | RegExp, containing?: RegExp): Sign {
  return (folder) => {
    const names = typeof name === 'string' ? [name] : folder.namesLike(name);
    return names.some((n) => folder.names.has(n) && (containing?.test(folder.read(n)) ?? true));
  };
}

export function manifestField(folder: Folder, key: string): unknown {
  const text = folder.read('package.json');
  return text.includes(`"${key}"`) ? attempt(() => fieldOf(JSON.parse(text), key)) : undefined;
}

export function manifestKey(key: string): Sign {
  return (folder) => manifestField(folder, key) !== undefined;
}

/** A runtime dependency is no sign: code generators call these tools as libraries. */
export function devDependency(name: string): Sign {
  return has('package.json', new RegExp(`"devDependencies"\\s*:\\s*\\{[^}]*"${name}"`));
}

/** A Python package that the project lists. */
export function requirement(name: string): Sign {
  return has(
    /^pyproject\.toml$|^Pipfile$|requirements.*\.(?:txt|in)$/,
    new RegExp(`(?:^|["'])${name}(?:\\[\\w+\\])? *(?:[=<>~"']|\\r?$)`, 'm'),
  );
}

/** A table of pyproject.toml, such as `tool.ruff`, or one below it. */
export function pyproject(table: string): Sign {
  return has('pyproject.toml', new RegExp(`^\\s*\\[+${table.replaceAll('.', '\\.')}[\\].]`, 'm'));
}
