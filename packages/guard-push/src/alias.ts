import { gitOutput } from '@hooks/repo';
import { expandGitAlias, type Wrapper } from '@hooks/shell';

export const expandAlias: Wrapper = (git) => expandGitAlias(git, gitOutput);
