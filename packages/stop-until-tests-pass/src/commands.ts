import { toolCallsOf } from '@hooks/repo';

const ONLY_LOOKS =
  /^\s*(?:$|(?:cat|cd|echo|find|grep|head|ls|pwd|rg|sed|tail|true|wc|git (?:blame|diff|log|show|status))(?:\s|$))/;

/** Installing a dependency or starting a database can fix tests without changing the tree. */
export function mayHaveChangedSetup(transcript: string, since: number): boolean {
  for (const { name, input } of toolCallsOf(transcript, { since })) {
    const command = input['command'];
    if (name.startsWith('mcp__')) return true;
    if (typeof command !== 'string') continue;
    if (!command.split(/&&|[;|\n]/).every((part) => ONLY_LOOKS.test(part))) return true;
  }
  return false;
}
