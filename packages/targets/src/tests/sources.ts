import { generatedKind } from '@hooks/core';
import type { Scope } from '../scope.ts';

const MAX_ENTRIES = 5000;
const MAX_FILES = 400;
const MAX_BYTES = 200_000;

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|php|rb|go|rs|toml|ini|cfg)$|\/(?:package\.json|requirements[\w-]*\.txt|go\.mod|\.mocharc\.\w+)$/;
const IN_TESTS =
  /(?<![a-z])(?:tests?|specs?|e2e|conftest|vite(?:st)?|jest|mocharc|playwright|pytest|pyproject|tox|setup)(?![a-z])/i;
const TEST_CASE = /[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$|Test\.php$/;

export interface Source {
  /** As messages show it. */
  readonly name: string;
  readonly text: string;
  /** It belongs to the tests. */
  readonly inTests: boolean;
  /** It prepares every test, where a test case prepares only itself. */
  readonly isSetup: boolean;
}

/** The project's code and manifests, with the tests' setup first, and up to a limit. */
export function sourcesOf(scope: Scope): Source[] {
  const entries = scope.list('.');
  for (const path of entries) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (entries.length > MAX_ENTRIES) break;
    if (!name.includes('.') && name !== 'vendor' && !generatedKind(name))
      entries.push(...scope.list(path).slice(0, MAX_ENTRIES));
  }
  const files = entries
    .filter((path) => SOURCE.test(path))
    .map((path) => {
      const inner = path.slice(scope.dir?.length);
      const inTests = IN_TESTS.test(inner);
      return { path, inTests, isSetup: inTests && !TEST_CASE.test(inner) };
    });
  const rank = ({ path, inTests, isSetup }: (typeof files)[number]): number =>
    isSetup || /\.(?:json|toml|txt|mod)$/.test(path) ? 0 : inTests ? 1 : 2;
  const faults = scope.unreadable.length;
  const sources = files
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_FILES)
    .map(({ path, ...kind }) => ({
      ...kind,
      name: scope.nameOf(path),
      text: (scope.read(path, MAX_BYTES) ?? '').replace(/^[ \t]*(?:\/\/|#|\*).*/gm, ''),
    }));
  // A large source file is no config that could hide the answer.
  scope.unreadable.length = faults;
  return sources;
}
