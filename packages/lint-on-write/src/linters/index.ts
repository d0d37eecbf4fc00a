import type { Linter } from '@hooks/tools';
import * as python from './python.ts';
import * as systems from './systems.ts';
import * as web from './web.ts';

export const LINTERS: readonly Linter[] = Object.values({ ...web, ...python, ...systems });
