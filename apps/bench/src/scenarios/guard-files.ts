import { payloadFor, type Fields } from '@hooks/kit';
import { withinScripts } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'guard-files';
const FILES = {
  '.env': 'TOKEN=placeholder\n',
  'package.json': JSON.stringify({ scripts: { test: 'vitest run' } }),
};
const COMMANDS = ['git status', 'npm test', 'cat package.json', 'grep -rn "value" src | head -20'];

const scenarios: Scenario[] = [100, 20_000].map((files) => ({
  name: `guard-files: ${files} files`,
  goals: withinScripts(1.35, [...COMMANDS, 'Read', 'Write', 'after Write']),
  prepare() {
    const box = repositoryOf(files, [PACK], FILES);
    const before = (tool_name: string, tool_input: Fields, succeeded = isSilent): Contender =>
      hook(box, PACK, () => payloadFor(box, 'PreToolUse', { tool_name, tool_input }), succeeded);
    const file = { file_path: box.path('package.json'), content: '' };
    const written = { tool_name: 'Write', tool_input: file, tool_response: {} };
    return Promise.resolve({
      ...Object.fromEntries(COMMANDS.map((command) => [command, before('Bash', { command })])),
      Read: before('Read', file),
      Write: before('Write', file),
      'after Write': hook(box, PACK, () => payloadFor(box, 'PostToolUse', written), isSilent),
      'cat .env': before('Bash', { command: 'cat .env' }, ({ stdout }) =>
        stdout.includes('expose'),
      ),
    });
  },
}));

export default scenarios;
