import { agentChanges } from '@hooks/repo';
import { listOf, type Conversation, type Project, type Section } from '../section.ts';

export async function changesOf(
  input: Conversation,
  project: Project,
): Promise<Section | undefined> {
  const { files } = await agentChanges(input, project);
  const lines = files
    .toSorted((a, b) => Number(a.committed) - Number(b.committed))
    .map(({ path, kind, committed, doubtful }) => {
      const state = committed ? 'nothing to commit' : kind;
      return `${path} (${state}${doubtful ? ', perhaps by the user' : ''})`;
    });
  return lines.length > 0 ? listOf('Files that Claude has changed so far:', lines) : undefined;
}
