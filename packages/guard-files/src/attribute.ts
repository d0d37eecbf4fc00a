import { gitOutput } from '@hooks/repo';
import { baseName, parentOf } from '@hooks/shell';

export async function isLinguistGenerated(path: string): Promise<boolean> {
  const answer = await gitOutput(parentOf(path), [
    'check-attr',
    'linguist-generated',
    '--',
    baseName(path),
  ]);
  return /: (?:set|true)$/.test(answer ?? '');
}
