import type { Linter } from '@hooks/tools';
import { mypy, pyright, ruff } from './python.ts';
import { cargoCheck, goVet, shellcheck } from './systems.ts';
import { biome, eslint, oxlint, tsc } from './web.ts';

const BY_FILE = [eslint, oxlint, biome, ruff, shellcheck];

export const LINTERS: readonly Linter[] = [...BY_FILE, tsc, mypy, pyright, goVet, cargoCheck];
