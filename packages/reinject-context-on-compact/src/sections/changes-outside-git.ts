import { agentChanges } from '@hooks/repo';
import type { Conversation, Project } from '../section.ts';

export async function changesOutsideGit(input: Conversation, project: Project): Promise<string[]> {
  const { files } = await agentChanges(input, project);
  return files
    .filter(({ doubtful }) => !doubtful)
    .map(({ path, kind }) => (kind === 'deleted' ? `${path} (deleted)` : path));
}
